#include "ui/lab/LabPlans.h"

#include "maze/Words.h"
#include "render/Colours.h"

#include <algorithm>

namespace clew::ui {
namespace {

RunPlan playedRun(StudentRun run, Others others, const std::vector<std::string>& notes,
                  const std::shared_ptr<const Maze>& onScreen)
{
    run.others = std::move(others);
    if (!notes.empty()) {
        run.notes.clear();
    }
    for (const std::string& note : notes) {
        run.notes.push_back({note});
    }
    const auto maze = run.maze ? run.maze : onScreen;
    return studentPlan(maze, std::move(run));
}

/// A verdict with nothing to play, beside the source.
RunPlan bareVerdict(const Verdict& verdict, const JudgedPart& part,
                    const std::shared_ptr<const Maze>& onScreen)
{
    const std::string& name = part.name;
    std::string text = part.result == Result::Review ? part.review
                       : part.result == Result::Passed
                           ? "This part is correct. It has no steps to play."
                           : "When you have written it, save the file. Clew then checks it.";
    for (const std::string& note : part.notes) {
        text += ' ' + note;
    }
    RunPlan plan = stillPlan(onScreen);
    plan.narration = {.title = "My " + name, .description = text};
    StudentRun run;
    run.sources = verdict.sources;
    plan.authored = Authored{.maze = onScreen,
                             .evidence = std::make_shared<const StudentRun>(std::move(run)),
                             .verdict = text};
    return plan;
}

} // namespace

RunPlan planOf(const Verdict& verdict, const JudgedPart& part, int failure,
               const std::shared_ptr<const Maze>& onScreen)
{
    if (part.failures.empty()) {
        return part.example && part.result == Result::Passed
                   ? playedRun(*part.example, {Others::Result::Right}, part.notes, onScreen)
                   : bareVerdict(verdict, part, onScreen);
    }
    const Failure& failed = part.failures[static_cast<std::size_t>(failure)];
    StudentRun lab = failed.run ? *failed.run : StudentRun();
    if (!failed.run) {
        lab.work = StudentRun::Work::Showing;
        lab.sources = verdict.sources;
        lab.errors = failed.drawing + failed.errors;
    }
    lab.failure = failed;
    return playedRun(lab, {}, {}, onScreen);
}

RunPlan planOf(const JudgedPart& part, const StudentRun& run,
               const std::shared_ptr<const Maze>& onScreen)
{
    Others others;
    if (!run.failure && !part.failures.empty()) {
        others = {Others::Result::Wrong, part.failures.front().maze};
    } else if (part.result == Result::Passed) {
        others.result = Others::Result::Right;
    }
    return playedRun(run, std::move(others), {}, onScreen);
}

std::shared_ptr<const StudentRun> runOf(const RunPlan& plan)
{
    // A plan's Evidence is always a StudentRun, a type that RunPlan's lower layer cannot use.
    return plan.authored ? std::static_pointer_cast<const StudentRun>(plan.authored->evidence)
                         : nullptr;
}

std::uint32_t colourOfResult(Result result)
{
    constexpr QRgb grey = 0xFF909090;
    const Colours& colours = Colours::of();
    return result == Result::Passed   ? colours.stroke(Mark::Path)
           : result == Result::Failed ? colours.goal
           : result == Result::Review ? colours.current
                                      : grey;
}

} // namespace clew::ui
