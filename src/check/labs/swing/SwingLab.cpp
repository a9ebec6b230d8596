// The Swing lab: a depth-first solver that colours its cells, and for extra credit a backtracker.

#include "check/judge/Frontier.h"
#include "check/judge/JudgedCarving.h"
#include "check/judge/Printout.h"
#include "check/labs/Course.h"
#include "check/labs/swing/Colouring.h"
#include "check/run/java/Fields.h"

#include <QRegularExpression>
#include <fmt/core.h>

#include <algorithm>

namespace clew {
namespace {

constexpr const char* handOutsSolver = "solveMaze";
constexpr std::array handOutsGenerators = {"genDFSMaze", "generateMazeByDFS"};
constexpr Size taughtSize{20, 20};

std::vector<std::string> allBut(std::vector<std::string> names, const std::string& name)
{
    std::erase(names, name);
    return names;
}

/// Whether each cell agrees with its neighbour about the wall on this side, and only some of those
/// walls are open.
bool areTwoSides(const CellStates& cells, Direction side)
{
    int walls = 0;
    int pairs = 0;
    for (const Cell cell : cellsOf(Maze(cells.size()))) {
        if (const Cell next = neighbour(cell, side); cells.size().contains(next)) {
            if (cells.hasWall(cell, side) != cells.hasWall(next, opposite(side))) {
                return false;
            }
            walls += cells.hasWall(cell, side) ? 1 : 0;
            ++pairs;
        }
    }
    return walls > 0 && walls < pairs;
}

/// Whether it crashed on an index well past the end of the array, and not just one past it.
bool needsLargerMaze(const Failure& failure)
{
    static const QRegularExpression form(R"(Index (\d+) out of bounds for length (\d+))");
    const auto match = form.match(QString::fromStdString(failure.message));
    return failure.step <= 1 && match.hasMatch() &&
           match.captured(1).toInt() > match.captured(2).toInt();
}

class SwingLab : public CourseLab {
public:
    SwingLab(Jvm& jvm, const JavaProgram& program) : m_jvm(jvm), m_program(program)
    {
        const Jvm::FlagPlaces named = {
            program.flagNamed({"northWall"}), program.flagNamed({"southWall"}),
            program.flagNamed({"eastWall"}), program.flagNamed({"westWall"}),
            program.flagNamed({"visited", "isVisited", "getVisited"})};
        jvm.watchFlags(named);
        Recording survey = watchProgram();
        if (std::count(named.begin(), named.end() - 1, -1) > 0) {
            jvm.watchFlags(wallsByUse(named.back()));
            survey = watchProgram();
        }
        m_carvers = outermostCalls(
            survey, [](const Recording::Call& call) { return call.wallsOpened > 0; });
        for (const char* name : handOutsGenerators) {
            if (program.method(name) != nullptr && std::ranges::count(m_carvers, name) == 0) {
                m_carvers.emplace_back(name);
            }
        }
        m_solvers = {handOutsSolver};
        for (const std::string& name : outermostCalls(survey, [](const Recording::Call& call) {
                 return call.wallsOpened == 0 && call.moves > 2;
             })) {
            // Other methods paint cells too, such as one that makes them all white.
            if (const auto run = solve(name, trialMaze(m_size, 0), 0);
                run && run->moved && comesAfterCarving(survey, name)) {
                m_solvers.push_back(name);
            }
        }
    }

    std::vector<JudgedPart> judge() override
    {
        JudgedPart generator = judgeGenerator();
        // A wrong generator must not make the solver fail, so skip it if the lab runs without it.
        if (generator.result == Result::Failed || m_leavesPaint) {
            m_skipsCarving = !construct(m_size, 0, {.never = withSolvers(m_carvers)}).cells.empty();
        }
        return {judgeSolver(), std::move(generator)};
    }

    std::optional<Trials> trialsOf(std::string_view part) override
    {
        const bool solves = part == "solver";
        const std::string& method = solves ? m_solver : m_generator;
        return method.empty()
                   ? std::nullopt
                   : std::optional(solves ? solverTrials(method) : generatorTrials(method));
    }

    std::map<std::string, std::vector<std::string>> methodsOfParts() const override
    {
        return {{"solver", {m_solver}}, {"generator", {m_generator}}, {"", withSolvers(m_carvers)}};
    }

    std::optional<StudentRun> run(std::string_view part, const Maze& maze,
                                  std::uint32_t seed) override
    {
        if (part == "generator") {
            return m_generator.empty() ? std::nullopt : carve(m_generator, maze.size(), seed);
        }
        Maze given = CellStates(maze).maze({0, 0}, maze.size().lastCell());
        given.placeLabEndpoints();
        return m_solver.empty() ? std::nullopt : solve(m_solver, given, seed);
    }

private:
    /// Runs the program without the hand-out's solver, to learn its size and its calls.
    Recording watchProgram()
    {
        constexpr std::int64_t mostCells = 90'000;
        RunRequest request{.never = {handOutsSolver}};
        Recording seen = surveyMain(m_jvm, m_program, "<init>", request, 0, "20\n20\n");
        const auto made = std::ranges::find(seen.calls, "<init>", &Recording::Call::method);
        m_knowsSize = made != seen.calls.end() && seen.cells.size().cells() <= mostCells;
        m_size = m_knowsSize && !seen.cells.empty() ? seen.cells.size() : taughtSize;
        m_arguments = m_knowsSize ? made->arguments : std::vector<std::string>{"20", "20"};
        if (!m_knowsSize || seen.cells.empty()) {
            seen = construct(m_size, 0, {.never = {handOutsSolver}});
            m_size = seen.cells.empty() ? m_size : seen.cells.size();
        }
        if (seen.cells.empty() && seen.end == Recording::End::Returned) {
            throw NeedsReview("The constructor does not fill the maze with cells, so Clew has "
                              "nowhere to put its own maze.");
        }
        return seen;
    }

    /// Two fields are the two sides of a wall if they agree all over the program's own maze.
    Jvm::FlagPlaces wallsByUse(int mark)
    {
        Jvm::FlagPlaces found = {-1, -1, -1, -1, mark};
        const int flags = std::min(static_cast<int>(m_program.flags.size()), 10);
        for (int pair = 0; pair < flags * flags; ++pair) {
            const int one = pair / flags;
            const int other = pair % flags;
            m_jvm.watchFlags({one, other, one, other, -1});
            const CellStates cells = construct(m_size, 0, {.never = {handOutsSolver}}).cells;
            for (const Direction side : {Direction::North, Direction::East}) {
                if (!cells.empty() && areTwoSides(cells, side)) {
                    found[ordinal(side)] = one;
                    found[ordinal(opposite(side))] = other;
                }
            }
        }
        if (std::count(found.begin(), found.end() - 1, -1) > 0) {
            throw NeedsReview("Clew cannot tell which fields of a cell are its walls. The course "
                              "calls them northWall, southWall, eastWall and westWall.");
        }
        return found;
    }

    static bool comesAfterCarving(const Recording& survey, const std::string& name)
    {
        const auto call =
            std::find_if(survey.calls.rbegin(), survey.calls.rend(),
                         [&](const Recording::Call& one) { return one.method == name; });
        return std::none_of(survey.calls.rbegin(), call,
                            [](const Recording::Call& one) { return one.wallsOpened > 0; });
    }

    std::vector<std::string> withSolvers(std::vector<std::string> names) const
    {
        names.insert(names.end(), m_solvers.begin(), m_solvers.end());
        return names;
    }

    Recording construct(Size size, std::uint32_t seed, RunRequest request)
    {
        request.way = RunRequest::Way::Construct;
        request.given = "visited";
        request.arguments = m_arguments;
        std::size_t replaced = size == m_size ? 2 : 0;
        for (std::string& argument : request.arguments) {
            if (replaced < 2 && numberIn(argument)) {
                argument = std::to_string(replaced++ == 0 ? size.rows : size.cols);
            }
        }
        m_jvm.start(seed, size, fmt::format("{}\n{}\n", size.rows, size.cols));
        return m_jvm.run(request);
    }

    std::optional<StudentRun> solve(const std::string& method, const Maze& maze, std::uint32_t seed)
    {
        const Recording seen =
            construct(maze.size(), seed,
                      {.method = method,
                       .never = m_skipsCarving ? m_carvers : std::vector<std::string>(),
                       .notOutside = allBut(m_solvers, method),
                       .cells = CellStates(maze)});
        if (!seen.cells.empty() && seen.cells.size() != maze.size()) {
            return std::nullopt;
        }
        StudentRun run = judgeSearch(maze, SearchKind::DepthFirst, seen);
        judgeColouring(run, seen);
        m_hasBackedUp =
            m_hasBackedUp || std::ranges::count(run.steps, Action::Pop, &SolverStep::action) > 0;
        return run;
    }

    std::optional<StudentRun> carve(const std::string& method, Size size, std::uint32_t seed)
    {
        Recording seen = construct(size, seed,
                                   {.method = method,
                                    .never = m_solvers,
                                    .notOutside = allBut(m_carvers, method),
                                    .cells = CellStates(size)});
        if (seen.cells.empty()) {
            seen.cells = CellStates(size);
        }
        if (seen.cells.size() != size) {
            return std::nullopt;
        }
        StudentRun run = judgeCarving(seen, {0, 0}, size.lastCell());
        const auto stack = frontierOf(seen, *run.maze);
        m_carvesWithStack =
            stack && stack->hasTakes && !wrongEndOf(*stack, seen, SearchKind::DepthFirst);
        if (!run.failure && std::ranges::count_if(seen.colours, [](std::uint32_t rgb) {
                                return rgb != 0xFFFFFF && rgb != 0xFF0000;
                            }) > 2) {
            m_leavesPaint = true;
            run.notes.push_back({"Your generator leaves cells painted, and visited() counts those "
                                 "as visited. Paint them white before you solve the maze."});
        }
        return run;
    }

    Trials solverTrials(const std::string& method)
    {
        // A small maze shows these faults as well as a large one, if the program takes it.
        const auto extra = [this, method](const std::function<Maze(Size)>& mazeOf) {
            return [this, method, mazeOf] {
                constexpr Size little{8, 8};
                const auto plain = solve(method, trialMaze(little, 0), 0);
                return solve(method, mazeOf(plain && !plain->failure ? little : m_size), 0);
            };
        };
        return {.part = "solver",
                .ownSizes = {m_size},
                .attempt =
                    [this, method](Size size, std::uint32_t number) {
                        return solve(method, trialMaze(size, number), number);
                    },
                .isWritten = m_program.method(method)->repeats,
                .extras = {{"a maze with loops", extra(mazeWithLoops)},
                           {"a maze with no route", extra([](Size any) {
                                return mazeWithNoRoute(any, {0, 0}, any.lastCell());
                            })}}};
    }

    /// Two small mazes show that the generator is random much sooner than a second large one.
    bool variesOnSmallerMaze(const std::string& method, Size size)
    {
        if (size.cells() <= 10 * taughtSize.cells()) {
            return false;
        }
        const auto one = carve(method, taughtSize, 0);
        const auto other = carve(method, taughtSize, 1);
        return one && other && !one->failure && !other->failure && *one->maze != *other->maze;
    }

    Trials generatorTrials(const std::string& method)
    {
        const auto attempt = [this, method](Size size, std::uint32_t number) {
            auto run = carve(method, size, number);
            if (run && !run->failure && number == 0 && !variesOnSmallerMaze(method, size)) {
                const auto same = sameMazeEveryTime(*run->maze, [&](std::uint32_t seed) {
                    const auto again = carve(method, size, seed);
                    return again ? std::optional(*again->maze) : std::nullopt;
                });
                run->failure =
                    same ? std::optional(m_program.blaming(method, *same)) : std::nullopt;
            }
            return run;
        };
        return {.part = "generator",
                .ownSizes = {m_size},
                .attempt = attempt,
                .isWritten = m_program.method(method)->repeats,
                .cells = 5000};
    }

    /// The hand-out's generator is judged even if nothing calls it. The program may call another
    /// instead, but the generator that came with the skeleton does not count as an attempt.
    JudgedPart judgeGenerator()
    {
        const auto isHandOuts = [](const std::string& name) {
            return std::ranges::count(handOutsGenerators, name) > 0;
        };
        std::vector<std::string> methods = m_carvers;
        std::ranges::stable_sort(methods, std::greater(), isHandOuts);
        for (const std::string& method : methods) {
            const auto sample = isHandOuts(method) ? std::nullopt : carve(method, m_size, 0);
            if (sample && sample->failure && !m_carvesWithStack) {
                continue;
            }
            if (JudgedPart part = tryPart(generatorTrials(method));
                part.result != Result::NotAttempted) {
                m_generator = method;
                return part;
            }
        }
        return {"generator"};
    }

    JudgedPart trySolver(const std::string& method)
    {
        m_solver = method;
        m_hasBackedUp = false;
        JudgedPart part = tryPart(solverTrials(method));
        if (part.result == Result::Passed && !m_hasBackedUp) {
            return partForReview(
                "solver",
                fmt::format("{}() paints the right route, but Clew sees no stack, and no dead end "
                            "on any maze. So it cannot tell how the route was found.",
                            method));
        }
        if (!m_knowsSize && !part.failures.empty() && needsLargerMaze(part.failures.front())) {
            return partForReview("solver",
                                 fmt::format("{}It seems to need a maze larger than {}, but no "
                                             "main was handed in to say which. {}",
                                             placeOf(part.failures.front()), toString(m_size),
                                             part.failures.front().message));
        }
        return part;
    }

    /// Judges the hand-out's solver, or the one that the program calls instead.
    JudgedPart judgeSolver()
    {
        const JavaProgram::Method* method = m_program.method(handOutsSolver);
        JudgedPart named = method != nullptr ? trySolver(handOutsSolver) : JudgedPart{"solver"};
        if (method != nullptr && method->isCalled && named.result != Result::NotAttempted) {
            return named;
        }
        if (m_solvers.size() > 1) {
            JudgedPart other = trySolver(m_solvers[1]);
            // Some years' skeleton comes with a queue search, and calls that.
            const bool isQueue =
                !other.failures.empty() && other.failures.front().fault == Fault::WrongOrder;
            if (other.result == Result::Passed || method == nullptr ||
                (named.result != Result::Passed && !isQueue)) {
                return other;
            }
            m_solver = handOutsSolver;
        }
        if (named.result != Result::Passed) {
            return named;
        }
        JudgedPart doubt = partForReview(
            "solver",
            m_solvers.size() > 1
                ? fmt::format("solveMaze() is right, but the program calls {}() in its place, "
                              "which is not.",
                              m_solvers[1])
                : "solveMaze() is right, but nothing calls it, so the program solves no maze.");
        doubt.example = named.example;
        return doubt;
    }

    Jvm& m_jvm;
    const JavaProgram& m_program;
    bool m_knowsSize = false;
    std::vector<std::string> m_arguments; ///< What the program gives the constructor,
    Size m_size = taughtSize;             ///< and the size of the grid that this makes.
    std::vector<std::string> m_solvers; ///< The hand-out's, and then those that the program calls.
    std::vector<std::string> m_carvers;
    std::string m_solver; ///< The ones that were judged.
    std::string m_generator;
    bool m_skipsCarving = false;
    bool m_leavesPaint = false;
    bool m_carvesWithStack = false; ///< In the last carving.
    bool m_hasBackedUp = false;
};

} // namespace

const Course& swingCourse()
{
    static const Course course = {
        .lab = Lab::Swing,
        .name = "swing",
        .className = "MazeGridPanel",
        .methods = {handOutsSolver},
        .cellWord = "northWall",
        .rubric = {{"solver", 100, 0.5}, {"generator", 5, 0, true}},
        .open = [](Jvm& jvm, const JavaProgram& program) -> std::unique_ptr<CourseLab> {
            return std::make_unique<SwingLab>(jvm, program);
        }};
    return course;
}

} // namespace clew
