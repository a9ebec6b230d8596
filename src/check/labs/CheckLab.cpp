#include "check/labs/CheckLab.h"

#include "check/labs/swing/SwingLab.h"
#include "check/labs/terminal/TerminalLab.h"

#include "check/run/Locate.h"
#include "platform/FileNames.h"
#include "text/PlainText.h"

#include <fmt/core.h>

#include <algorithm>

namespace clew {
namespace {

std::vector<JudgedPart> tryEveryPart(const Submission& submission, Observer& observer)
{
    std::vector<JudgedPart> tried;
    const auto add = [&](JudgedPart part, double shareDone) {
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

std::vector<Worth> rubricOf(Lab lab)
{
    if (lab == Lab::Swing) {
        return {{"solver", 100, 0.5}, {"generator", 5, 0, true}};
    }
    return {{"generator", 30}, {"printout", 25}, {"solver", 25}, {"structures", 5}};
}

Verdict checkLab(const std::string& path, const LabOptions& options, const Progress& progress)
{
    const Submission submission(path, "", progress);
    Observer observer(options.seconds, progress);
    return checkLab(submission, observer);
}

Verdict checkLab(const Submission& submission, Observer& observer)
{
    observer.load(submission);
    const auto& compileFault = observer.compileFault();
    const std::vector<JudgedPart> tried =
        compileFault ? std::vector<JudgedPart>() : tryEveryPart(submission, observer);

    Verdict verdict{
        std::string(nameOf(submission.lab())), submission.main().name(), {}, observer.sources()};
    for (const Worth& worth : rubricOf(submission.lab())) {
        verdict.parts.push_back(compileFault
                                    ? JudgedPart{.name = worth.part,
                                                 .result = Result::Failed,
                                                 .failures = {*compileFault}}
                                    : *std::ranges::find(tried, worth.part, &JudgedPart::name));
    }
    awardPoints(verdict, rubricOf(submission.lab()));
    return verdict;
}

StudentRun runLab(const std::string& path, std::string_view part, const Maze& maze,
                  std::uint32_t seed, const Progress& progress)
{
    requireSquare(maze, "labs");
    constexpr std::int64_t mostCells = 90'000;
    if (maze.size().cells() > mostCells) {
        throw Error("a lab can be run on a maze of at most 90,000 cells, such as 300 x 300");
    }
    const Submission submission(path, "", progress);
    Observer observer({}, progress);
    observer.load(submission);
    StudentRun attempt;
    if (observer.compileFault()) {
        attempt =
            attemptWith(CellStates(maze).maze({0, 0}, maze.size().lastCell()), {}, observer, {});
        attempt.work = StudentRun::Work::Showing;
        attempt.failure = observer.compileFault();
    } else if (submission.lab() == Lab::Terminal) {
        attempt = TerminalLab(submission, observer).run(part, maze.size(), seed);
    } else if (SwingLab lab(submission, observer); part == "generator") {
        attempt = lab.carve(maze.size(), seed);
    } else {
        attempt = lab.solve(maze, seed);
    }
    return attempt;
}

std::optional<Lab> labIn(const std::string& path)
{
    try {
        return Submission(path, "", ignoreProgress).lab();
    } catch (const Error&) {
        return std::nullopt;
    }
}

bool pointToLab(Failure& failure, const Program& program, std::optional<Lab> onlyThis)
{
    if (pathFor(program, program.words.front()).stem() != "java") {
        return false;
    }
    const auto source = std::ranges::find_if(
        program.words, [](const std::string& word) { return word.ends_with(".java"); });
    const std::string folder =
        source == program.words.end()
            ? ""
            : platform::pathText(platform::nativePath(*source).parent_path());
    const auto lab = labIn(platform::pathText(pathFor(program, folder)));
    if (!lab || (onlyThis && lab != onlyThis)) {
        return false;
    }
    failure.message = fmt::format(
        "{} Its folder holds the {} lab. "
        "Clew checks that as it stands, with no change to your code: run \"clew check lab {}\".",
        failure.fault == Fault::Compile ? failure.message
                                        : "Your program printed nothing that this check can judge.",
        lab == Lab::Swing ? "Swing" : "terminal",
        plainLine(joinCommand({folder.empty() ? "." : folder})));
    return true;
}

void requireJdk()
{
    findJdks(QProcessEnvironment::systemEnvironment());
}

} // namespace clew
