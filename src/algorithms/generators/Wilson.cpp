#include "algorithms/Catalogue.h"
#include "algorithms/engine/MeshCarving.h"
#include "algorithms/engine/Sentences.h"
#include "algorithms/engine/SquareCarving.h"
#include "algorithms/engine/Stack.h"

namespace clew {
namespace {

enum class Line { Root, Begin, Walk, Erase, Carve };

std::vector<PseudocodeLine> pseudocode()
{
    return {{"put one cell in the maze", Line::Root},
            "for each cell not in the maze:",
            {"  begin a walk there", Line::Begin},
            "  until the walk meets the maze:",
            {"    step to a random neighbour", Line::Walk},
            {"    if that closes a loop, erase it", Line::Erase},
            {"  carve along the walk", Line::Carve}};
}

/// Loop-erased random walks (Wilson, 1996). The cells of the current walk are flagged.
template <typename Carving>
Run wilson(Carving& carving)
{
    // Any first cell gives the same probabilities; the middle one is found soonest.
    carving.carve(carving.at(carving.mask().middle()));
    co_yield Line::Root;

    Stack walk(carving, {.held = Mark::Carving, .released = Mark::Uncarved});
    for (const Index cell : carving.cells()) {
        if (carving.isCarved(cell)) {
            continue;
        }
        carving.flag(cell);
        walk.push(cell);
        co_yield Line::Begin;

        Move next = carving.randomMove(cell);
        while (!carving.isCarved(next.to)) {
            if (!carving.isFlagged(next.to)) {
                carving.flag(next.to);
                walk.push(next);
                co_yield Line::Walk;
            } else {
                while (walk.top() != next.to) {
                    carving.unflag(walk.pop());
                }
                co_yield Line::Erase;
            }
            next = carving.randomMove(next.to);
        }

        Index inMaze = next.to;
        while (!walk.empty()) {
            const Index onWalk = walk.pop();
            carving.carve(carving.between(inMaze, onWalk));
            inMaze = onWalk;
            co_yield Line::Carve;
        }
    }
}

std::string explain(const Moment& moment)
{
    switch (moment.line<Line>()) {
    case Line::Root:
        return fmt::format("The maze begins as one cell, {}.", moment.here());
    case Line::Begin:
        return fmt::format("{} is not in the maze yet, so begin a random walk there.",
                           moment.here());
    case Line::Walk:
        return fmt::format("Walk {}.", wayOf(moment.crossing()));
    case Line::Erase:
        return fmt::format("The walk ran into itself at {}: erase the loop of {}.",
                           toString(moment.top()), counted(moment.count(Op::PopBack), "cell"));
    case Line::Carve:
        return fmt::format("The walk has met the maze, so carve back along it: {}.",
                           wayOf(moment.crossing()));
    }
    return {};
}

} // namespace

Generator wilsonGenerator()
{
    return {.name = "wilson",
            .run = wilson<SquareCarving>,
            .runOnMesh = wilson<MeshCarving>,
            .narration = {.title = "Wilson",
                          .description =
                              "Adds random walks with their loops erased, so that every possible "
                              "maze is equally likely.",
                          .structure = Structure::Walk,
                          .structureTitle = "Walk",
                          .pseudocode = pseudocode(),
                          .legend = carvingLegend("on the walk"),
                          .explain = explain}};
}

} // namespace clew
