#include "cli/Commands.h"
#include "cli/arguments/MazeOptions.h"
#include "cli/arguments/Values.h"
#include "cli/output/Json.h"
#include "cli/output/Terminal.h"
#include "formats/write/Write.h"
#include "maze/Error.h"

#include <fmt/core.h>

namespace clew::cli {
namespace {

enum class Starred { Path, Visited };

struct SolveRequest {
    MazeRequest maze;
    SearchRequest search;
    Starred starred = Starred::Path;
    bool json = false;
    bool trace = false;
};

class GreenStars : public Output {
public:
    void write(std::string_view bytes) override
    {
        for (std::size_t star = bytes.find('*'); star != std::string_view::npos;
             star = bytes.find('*')) {
            print(bytes.substr(0, star));
            print("\x1b[1;32m*\x1b[0m");
            bytes.remove_prefix(star + 1);
        }
        print(bytes);
    }
};

bool keepsStackOrQueue(const Solver& solver)
{
    constexpr std::array traceable = {Structure::Stack, Structure::Queue, Structure::PriorityQueue,
                                      Structure::PriorityQueueNewestFirst, Structure::TwoQueues};
    return std::ranges::count(traceable, solver.narration.structure) > 0;
}

Solution printTrace(const Maze& maze, const Solver& solver, const Order& order)
{
    return solveWatching(maze, solver, order, [&](const ChunkPtr& chunk) {
        std::string lines;
        for (const Event& event : chunk->events) {
            if (event.op == Op::Push || event.isPop()) {
                const Cell cell = maze.grid().cellAt(event.cell());
                fmt::format_to(std::back_inserter(lines), "{} {} {}\n",
                               event.isPop() ? "pop" : "push", cell.row, cell.col);
            }
        }
        print(lines);
    });
}

Solution printStarred(const Maze& maze, const Solver& solver, const Order& order, Starred starred)
{
    if (!maze.isSquare()) {
        throw Error(fmt::format("text drawings are for square grids only, and this maze is {}; add "
                                "--json or --trace, or draw it with 'clew render --solver {}'",
                                maze.layout().kind().adjective, solver.name));
    }
    std::vector<bool> stars(maze.grid().length());
    const auto starVisits = [&](const ChunkPtr& chunk) {
        for (const Event& event : chunk->events) {
            if (event.has(Event::Visit)) {
                stars[slot(event.cell())] = true;
            }
        }
    };
    Solution solution =
        starred == Starred::Visited
            ? solveWatching(maze, solver, order, starVisits, progressLine("Solving"))
            : solve(maze, solver, order, progressLine("Solving"));
    if (starred == Starred::Path && solution.solved()) {
        Index cell = maze.grid().indexOf(maze.start());
        stars[slot(cell)] = true;
        for (const Direction side : solution.route) {
            cell = maze.grid().neighbour(cell, side);
            stars[slot(cell)] = true;
        }
    }
    StandardOutput plain;
    GreenStars coloured;
    writeMaze(
        maze, defaultFormatFor(maze), useColour() ? static_cast<Output&>(coloured) : plain,
        {.starred = [&](Cell cell) -> bool { return stars[slot(maze.grid().indexOf(cell))]; }});
    return solution;
}

ExitStatus runSolve(const SolveRequest& request)
{
    const Solver& solver = request.search.solverOrDefault();
    const Order order = request.search.orderOrDefault();
    if (request.json && request.trace) {
        throw Error("--json and --trace both write to standard output; choose one");
    }
    if (request.trace && !keepsStackOrQueue(solver)) {
        throw Error(fmt::format("--trace: {} keeps no stack or queue to trace; try dfs or bfs",
                                solver.name));
    }
    const MazeFile file =
        loadMaze(request.maze, request.json ? EndpointNeed::Placed : EndpointNeed::Required);
    Solution solution;
    if (request.json) {
        solution = solve(file.maze, solver, order, progressLine("Solving"));
        if (!solution.solved()) {
            requireAnswerable(file, request.maze);
        }
        printSolutionJson(file, solver, solution);
        print("\n");
    } else {
        solution = request.trace ? printTrace(file.maze, solver, order)
                                 : printStarred(file.maze, solver, order, request.starred);
    }
    flushOutput();
    if (!request.json || !solution.solved()) {
        tell(summaryOf(solution, file.maze).joined());
    }
    return solution.solved() ? ExitStatus::Done : ExitStatus::No;
}

} // namespace

Command solveCommand()
{
    const auto request = std::make_shared<SolveRequest>();
    Command command{.name = "solve",
                    .summary = "Print a maze, with a * on its route or on each visited cell",
                    .example = "clew solve --rows 5 --cols 20 --seed 7 --solver bfs --mark visited",
                    .options = mazeOptions(request->maze),
                    .run = [request](const ProgramWords&) { return runSolve(*request); }};
    command.add(searchOptions(request->search));
    command.add({
        choiceOption(
            {"--mark", "WHAT", "The cells that get a *: path (the default) or visited"}, "mark",
            {"path", "visited"},
            [request](std::size_t place) { request->starred = static_cast<Starred>(place); }),
        {"--json", "", "Print the result as JSON, without the maze",
         [request](const std::string&) { request->json = true; }},
        {"--trace", "", "Print every push and pop, without the maze",
         [request](const std::string&) { request->trace = true; }},
    });
    return command;
}

} // namespace clew::cli
