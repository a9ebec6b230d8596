#include "algorithms/Finishing.h"

#include "algorithms/engine/Sentences.h"

#include <cmath>

namespace clew {
namespace {

/// Numbered so that they differ from every generator's own lines.
enum class Line { Braid = 200, Mud };

/// Chooses exactly `wanted` of `total` items as they go by, each with equal chance (Knuth's
/// selection sampling).
struct Sample {
    Sample(std::int64_t total, double share)
        : left(total), wanted(std::llround(share * static_cast<double>(total)))
    {
    }

    bool takeNext(Random& random)
    {
        const bool taken = random.below(static_cast<std::uint32_t>(left--)) < wanted;
        wanted -= taken ? 1 : 0;
        return taken;
    }

    std::int64_t left;
    std::int64_t wanted;
};

Cell after(Cell cell, Size size)
{
    return cell.col + 1 < size.cols ? Cell{cell.row, cell.col + 1} : Cell{cell.row + 1, 0};
}

bool isDeadEnd(const Maze& maze, Cell cell)
{
    return maze.passages(cell).count() == 1;
}

std::int64_t countDeadEnds(const Maze& maze)
{
    std::int64_t count = 0;
    for (Cell cell; maze.contains(cell); cell = after(cell, maze.size())) {
        count += isDeadEnd(maze, cell) ? 1 : 0;
    }
    return count;
}

/// Empty if the cell has no inner wall, as at the end of a single row or the tip of a shape.
std::optional<Side> randomInnerWall(const Maze& maze, Cell cell, Random& random)
{
    std::array<Side, mostSides> walls{};
    std::uint32_t count = 0;
    for (const Side side : maze.sidesOf(cell).without(maze.passages(cell))) {
        if (!maze.isOutside(maze.across(cell, side))) {
            walls[count++] = side;
        }
    }
    return count == 0 ? std::nullopt : std::optional(walls[random.below(count)]);
}

} // namespace

Run finishMaze(Maze& maze, Recipe recipe, Recorder* recorder)
{
    // Loops and mud have separate random numbers, so that changing one does not move the other.
    Random seeds(~recipe.seed);
    Random braidRandom(seeds.next());
    Random mudRandom(seeds.next());
    const Size size = maze.size();

    Sample deadEnds(recipe.braid > 0 ? countDeadEnds(maze) : 0, recipe.braid);
    for (Cell cell; deadEnds.wanted > 0 && maze.contains(cell); cell = after(cell, size)) {
        if (!isDeadEnd(maze, cell) || !deadEnds.takeNext(braidRandom)) {
            continue;
        }
        if (const auto side = randomInnerWall(maze, cell, braidRandom)) {
            if (const Cell beyond = maze.across(cell, *side); isDeadEnd(maze, beyond)) {
                --deadEnds.wanted;
                deadEnds.left -= beyond > cell ? 1 : 0;
            }
            maze.open(cell, *side);
            if (recorder != nullptr) {
                recorder->toggleWall(maze.grid().indexOf(cell), *side);
            }
            co_yield Line::Braid;
        }
    }

    Sample cells(maze.floorCells(), recipe.mud);
    for (Cell cell; cells.wanted > 0; cell = after(cell, size)) {
        if (!maze.isSolid(cell) && cells.takeNext(mudRandom)) {
            maze.setCost(cell, mudCost);
            if (recorder != nullptr) {
                recorder->spreadMud(maze.grid().indexOf(cell));
            }
            co_yield Line::Mud;
        }
    }
}

Narration withFinishing(Narration narration, const Recipe& recipe)
{
    if (recipe.braid > 0) {
        narration.pseudocode.emplace_back("open some dead ends into loops", Line::Braid);
    }
    if (recipe.mud > 0) {
        narration.pseudocode.emplace_back("turn some cells to mud", Line::Mud);
    }
    narration.explain = [explainCarving = narration.explain](const Moment& moment) {
        if (moment.line<Line>() == Line::Braid) {
            return fmt::format("{} is a dead end: open its {}, which makes a loop.", moment.here(),
                               wallOf(moment));
        }
        if (moment.line<Line>() == Line::Mud) {
            return fmt::format("{} turns to mud, and costs {} to enter.", moment.here(), mudCost);
        }
        return explainCarving(moment);
    };
    return narration;
}

} // namespace clew
