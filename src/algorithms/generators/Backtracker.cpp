#include "algorithms/Catalogue.h"
#include "algorithms/engine/MeshCarving.h"
#include "algorithms/engine/Sentences.h"
#include "algorithms/engine/SquareCarving.h"
#include "algorithms/engine/Stack.h"

namespace clew {
namespace {

enum class Line { PushStart, PushNeighbour, Pop };

std::vector<PseudocodeLine> pseudocode()
{
    return {{"mark the start and push it", Line::PushStart},
            "while the stack is not empty:",
            "  if the top has unmarked neighbours:",
            {"    carve to one, mark it, push it", Line::PushNeighbour},
            {"  else pop the top", Line::Pop}};
}

/// Depth-first search through the uncarved cells, in a random order.
template <typename Carving>
Run backtracker(Carving& carving)
{
    Stack stack(carving, {.held = Mark::Carving, .released = Mark::None});
    carving.carve(carving.start());
    stack.push(carving.start());
    co_yield Line::PushStart;

    while (!stack.empty()) {
        if (carving.hasUncarvedNeighbour(stack.top())) {
            stack.push(carving.carveOnward(stack.top()));
            co_yield Line::PushNeighbour;
        } else {
            stack.pop();
            co_yield Line::Pop;
        }
    }
}

std::string explain(const Moment& moment)
{
    switch (moment.line<Line>()) {
    case Line::PushStart:
        return fmt::format("Mark the start, {}, and push it.", moment.here());
    case Line::PushNeighbour:
        return fmt::format("Choose an unmarked neighbour at random: carve {}, and push it.",
                           wayOf(moment.crossing()));
    case Line::Pop:
        if (moment.scene.lane().empty()) {
            return "The start has no unmarked neighbour left: pop it, and the maze is done.";
        }
        return fmt::format("{} has no unmarked neighbour: pop it and go back to {}.", moment.here(),
                           toString(moment.top()));
    }
    return {};
}

} // namespace

Generator backtrackerGenerator()
{
    return {.name = "backtracker",
            .run = backtracker<SquareCarving>,
            .runOnMesh = backtracker<MeshCarving>,
            .narration = {.title = "Backtracker",
                          .description =
                              "Walks at random and goes back when it is stuck, which makes long "
                              "winding corridors.",
                          .structure = Structure::Stack,
                          .structureTitle = "Stack",
                          .pseudocode = pseudocode(),
                          .legend = carvingLegend("on the stack"),
                          .explain = explain}};
}

} // namespace clew
