#include "cli/Commands.h"
#include "cli/arguments/MazeOptions.h"
#include "cli/output/Json.h"
#include "cli/output/Terminal.h"
#include "formats/Facts.h"

#include <fmt/core.h>

namespace clew::cli {
namespace {

void printInfoJson(const MazeFile& file, const Statistics& statistics)
{
    Json json = {{"format", file.format != nullptr ? file.format->name : "generated"}};
    json.update(mazeJson(file));
    json.update({{"start_rule", describe(file.startRule)},
                 {"goal_rule", describe(file.goalRule)},
                 {"perfect", statistics.perfect()},
                 {"loops", statistics.loops},
                 {"regions", statistics.regions},
                 {"dead_ends", statistics.deadEnds},
                 {"junctions", statistics.junctions},
                 {"floor_cells", statistics.floorCells},
                 {"muddy_cells", statistics.muddyCells},
                 {"decisions", statistics.decisions ? Json(*statistics.decisions) : Json()},
                 {"assumed", assumptionsOf(file)}});
    print(json.dump() + '\n');
}

} // namespace

Command infoCommand()
{
    const auto maze = std::make_shared<MazeRequest>();
    const auto json = std::make_shared<bool>();
    Command command{.name = "info",
                    .summary = "Say how a file was read, and give the maze's statistics",
                    .example = "clew info maze.txt",
                    .options = mazeOptions(*maze)};
    command.add({{"--json", "", "Print JSON", [json](const std::string&) { *json = true; }}});
    command.run = [maze, json](const ProgramWords&) {
        const MazeFile file = loadMaze(*maze, EndpointNeed::Optional);
        const Statistics statistics = statisticsOf(file.maze, progressLine("Counting"));
        if (*json) {
            printInfoJson(file, statistics);
            return ExitStatus::Done;
        }
        for (const auto& facts : {factsOf(file), factsOf(statistics)}) {
            for (const Fact& fact : facts) {
                print(fmt::format("{:<13}{}\n", fact.name, fact.value));
            }
        }
        return ExitStatus::Done;
    };
    return command;
}

} // namespace clew::cli
