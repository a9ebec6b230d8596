#include "algorithms/Runs.h"

namespace clew {

RunPlan planOf(std::string_view solver, const Maze& maze, const Order& order)
{
    return solvingPlan(std::make_shared<const Maze>(maze), solverNamed(solver), order);
}

Solution solved(std::string_view solver, const Maze& maze, const Order& order)
{
    return solve(maze, solverNamed(solver), order);
}

std::vector<std::string> traceOf(const RunPlan& plan)
{
    const Grid grid = plan.opening().maze().grid();
    std::vector<std::string> trace;
    forEachChunk(plan, [&](const ChunkPtr& chunk) {
        for (const Event& event : chunk->events) {
            if (event.op == Op::Push || event.isPop()) {
                const Cell cell = grid.cellAt(event.cell());
                trace.push_back((event.isPop() ? "pop " : "push ") + std::to_string(cell.row) +
                                ' ' + std::to_string(cell.col));
            }
        }
    });
    return trace;
}

std::vector<std::string> sentencesOf(const RunPlan& plan)
{
    Timeline timeline = recordAll(plan);
    std::vector<std::string> sentences;
    while (timeline.step() < timeline.lastStep()) {
        timeline.seek(timeline.step() + 1);
        sentences.push_back(sentenceAt(timeline, plan.narration));
    }
    return sentences;
}

std::vector<std::string> marksOf(const Scene& scene)
{
    constexpr std::string_view symbols = ".#vxVoOc*!";
    static_assert(symbols.size() == markCount);
    std::vector<std::string> rows(scene.maze().rows());
    for (int row = 0; row < scene.maze().rows(); ++row) {
        for (int col = 0; col < scene.maze().cols(); ++col) {
            rows[row] += symbols[static_cast<std::size_t>(scene.mark({row, col}))];
        }
    }
    return rows;
}

std::string lettersOf(const Solution& solution)
{
    std::string letters;
    for (const Direction side : solution.route) {
        letters += letterOf(side);
    }
    return letters;
}

Mask maskOf(const std::vector<std::string>& rows)
{
    Mask mask({static_cast<int>(rows.size()), static_cast<int>(rows[0].size())});
    for (int row = 0; row < mask.size().rows; ++row) {
        mask.addRow(row, [&](int col) { return rows[row][col] == '.'; });
    }
    return mask;
}

Mask wildMask(Seed seed)
{
    Random random(seed);
    const auto side = [&] { return 1 + static_cast<int>(random.below(9)); };
    for (;;) {
        Mask mask({side(), side()});
        for (int row = 0; row < mask.size().rows; ++row) {
            mask.addRow(row, [&](int /*col*/) { return random.below(4) > 0; });
        }
        if (mask.cells() > 0) {
            return mask.pieces()[0];
        }
    }
}

Maze wildMesh(Seed seed)
{
    Random random(seed);
    const auto below = [&](int bound) { return static_cast<int>(random.below(bound)); };
    const GridKind& kind = *gridKinds()[1 + seed % (gridKinds().size() - 1)];
    const Layout layout(kind, {1 + below(kind.takesShapes() ? 9 : 5), 1 + below(9)});
    const auto anyCell = [&] {
        const int row = below(layout.rows);
        return Cell{row, below(layout.cellsInRow(row))};
    };
    const int closedPercent = below(45);
    const bool costly = random.coin();

    Maze maze = Maze::blank(layout, Fill::Open);
    for (Cell cell; cell.row < layout.rows; ++cell.row) {
        for (cell.col = 0; cell.col < layout.cols; ++cell.col) {
            for (const Side side : maze.sidesOf(cell)) {
                if (below(100) < closedPercent) {
                    maze.close(cell, side);
                }
            }
            maze.setCost(cell, costly ? 1 + below(maxCost) : plainCost);
        }
    }
    maze.setStart(anyCell());
    std::vector<Cell> goals(below(10) == 0 ? 30 : 1 + below(2) * below(4));
    std::ranges::generate(goals, anyCell);
    maze.setGoals(goals);
    for (int solid = below(2) * below(8); solid > 0; --solid) {
        if (const Cell cell = anyCell(); cell != maze.start() && !maze.isGoal(cell)) {
            maze.setGround(cell, Ground::Solid);
        }
    }
    return maze;
}

Maze wildMaze(Seed seed)
{
    Random random(seed);
    const auto below = [&](int bound) { return static_cast<int>(random.below(bound)); };
    const Size size{1 + below(9), 1 + below(9)};
    const auto anyCell = [&] { return Cell{below(size.rows), below(size.cols)}; };
    const int openPercent = 45 + below(60);
    const bool costly = random.coin();

    Maze maze(size);
    for (int row = 0; row < size.rows; ++row) {
        for (int col = 0; col < size.cols; ++col) {
            for (const Direction side : {Direction::South, Direction::East}) {
                if (below(100) < openPercent) {
                    maze.open({row, col}, side);
                }
            }
            maze.setCost({row, col}, costly ? 1 + below(maxCost) : plainCost);
        }
    }
    maze.setStart(anyCell());
    std::vector<Cell> goals(below(20) == 0 ? 25 : 1 + below(2) * below(4));
    std::ranges::generate(goals, anyCell);
    maze.setGoals(goals);
    for (int solid = below(2) * below(8); solid > 0; --solid) {
        if (const Cell cell = anyCell(); cell != maze.start() && !maze.isGoal(cell)) {
            maze.setGround(cell, Ground::Solid);
        }
    }
    return maze;
}

} // namespace clew
