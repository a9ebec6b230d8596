#include "ui/lab/LabPlans.h"

#include "maze/Words.h"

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
    const std::string name(part.name);
    std::string text =
        part.result == Result::Passed
            ? "This part, \"" + name + "\", is right. It has no steps to play."
            : "You have not written the " + name + " yet. When you have, save it and press F5.";
    for (const std::string& note : part.notes) {
        text += ' ' + note;
    }
    RunPlan plan = stillPlan(onScreen);
    plan.narration = {.title = "My " + name, .description = text};
    plan.authored =
        Authored{.maze = onScreen,
                 .evidence = std::make_shared<const Evidence>(Evidence{verdict.sources}),
                 .verdict = text};
    return plan;
}

} // namespace

RunPlan planOf(const Verdict& verdict, const JudgedPart& part, int failure,
               const std::shared_ptr<const Maze>& onScreen)
{
    if (part.failures.empty()) {
        return part.example
                   ? playedRun(*part.example, {Others::Result::Right}, part.notes, onScreen)
                   : bareVerdict(verdict, part, onScreen);
    }
    const Failure& failed = part.failures[static_cast<std::size_t>(failure)];
    StudentRun lab = failed.run ? *failed.run : StudentRun();
    if (!failed.run) {
        lab.work = StudentRun::Work::Showing;
        lab.sources = verdict.sources;
        lab.errors = failed.drawing;
    }
    lab.failure = failed;
    return playedRun(lab, {}, {}, onScreen);
}

RunPlan planOf(const Verdict& verdict, std::string_view name, const StudentRun& run,
               const std::shared_ptr<const Maze>& onScreen)
{
    const JudgedPart& part = *verdict.part(name);
    Others others;
    if (!run.failure && !part.failures.empty() && part.failures.front().run) {
        others = {Others::Result::Wrong, part.failures.front().maze,
                  std::make_shared<const RunPlan>(planOf(verdict, part, 0, onScreen))};
    } else if (part.result == Result::Passed) {
        others.result = Others::Result::Right;
    }
    return playedRun(run, std::move(others), {}, onScreen);
}

} // namespace clew::ui
