#include "algorithms/Catalogue.h"
#include "algorithms/engine/DisjointSets.h"
#include "algorithms/engine/MeshCarving.h"
#include "algorithms/engine/Sentences.h"
#include "algorithms/engine/ShuffledWalls.h"
#include "algorithms/engine/SquareCarving.h"

namespace clew {
namespace {

enum class Line { Start, Join, Keep };

std::vector<PseudocodeLine> pseudocode()
{
    return {{"put each cell in its own set", Line::Start},
            "for each wall, in a random order:",
            "  if it separates two sets:",
            {"    open it and merge them", Line::Join},
            {"  else keep it", Line::Keep}};
}

/// Kruskal's algorithm (1956), with the walls in a random order.
template <typename Carving>
Run kruskal(Carving& carving)
{
    DisjointSets sets(carving);
    ShuffledWalls walls(carving, sets);
    if (sets.count() == 1) { // A maze of one cell has no wall to open.
        carving.carve(carving.start());
    }
    co_yield Line::Start;

    while (sets.count() > 1) {
        const Move wall = walls.next();
        const auto nearSet = sets.find(carving.origin(wall));
        const auto farSet = sets.find(wall.to);
        if (nearSet != farSet) {
            sets.merge(nearSet, farSet);
            carving.join(wall);
            co_yield Line::Join;
        } else {
            carving.point(carving.origin(wall));
            carving.point(wall.to);
            co_yield Line::Keep;
        }
    }
}

std::string explain(const Moment& moment)
{
    switch (moment.line<Line>()) {
    case Line::Start:
        return "Every cell begins in a set of its own, and the walls are shuffled.";
    case Line::Join:
        return fmt::format(
            "{} and {} are in different sets: open the wall between them and merge the sets.",
            toString(moment.crossing().from), toString(moment.crossing().to));
    case Line::Keep:
        return fmt::format(
            "{} and {} are in one set already, so their wall stays: opening it would make a loop.",
            toString(moment.firstCell()), moment.here());
    }
    return {};
}

} // namespace

Generator kruskalGenerator()
{
    return {.name = "kruskal",
            .run = kruskal<SquareCarving>,
            .runOnMesh = kruskal<MeshCarving>,
            .narration = {
                .title = "Kruskal",
                .description =
                    "Opens walls in a random order wherever that joins two separate sets of cells.",
                .structure = Structure::Sets,
                .structureTitle = "Sets",
                .pseudocode = pseudocode(),
                .legend = {{Mark::Uncarved, "alone in its set"}},
                .explain = explain}};
}

} // namespace clew
