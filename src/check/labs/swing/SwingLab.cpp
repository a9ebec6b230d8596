#include "check/labs/swing/SwingLab.h"

#include "check/judge/JudgedCarving.h"
#include "check/judge/JudgedSearch.h"
#include "check/labs/swing/Colouring.h"
#include "text/Text.h"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

namespace clew {
namespace {

bool nameHas(const std::string& name, std::initializer_list<std::string_view> parts)
{
    return std::ranges::any_of(parts, [lower = lowered(name)](std::string_view part) {
        return lower.find(part) != lower.npos;
    });
}

bool isBacktrackerName(const std::string& name)
{
    return nameHas(name, {"dfs", "depth", "backtrack"});
}

std::vector<std::string> allBut(std::vector<std::string> names, const std::string& name)
{
    std::erase(names, name);
    return names;
}

StudentRun attemptOrRefuse(std::optional<StudentRun> made, Size size)
{
    if (!made) {
        throw Error(
            fmt::format("this lab has nothing that can run on a maze of {}", toString(size)));
    }
    return std::move(*made);
}

} // namespace

SwingLab::SwingLab(const Submission& submission, Observer& observer)
    : m_submission(submission), m_observer(observer)
{
    for (const LabMethod& method : observer.methods()) {
        if (&method != observer.method(method.name)) {
            continue;
        }
        const bool isEntry = method.parameters == 0;
        const bool solves = nameHas(method.name, {"solve"});
        if (solves && (isEntry || method.name == "solveMaze")) {
            m_solverNames.push_back(method.name);
            if (!nameHas(method.name, {"queue", "bfs", "breadth"})) {
                m_solvers.push_back(method);
            }
        } else if (!solves &&
                   (isBacktrackerName(method.name)
                        ? nameHas(method.name, {"gen", "carve", "make", "create", "build"})
                        : isEntry && lowered(method.name).starts_with("gen"))) {
            m_generatorNames.push_back(method.name);
            m_generators.push_back(method);
        }
    }
    std::ranges::stable_sort(m_solvers, {},
                             [](const LabMethod& one) { return one.name != "solveMaze"; });
    std::ranges::stable_sort(m_generators, {}, [](const LabMethod& one) {
        return std::tuple(!isBacktrackerName(one.name), one.parameters > 0, !one.repeats);
    });

    constexpr std::int64_t mostCells = 90'000;
    for (const CallArguments& call : submission.calls(submission.className())) {
        if (!m_knowsSize && !call.empty() && call.front() && call[call.size() > 1 ? 1 : 0]) {
            const Size size{*call.front(), *call[call.size() > 1 ? 1 : 0]};
            m_knowsSize = size.rows > 1 && size.cols > 1 && size.cells() <= mostCells;
            m_asked = m_size = m_knowsSize ? size : m_size;
        }
    }

    const RunRequest bare{.never = m_solverNames, .notOutside = m_generatorNames};
    constexpr Size little{3, 4};
    Observation seen = construct(little, 0, bare);
    if (seen.cells.size() != little) {
        seen =
            construct(m_asked, 0, seen.cells.empty() ? RunRequest{.never = m_solverNames} : bare);
        m_size = seen.cells.empty() ? m_size : seen.cells.size();
    }
    if (seen.end == Observation::End::Returned &&
        (seen.cells.empty() || (seen.flagsFound & Sides::all().bits()) != Sides::all().bits())) {
        throw NoLab(
            fmt::format("{} is not the Swing lab as Clew knows it: its constructor must fill "
                        "a Cell[][] whose cells have a northWall, southWall, eastWall and "
                        "westWall",
                        submission.main().name()));
    }
}

Observation SwingLab::construct(Size size, std::uint32_t seed, RunRequest request)
{
    const Size asked = size == m_size ? m_asked : size;
    m_observer.start(seed, size, fmt::format("{}\n{}\n", asked.rows, asked.cols));
    request.way = RunRequest::Way::Construct;
    request.numbers = {asked.rows, asked.cols};
    return m_observer.run(request);
}

std::optional<StudentRun> SwingLab::solveWith(const LabMethod& method, Carver carver,
                                              const Maze& maze, std::uint32_t seed)
{
    const Observation seen = construct(
        maze.size(), seed,
        {.method = method.name,
         .never = carver == Carver::Skipped ? m_generatorNames : std::vector<std::string>(),
         .notOutside = allBut(m_solverNames, method.name),
         .cells = CellStates(maze)});
    if (!seen.cells.empty() && seen.cells.size() != maze.size()) {
        return std::nullopt;
    }
    StudentRun attempt = judgeSearch(maze, SearchKind::DepthFirst, seen, m_observer);
    judgeColouring(attempt, seen, m_observer);
    return attempt;
}

std::optional<StudentRun> SwingLab::carveWith(const LabMethod& method, Size size,
                                              std::uint32_t seed)
{
    Observation seen = construct(size, seed,
                                 {.method = method.name,
                                  .never = m_solverNames,
                                  .notOutside = allBut(m_generatorNames, method.name),
                                  .cells = CellStates(size)});
    if (seen.cells.empty()) {
        seen.cells = CellStates(size);
    }
    if (seen.cells.size() != size) {
        return std::nullopt;
    }
    StudentRun attempt = judgeCarving(seen, {0, 0}, size.lastCell(), m_observer);
    const auto painted = std::ranges::count_if(
        seen.colours, [](std::uint32_t rgb) { return rgb != 0xFFFFFF && rgb != 0xFF0000; });
    if (!attempt.failure && painted > 2) {
        attempt.notes.push_back({"Your generator leaves cells painted, and visited() takes those "
                                 "as visited. Paint them white before you solve the maze."});
    }
    return attempt;
}

Trials SwingLab::solverTrials(const LabMethod& method, Carver carver, Size size)
{
    const auto solveOne = [this, &method, carver](const Maze& maze) {
        return solveWith(method, carver, maze, 0);
    };
    // A small maze shows these as well as a large one, if the program takes it.
    const auto extra = [=](const std::function<Maze(Size)>& mazeOf) {
        return [=] {
            constexpr Size little{8, 8};
            const auto plain = solveOne(trialMaze(little, 0));
            return solveOne(mazeOf(plain && !plain->failure ? little : size));
        };
    };
    return {
        .part = "solver",
        .ownSizes = {size},
        .attempt = [solveOne](Size any,
                              std::uint32_t number) { return solveOne(trialMaze(any, number)); },
        .isWritten = method.repeats,
        .extras = {{"a maze with loops", extra(mazeWithLoops)},
                   {"a maze with no route",
                    extra([](Size any) { return mazeWithNoRoute(any, {0, 0}, any.lastCell()); })}}};
}

Trials SwingLab::generatorTrials(const LabMethod& method)
{
    return {.part = "generator",
            .ownSizes = {m_size},
            .attempt = [this,
                        &method](Size size,
                                 std::uint32_t number) { return carveWith(method, size, number); },
            .isWritten = method.repeats,
            .cells = 5000};
}

std::vector<Size> SwingLab::sizesWrittenIn() const
{
    constexpr std::size_t mostSizes = 8;
    std::vector<Size> sizes;
    for (const std::string& token : m_submission.main().tokens()) {
        const int number = literalIn(token).value_or(0);
        if (m_knowsSize || number < 4 || number > 200) {
            continue;
        }
        for (const Size size : {Size{number, number}, Size{number + 1, number + 1}}) {
            if (size != m_size && sizes.size() < mostSizes &&
                std::ranges::count(sizes, size) == 0) {
                sizes.push_back(size);
            }
        }
    }
    return sizes;
}

JudgedPart SwingLab::solver()
{
    JudgedPart first{"solver"};
    for (const LabMethod& method : m_solvers) {
        const Trials plain = solverTrials(method, Carver::Skipped, m_size);
        const bool isFirst = first.result == Result::NotAttempted;
        if (!isFirst && !seemsRight(plain)) {
            continue;
        }
        JudgedPart tried = tryPart(plain);
        if (tried.result == Result::Passed) {
            return tried;
        }
        if (isFirst) {
            first = std::move(tried);
        }
        if (first.result == Result::NotAttempted || m_observer.hasBeenEnded()) {
            continue;
        }
        // The solver may rely on something that the generator sets up, or on its own size.
        std::vector<Trials> others = {solverTrials(method, Carver::Runs, m_size)};
        for (const Size size : sizesWrittenIn()) {
            others.push_back(solverTrials(method, Carver::Skipped, size));
        }
        for (const Trials& other : others) {
            if (JudgedPart again = seemsRight(other) ? tryPart(other) : JudgedPart();
                again.result == Result::Passed) {
                m_asked = m_size = other.ownSizes.front();
                return again;
            }
        }
    }
    return first;
}

JudgedPart SwingLab::generator()
{
    JudgedPart first{"generator"};
    for (const LabMethod& method : m_generators) {
        Trials trials = generatorTrials(method);
        // The course's own generator is judged only if the student has made it a backtracker.
        const bool isFirst = first.result == Result::NotAttempted && isBacktrackerName(method.name);
        Trials sample = trials;
        sample.ownSizes = {m_size.cells() > 1000 && m_size == m_asked ? Size{12, 12} : m_size};
        if (!isFirst && !seemsRight(sample)) {
            continue;
        }
        // An untouched generator need not be run on a large maze to be known.
        if (const auto made = method.repeats ? std::nullopt : trials.attempt({4, 4}, 0);
            made && made->idle) {
            continue;
        }
        JudgedPart tried = tryPart(trials);
        if (tried.result == Result::Passed) {
            return tried;
        }
        if (isFirst) {
            first = std::move(tried);
        }
    }
    return first;
}

StudentRun SwingLab::solve(const Maze& maze, std::uint32_t seed)
{
    Maze given = CellStates(maze).maze({0, 0}, maze.size().lastCell());
    given.placeLabEndpoints();
    std::optional<StudentRun> first;
    for (const LabMethod& method : m_solvers) {
        for (const Carver carver : {Carver::Skipped, Carver::Runs}) {
            auto made = solveWith(method, carver, given, seed);
            if (made && (!made->failure || made->costly)) {
                return std::move(*made);
            }
            first = first && !first->idle ? first : made;
        }
    }
    return attemptOrRefuse(first, maze.size());
}

StudentRun SwingLab::carve(Size size, std::uint32_t seed)
{
    std::optional<StudentRun> first;
    for (const LabMethod& method : m_generators) {
        auto made = carveWith(method, size, seed);
        if (made && (!made->failure || (isBacktrackerName(method.name) && !made->idle))) {
            return std::move(*made);
        }
        first = first ? first : made;
    }
    return attemptOrRefuse(first, size);
}

} // namespace clew
