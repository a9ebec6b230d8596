#include "check/watch/CheckedWork.h"

#include "check/assignment/BlockMazes.h"
#include "check/assignment/CourseMazes.h"
#include "check/cause/Decision.h"
#include "check/run/java/JavaProgram.h"
#include "check/verdict/Trials.h"

#include <algorithm>

namespace clew {

CheckedWork::CheckedWork(const std::string& folder, const Assignment& assignment,
                         std::optional<double> seconds, const Progress& progress)
    : m_copy(folder, assignment, seconds, partOf(progress, 0, 0.1)),
      m_verdict{assignment.name, m_copy.mainFile(), {}, m_copy.sources()}
{
    if (const auto& fault = m_copy.buildFault()) {
        // That depends on this computer's encoding, and not on the student's work.
        const bool isEncoding = fault->errors.find("unmappable character") != std::string::npos;
        for (const Worth& worth : assignment.rubric) {
            m_verdict.parts.push_back(
                {.name = worth.part,
                 .result = isEncoding ? Result::Review : Result::Failed,
                 .review = isEncoding ? "A source file is not in the encoding that javac "
                                        "expects. Name it with -encoding in the build command."
                                      : "",
                 .failures = {*fault}});
        }
    } else {
        m_check.emplace(m_copy, assignment, partOf(progress, 0.1, 0.8));
        m_verdict.parts = m_check->parts(partOf(progress, 0.8, 0.9));
        addSteps(m_verdict, partOf(progress, 0.9, 1));
        for (JudgedPart& part : m_verdict.parts) {
            if (!assignment.isConfirmed && part.result == Result::Failed &&
                (part.failures.empty() || part.failures.front().fault != Fault::Compile)) {
                part.result = Result::Review;
                part.review =
                    "The program fails, but the assignment is a draft that Clew is not "
                    "sure of. If it describes your lab, remove its line confirmed = false.";
            }
        }
    }
    awardPoints(m_verdict, assignment.rubric);
}

StudentRun CheckedWork::runOn(const Maze& maze, const Progress& progress) const
{
    if (const auto& fault = m_copy.buildFault()) {
        throw Error(placeOf(*fault) + fault->message);
    }
    return m_check->runOn(fittedTo(m_check->assignment(), maze), progress);
}

Watcher& CheckedWork::watcher(const Progress& progress)
{
    m_progress = partOf(progress, 0.5, 0.5);
    const Progress latest = [this](double share) { m_progress(share); };
    for (const auto make : {pythonWatcher, javaWatcher}) {
        try {
            m_watcher = m_watcher ? std::move(m_watcher) : make(m_copy, latest);
        } catch (const NoJdk& missing) {
            throw NeedsReview(std::string("Clew could not watch the program: ") + missing.what() +
                              '.');
        }
    }
    if (!m_watcher) {
        throw NeedsReview("Clew can watch the steps of Python and Java programs only.");
    }
    return *m_watcher;
}

void CheckedWork::addSteps(Verdict& verdict, const Progress& progress)
{
    if (std::ranges::count(m_check->assignment().rubric, "steps", &Worth::part) == 0) {
        return;
    }
    const JudgedPart route = verdict.parts.front();
    if (!route.failures.empty() && route.failures.front().fault == Fault::Compile) {
        verdict.parts.push_back(
            {.name = "steps", .result = route.result, .failures = route.failures});
        return;
    }
    try {
        verdict.parts.push_back(
            route.result == Result::Review
                ? partForReview("steps", route.review)
                : m_steps.emplace(watcher(progress), *m_check, verdict.sources).judge());
    } catch (const NeedsReview& problem) {
        verdict.parts.push_back(partForReview("steps", problem.what()));
    }
}

std::shared_ptr<WatchedRun> CheckedWork::watch(const StudentRun& run)
{
    return std::make_shared<WatchedRun>(*m_watcher, run, m_steps ? m_steps->followed() : "");
}

StudentRun CheckedWork::withLines(const StudentRun& run, const Progress& progress)
{
    try {
        if (m_check && run.maze && !run.lines) {
            watcher(progress);
            return watch(run)->playing();
        }
    } catch (const NeedsReview&) {
        return run;
    }
    return run;
}

EditTrial CheckedWork::trialOf(const std::string& part, const Maze& failedOn)
{
    const auto answers = [this](const Maze& maze, const Printed& printed, bool mustBeShortest) {
        // An edit that marks extra cells may also cover a route, but it is not a fix.
        constexpr int floorOfSmallMaze = 30;
        const JudgedAnswer judged = m_check->judge(maze, printed);
        const bool marksMore = m_check->showsDeadEnds()
                                   ? judged.marksAll && maze.floorCells() > floorOfSmallMaze
                                   : judged.hasDeadEnds;
        return !judged.failure && !marksMore && !(mustBeShortest && judged.detour);
    };
    const auto belongs = [&](const Maze& maze) {
        return part == "steps" || shortestRouteIn(maze).empty() == (part == "no-route");
    };
    EditTrial trial;
    for (const Maze& maze : m_check->mazes()) {
        if (belongs(maze)) {
            trial.mazes.push_back(&maze);
        }
    }
    const bool shortest = m_check->assignment().answer.shortest;
    std::vector<const Maze*> rest;
    for (const auto& [maze, printed, judged] : m_check->tried()) {
        if (answers(maze, printed, shortest) &&
            (!belongs(maze) || (shortest && part != "shortest" && hasLoop(maze)))) {
            rest.push_back(&maze);
        }
    }
    std::ranges::stable_sort(trial.mazes, {},
                             [](const Maze* maze) { return maze->size().cells(); });
    trial.mazes.insert(trial.mazes.begin(), &failedOn);
    trial.steps = part == "steps" ? m_steps->kind() : std::nullopt;
    const bool mustBeShortest = part == "shortest" || (part == "steps" && m_steps->wantsShortest());
    trial.answers = [=](const Maze& maze, const Printed& printed) {
        return answers(maze, printed, mustBeShortest);
    };
    trial.passes = [this, part, isRight = trial.answers](const Maze& maze) {
        return isRight(maze, m_watcher->run(maze)) && (part != "steps" || m_steps->areRight(maze));
    };
    trial.keepsTheRest = [this, rest, answers, shortest] {
        return std::ranges::all_of(rest, [&](const Maze* maze) {
            return answers(*maze, m_watcher->run(*maze), shortest);
        });
    };
    return trial;
}

void CheckedWork::findCauses(Verdict& verdict, const Progress& progress)
{
    // Parts often share a mistake, and a student fixes one at a time.
    for (JudgedPart& part : verdict.parts) {
        if (part.failures.empty() || !part.failures.front().run) {
            continue;
        }
        Failure& failure = part.failures.front();
        try {
            Watcher& inside = watcher(progress);
            const auto watched = watch(*failure.run);
            const StudentRun clue = watched->forCause(part.name == "shortest");
            const EditTrial trial = trialOf(part.name, *clue.maze);
            // If the program passes when it is watched, no edit can be proved to fix it.
            auto cause = trial.passes(*clue.maze) ? std::nullopt : inside.causeByEdits(clue, trial);
            if (cause) {
                const std::string seen = whatHappenedAt(clue, {cause->file, cause->line});
                cause->hint = seen + (seen.empty() || cause->hint.empty() ? "" : " ") + cause->hint;
                cause->hint =
                    cause->hint.empty() ? "Read this line again, word by word." : cause->hint;
            }
            // In a review, the program may have no fault at all. So show only a proven cause.
            if (part.result == Result::Failed || (cause && cause->proven)) {
                failure.cause = cause ? cause : likelyCause(clue);
            }
            if (failure.cause && !failure.cause->proven && clue.failure &&
                clue.failure->message != failure.message) {
                failure.cause->hint += ' ' + clue.failure->message; // The fault in its steps.
            }
            failure.run = std::make_shared<const StudentRun>(watched->playing());
        } catch (const NeedsReview&) {
            return; // The mark is still valid without a cause.
        }
        if (failure.cause || part.result == Result::Review) {
            return;
        }
    }
}

} // namespace clew
