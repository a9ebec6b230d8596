#include "algorithms/engine/Sentences.h"

namespace clew {

std::string wayOf(const Moment::Crossing& crossing)
{
    return fmt::format("{} from {} to {}", crossing.way, toString(crossing.from),
                       toString(crossing.to));
}

std::string toward(std::string_view way)
{
    const bool ofCompass = std::ranges::any_of(
        compass, [way](Direction side) { return way.starts_with(nameOf(side)); });
    return fmt::format("{}{}", ofCompass ? "to the " : "", way);
}

std::string wallOf(const Moment& moment)
{
    const Maze& maze = moment.scene.maze();
    const Moment::Crossing crossing = moment.crossing();
    return fmt::format("{} wall",
                       maze.sideName(crossing.to, maze.backOf(crossing.from, crossing.side)));
}

std::string takeIt(const Moment& moment)
{
    return moment.scene.maze().isGoal(moment.cell()) ? "take it, and it is the exit" : "take it";
}

std::string explainTraceBack(const Moment& moment)
{
    const auto link = linkOf(moment.scene.look(moment.cell()));
    if (!link) {
        return fmt::format("{} is the start, so the route is complete.", moment.here());
    }
    const Maze& maze = moment.scene.maze();
    return fmt::format("{} is on the route, which leads back {} to {}.", moment.here(),
                       maze.sideName(moment.cell(), *link),
                       toString(maze.across(moment.cell(), *link)));
}

std::string explainNoRoute(std::string_view structure)
{
    return fmt::format("The {} is empty and the exit was never reached, so there is no route.",
                       structure);
}

std::vector<LegendEntry> queueLegend()
{
    return {{Mark::Path, "route"}, {Mark::Queued, "queued"}, {Mark::Visited, "visited"}};
}

std::vector<LegendEntry> carvingLegend(std::string held)
{
    std::vector<LegendEntry> legend = {{Mark::Uncarved, "not carved"}, {Mark::None, "carved"}};
    if (!held.empty()) {
        legend.push_back({Mark::Carving, std::move(held)});
    }
    return legend;
}

} // namespace clew
