#include "algorithms/Catalogue.h"
#include "algorithms/engine/MeshCarving.h"
#include "algorithms/engine/Sentences.h"
#include "algorithms/engine/SquareCarving.h"

namespace clew {
namespace {

enum class Line { Start, Carve, Pass };

std::vector<PseudocodeLine> pseudocode()
{
    return {{"stand on the start", Line::Start},
            "until every cell is carved:",
            "  step to a random neighbour",
            {"  if it is new, carve the way in", Line::Carve},
            {"  else just pass through", Line::Pass}};
}

/// One random walk that carves into each cell on first entering it (Broder, 1989; Aldous, 1990).
template <typename Carving>
Run aldousBroder(Carving& carving)
{
    Index cell = carving.start();
    carving.carve(cell);
    co_yield Line::Start;

    while (!carving.allCarved()) {
        const Move next = carving.randomMove(cell);
        cell = next.to;
        if (!carving.isCarved(cell)) {
            carving.carve(next);
            co_yield Line::Carve;
        } else {
            carving.point(cell);
            co_yield Line::Pass;
        }
    }
}

std::string explain(const Moment& moment)
{
    switch (moment.line<Line>()) {
    case Line::Start:
        return fmt::format("The walk begins at {}.", moment.here());
    case Line::Carve:
        return fmt::format("The walk enters a new cell, so carve {}.", wayOf(moment.crossing()));
    case Line::Pass:
        return fmt::format(
            "The walk moves to {}, which is carved already; {} to find.", moment.here(),
            counted(moment.scene.maze().floorCells() - moment.scene.counts().visited, "cell"));
    }
    return {};
}

} // namespace

Generator aldousBroderGenerator()
{
    return {
        .name = "aldous-broder",
        .run = aldousBroder<SquareCarving>,
        .runOnMesh = aldousBroder<MeshCarving>,
        .narration = {
            .title = "Aldous-Broder",
            .description = "Walks at random until it has entered every cell: every maze is equally "
                           "likely, but the last cells take long to find.",
            .structureTitle =
                "The walk remembers only the cell that it stands on, which has a ring around it.",
            .pseudocode = pseudocode(),
            .legend = carvingLegend(),
            .explain = explain}};
}

} // namespace clew
