#include "check/lab/CheckLab.h"

#include "check/lab/SwingLab.h"
#include "check/lab/TerminalLab.h"

#include <algorithm>

namespace clew {
namespace {

struct PartWorth {
    Lab lab;
    LabPart part;
    int points;
    int pointsOnceMoved = 0; ///< For a part that fails after at least one right move.
    bool isExtraCredit = false;
};

constexpr auto markScheme = std::to_array<PartWorth>({
    {Lab::Swing, LabPart::Solver, 100, 50},
    {Lab::Swing, LabPart::Generator, 5, 0, true},
    {Lab::Terminal, LabPart::Generator, 30},
    {Lab::Terminal, LabPart::Printout, 25},
    {Lab::Terminal, LabPart::Solver, 25},
    {Lab::Terminal, LabPart::Structures, 5},
});

std::vector<TriedPart> tryEveryPart(const Submission& submission, Observer& observer)
{
    std::vector<TriedPart> tried;
    const auto add = [&](TriedPart part, double shareDone) {
        tried.push_back(std::move(part));
        observer.setShareDone(shareDone);
    };
    observer.setShareDone(0.6);
    if (submission.lab() == Lab::Swing) {
        SwingLab lab(submission, observer);
        add(lab.solver(), 0.9);
        add(lab.generator(), 1);
    } else {
        TerminalLab lab(submission, observer);
        add(lab.generator(), 0.7);
        add(lab.solver(), 0.85);
        add(lab.printout(), 1);
        add(lab.structures(), 1);
    }
    return tried;
}

} // namespace

std::string_view nameOf(Lab lab)
{
    return lab == Lab::Swing ? "swing" : "terminal";
}

std::string_view nameOf(LabPart part)
{
    constexpr std::array names = {"generator", "printout", "solver", "structures"};
    return names.at(static_cast<std::size_t>(part));
}

std::string_view nameOf(Verdict verdict)
{
    constexpr std::array names = {"passed", "failed", "not-attempted"};
    return names.at(static_cast<std::size_t>(verdict));
}

int LabVerdict::points() const
{
    int sum = 0;
    for (const PartVerdict& part : parts) {
        sum += part.points;
    }
    return sum;
}

int LabVerdict::outOf() const
{
    int sum = 0;
    for (const PartVerdict& part : parts) {
        sum += part.isExtraCredit ? 0 : part.outOf;
    }
    return sum;
}

bool LabVerdict::passed() const
{
    return std::ranges::all_of(parts, [](const PartVerdict& part) {
        return part.isExtraCredit || part.verdict == Verdict::Passed;
    });
}

LabVerdict checkLab(const std::string& path, const LabOptions& options, const Progress& progress)
{
    const Submission submission(path, options.mainFile, progress);
    Observer observer(options.seconds, progress);
    return checkLab(submission, observer);
}

LabVerdict checkLab(const Submission& submission, Observer& observer)
{
    observer.load(submission);
    const auto& compileFault = observer.compileFault();
    const std::vector<TriedPart> tried =
        compileFault ? std::vector<TriedPart>() : tryEveryPart(submission, observer);

    LabVerdict verdict{submission.lab(), submission.main().name(), {}, observer.sources()};
    for (const PartWorth& worth : markScheme) {
        if (worth.lab != verdict.lab) {
            continue;
        }
        const auto found = std::ranges::find(tried, worth.part,
                                             [](const TriedPart& one) { return one.verdict.part; });
        PartVerdict& part = verdict.parts.emplace_back();
        if (found != tried.end()) {
            part = found->verdict;
            part.points = part.verdict == Verdict::Passed ? worth.points
                          : found->moved                  ? worth.pointsOnceMoved
                                                          : 0;
        } else {
            part = {.part = worth.part,
                    .verdict = Verdict::Failed,
                    .failures = {labFailureOf(*compileFault, *verdict.sources)}};
        }
        part.outOf = worth.points;
        part.isExtraCredit = worth.isExtraCredit;
    }
    return verdict;
}

LabRun runLab(const std::string& path, LabPart part, const Maze& maze, std::uint32_t seed,
              const LabOptions& options, const Progress& progress)
{
    constexpr std::int64_t mostCells = 90'000;
    if (maze.size().cells() > mostCells) {
        throw Error("a lab can be run on a maze of at most 90,000 cells, such as 300 x 300");
    }
    const Submission submission(path, options.mainFile, progress);
    Observer observer(options.seconds, progress);
    observer.load(submission);
    Attempt attempt;
    if (observer.compileFault()) {
        attempt =
            attemptWith(CellStates(maze).maze({0, 0}, maze.size().lastCell()), {}, observer, {});
        attempt.run.work = StudentRun::Work::Showing;
        attempt.run.failure = observer.compileFault();
    } else if (submission.lab() == Lab::Terminal) {
        attempt = TerminalLab(submission, observer).run(part, maze.size(), seed);
    } else if (SwingLab lab(submission, observer); part == LabPart::Generator) {
        attempt = lab.carve(maze.size(), seed);
    } else {
        attempt = lab.solve(maze, seed);
    }
    return {submission.lab(), part, attempt.maze, std::move(attempt.run)};
}

std::optional<Lab> labIn(const std::string& path)
{
    try {
        return Submission(path, "", ignoreProgress).lab();
    } catch (const Error&) {
        return std::nullopt;
    }
}

void requireJdk()
{
    findJdks(QProcessEnvironment::systemEnvironment());
}

} // namespace clew
