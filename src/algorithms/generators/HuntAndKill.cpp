#include "algorithms/Catalogue.h"
#include "algorithms/engine/HuntingOrder.h"
#include "algorithms/engine/MeshCarving.h"
#include "algorithms/engine/Sentences.h"
#include "algorithms/engine/SquareCarving.h"
#include "algorithms/engine/Stack.h"

namespace clew {
namespace {

enum class Line { Hunt, Walk, Stuck };

std::vector<PseudocodeLine> pseudocode()
{
    return {"until every cell is carved:",
            {"  join the first uncarved cell", Line::Hunt},
            "  while a neighbour is uncarved:",
            {"    carve to a random one", Line::Walk},
            {"  end the walk", Line::Stuck}};
}

/// The backtracker without its stack. The hunt never looks at a cell twice: every cell before the
/// last one found is carved, so the first uncarved cell touches a carved one.
template <typename Carving>
Run huntAndKill(Carving& carving)
{
    Stack walk(carving, {.held = Mark::Carving, .released = Mark::None});
    for (const Index cell : huntingOrderOf(carving)) {
        if (carving.isCarved(cell)) {
            continue;
        }
        if (cell == carving.start()) {
            carving.carve(cell);
        } else {
            carving.attach(cell);
        }
        walk.push(cell);
        co_yield Line::Hunt;

        while (carving.hasUncarvedNeighbour(walk.top())) {
            walk.push(carving.carveOnward(walk.top()));
            co_yield Line::Walk;
        }
        const Index last = walk.top();
        walk.clear();
        carving.point(last);
        co_yield Line::Stuck;
    }
}

std::string explain(const Moment& moment)
{
    switch (moment.line<Line>()) {
    case Line::Hunt:
        if (moment.count(Event::Wall) == 0) {
            return fmt::format("The first walk begins at {}.", moment.here());
        }
        return fmt::format("The hunt finds {}, the first uncarved cell: join it to {}.",
                           moment.here(), toString(moment.crossing().from));
    case Line::Walk:
        return fmt::format("Choose an uncarved neighbour at random, and carve {}.",
                           wayOf(moment.crossing()));
    case Line::Stuck:
        return fmt::format("{} has no uncarved neighbour, so this walk of {} ends.", moment.here(),
                           counted(moment.count(Op::PopBack), "cell"));
    }
    return {};
}

} // namespace

Generator huntAndKillGenerator()
{
    return {
        .name = "hunt-and-kill",
        .run = huntAndKill<SquareCarving>,
        .runOnMesh = huntAndKill<MeshCarving>,
        .narration = {.title = "Hunt and kill",
                      .description =
                          "Walks at random until it is stuck, then hunts along the rows for a new "
                          "cell to begin from.",
                      .structure = Structure::Walk,
                      .structureTitle = "Walk",
                      .pseudocode = pseudocode(),
                      .legend = carvingLegend("on the walk"),
                      .explain = explain}};
}

} // namespace clew
