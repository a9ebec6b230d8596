#include "algorithms/Catalogue.h"
#include "algorithms/engine/Sentences.h"
#include "algorithms/engine/SquareCarving.h"

namespace clew {
namespace {

enum class Line { Start, TopRow, LeftColumn, Toss };

std::vector<PseudocodeLine> pseudocode()
{
    return {{"begin at the start", Line::Start},
            "for each other cell:",
            {"  in the top row, open west", Line::TopRow},
            {"  in the left column, open north", Line::LeftColumn},
            {"  elsewhere, open north or west", Line::Toss}};
}

/// Every cell but the first opens one wall, toward the first.
Run binaryTree(SquareCarving& carving)
{
    carving.carve(carving.at({0, 0}));
    co_yield Line::Start;

    for (int col = 1; col < carving.size().cols; ++col) {
        carving.carve(Move{carving.at({0, col}), Direction::East});
        co_yield Line::TopRow;
    }
    for (int row = 1; row < carving.size().rows; ++row) {
        carving.carve(Move{carving.at({row, 0}), Direction::South});
        co_yield Line::LeftColumn;

        for (int col = 1; col < carving.size().cols; ++col) {
            carving.attach(carving.at({row, col}), Sides(Direction::North).with(Direction::West));
            co_yield Line::Toss;
        }
    }
}

std::string explain(const Moment& moment)
{
    switch (moment.line<Line>()) {
    case Line::Start:
        return fmt::format("The start, {}, opens no wall of its own.", moment.here());
    case Line::TopRow:
        return fmt::format("{} is in the top row, so it opens its west wall.", moment.here());
    case Line::LeftColumn:
        return fmt::format("{} is in the left column, so it opens its north wall.", moment.here());
    case Line::Toss:
        return fmt::format("Toss a coin for {}: it opens its {}.", moment.here(), wallOf(moment));
    }
    return {};
}

} // namespace

Generator binaryTreeGenerator()
{
    return {.name = "binary-tree",
            .run = binaryTree,
            .narration = {
                .title = "Binary tree",
                .description =
                    "Each cell opens north or west, so every corridor leads toward the start.",
                .structureTitle = "It decides each cell alone, so it remembers nothing.",
                .pseudocode = pseudocode(),
                .legend = carvingLegend(),
                .explain = explain}};
}

} // namespace clew
