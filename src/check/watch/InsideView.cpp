#include "check/watch/InsideView.h"

#include "check/assignment/CourseMazes.h"
#include "check/cause/Decision.h"
#include "check/run/java/JavaProgram.h"
#include "check/verdict/Trials.h"

#include <algorithm>

namespace clew {

InsideView::InsideView(const WorkingCopy& copy, const AssignmentCheck& check)
    : m_copy(copy), m_check(check)
{
}

Watcher& InsideView::watcher(const Progress& progress)
{
    m_progress = partOf(progress, 0.5, 0.5);
    const Progress latest = [this](double share) { m_progress(share); };
    for (const auto make : {pythonWatcher, javaWatcher}) {
        try {
            m_watcher = m_watcher ? std::move(m_watcher) : make(m_copy, latest);
        } catch (const NoJdk& lack) {
            throw NeedsReview(std::string("Clew could not watch the program: ") + lack.what() +
                              '.');
        }
    }
    if (!m_watcher) {
        throw NeedsReview("Clew can watch the steps of Python and Java programs only.");
    }
    return *m_watcher;
}

void InsideView::addSteps(Verdict& verdict, const Progress& progress)
{
    if (std::ranges::count(m_check.assignment().rubric, "steps", &Worth::part) == 0) {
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
                : m_steps.emplace(watcher(progress), m_check, verdict.sources).judge());
    } catch (const NeedsReview& trouble) {
        verdict.parts.push_back(partForReview("steps", trouble.what()));
    }
}

std::shared_ptr<WatchedRun> InsideView::watch(const StudentRun& run)
{
    return std::make_shared<WatchedRun>(*m_watcher, run, m_steps ? m_steps->followed() : "");
}

StudentRun InsideView::withLines(const StudentRun& run, const Progress& progress)
{
    try {
        if (run.maze && !run.lines) {
            watcher(progress);
            return watch(run)->playing();
        }
    } catch (const NeedsReview&) {
        return run;
    }
    return run;
}

EditTrial InsideView::trialOf(const std::string& part, const Maze& failedOn)
{
    const Assignment& assignment = m_check.assignment();
    const auto answers = [this](const Maze& maze, const Printed& printed, bool mustBeShortest) {
        const JudgedAnswer judged = m_check.judge(maze, printed);
        return !judged.failure && !(mustBeShortest && judged.detour);
    };
    EditTrial trial;
    std::vector<const Maze*> rest;
    for (const Maze& maze : m_check.mazes()) {
        const bool belongs =
            part == "steps" || shortestRouteIn(maze).empty() == (part == "no-route");
        if (belongs) {
            trial.mazes.push_back(&maze);
        }
        if (!belongs || (part != "shortest" && assignment.answer.shortest && hasLoop(maze))) {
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
    trial.passesTheRest = [this, rest, answers, shortest = assignment.answer.shortest] {
        return std::ranges::all_of(rest, [&](const Maze* maze) {
            return answers(*maze, m_watcher->run(*maze), shortest);
        });
    };
    return trial;
}

void InsideView::findCauses(Verdict& verdict, const Progress& progress)
{
    // Parts often share a mistake, and a student fixes one at a time.
    for (JudgedPart& part : verdict.parts) {
        if (part.result != Result::Failed || part.failures.empty() || !part.failures.front().run) {
            continue;
        }
        Failure& failure = part.failures.front();
        try {
            Watcher& inside = watcher(progress);
            const auto watched = watch(*failure.run);
            const StudentRun clue = watched->forCause(part.name == "shortest");
            const EditTrial trial = trialOf(part.name, *clue.maze);
            // If it only fails when it is not watched, then no edit can be shown to fix it.
            auto cause = trial.passes(*clue.maze) ? std::nullopt : inside.causeByEdits(clue, trial);
            if (cause) {
                const std::string seen = whatHappenedAt(clue, {cause->file, cause->line});
                cause->hint = seen + (seen.empty() || cause->hint.empty() ? "" : " ") + cause->hint;
                cause->hint =
                    cause->hint.empty() ? "Read this line again, word by word." : cause->hint;
            }
            failure.cause = cause ? cause : likelyCause(clue);
            failure.run = std::make_shared<const StudentRun>(watched->playing());
        } catch (const NeedsReview&) {
            return; // The mark stands without a cause.
        }
        if (failure.cause) {
            return;
        }
    }
}

} // namespace clew
