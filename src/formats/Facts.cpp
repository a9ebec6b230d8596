#include "formats/Facts.h"

#include "maze/Words.h"

#include <fmt/core.h>

namespace clew {
namespace {

std::string endpointsText(std::span<const Cell> cells, EndpointRule rule, std::string_view flag,
                          EndpointDetail detail)
{
    const bool withRule = detail == EndpointDetail::WithRule;
    if (cells.empty()) {
        return !withRule ? "none" : fmt::format("none found; give one with {} R,C", flag);
    }
    constexpr std::size_t mostNamed = 9;
    std::vector<std::string> names;
    for (const Cell cell : cells.first(std::min(cells.size(), mostNamed))) {
        names.push_back(toString(cell));
    }
    if (cells.size() > mostNamed) {
        names.push_back(fmt::format("{} more", cells.size() - mostNamed));
    }
    return withRule ? fmt::format("{}, from {}", listed(names), describe(rule)) : listed(names);
}

} // namespace

std::vector<Fact> factsOf(const MazeFile& file, EndpointDetail detail)
{
    const Maze& maze = file.maze;
    std::vector<Fact> facts;
    if (file.format != nullptr) {
        facts.push_back({"Format", fmt::format("{} ({})", file.format->name, file.format->title)});
    }
    if (file.recipe) {
        facts.push_back(
            {"Generator", fmt::format("{}, seed {}", file.recipe->generator, file.recipe->seed)});
    }
    if (file.recipe && !file.recipe->shape.isRectangle()) {
        facts.push_back({"Shape", file.recipe->shape.name()});
    }
    if (!maze.isSquare()) {
        facts.push_back({"Grid", std::string(maze.layout().kind().name)});
    }
    facts.push_back({"Size", fmt::format("{}, {}{}", counted(maze.rows(), "row"),
                                         maze.layout().kind().takesShapes() ? "" : "up to ",
                                         counted(maze.cols(), "column"))});
    const auto start = maze.hasStart() ? std::vector{maze.start()} : std::vector<Cell>();
    facts.push_back({"Start", endpointsText(start, file.startRule, "--start", detail)});
    facts.push_back({maze.goals().size() > 1 ? "Goals" : "Goal",
                     endpointsText(maze.goals(), file.goalRule, "--goal", detail)});
    return facts;
}

std::vector<Fact> factsOf(const Statistics& statistics)
{
    const auto withShare = [&](std::int64_t cells) {
        const auto all = static_cast<double>(std::max<std::int64_t>(statistics.floorCells, 1));
        return fmt::format("{} ({:.1f}%)", grouped(cells), 100 * static_cast<double>(cells) / all);
    };
    return {{"Open cells", grouped(statistics.floorCells)},
            {"Perfect", statistics.perfect() ? "yes" : "no"},
            {"Loops", grouped(statistics.loops)},
            {"Regions", grouped(statistics.regions)},
            {"Dead ends", withShare(statistics.deadEnds)},
            {"Junctions", withShare(statistics.junctions)},
            {"Decisions", statistics.decisions ? grouped(*statistics.decisions) : "no route"},
            {"Mud", withShare(statistics.muddyCells)}};
}

} // namespace clew
