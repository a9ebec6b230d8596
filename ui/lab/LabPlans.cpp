#include "ui/lab/LabPlans.h"

#include "maze/Words.h"

#include <algorithm>

namespace clew::ui {
namespace {

RunPlan playedRun(const LabRun& lab, Others others, const std::vector<std::string>& notes,
                  const std::shared_ptr<const Maze>& onScreen)
{
    StudentRun run = lab.run;
    run.others = std::move(others);
    if (!notes.empty()) {
        run.notes.clear();
    }
    for (const std::string& note : notes) {
        run.notes.push_back({note});
    }
    return studentPlan(lab.maze ? lab.maze : onScreen, std::move(run));
}

/// A verdict with nothing to play, beside the source.
RunPlan bareVerdict(const LabVerdict& verdict, const PartVerdict& part,
                    const std::shared_ptr<const Maze>& onScreen)
{
    const std::string name(nameOf(part.part));
    std::string text =
        part.verdict == Verdict::Passed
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

RunPlan planOf(const LabVerdict& verdict, const PartVerdict& part, int failure,
               const std::shared_ptr<const Maze>& onScreen)
{
    if (part.failures.empty()) {
        return part.example
                   ? playedRun(*part.example, {Others::Verdict::Right}, part.notes, onScreen)
                   : bareVerdict(verdict, part, onScreen);
    }
    const LabFailure& failed = part.failures[static_cast<std::size_t>(failure)];
    LabRun lab = failed.run ? *failed.run : LabRun();
    if (!failed.run) {
        lab.run.work = StudentRun::Work::Showing;
        lab.run.sources = verdict.sources;
        lab.run.errors = failed.drawing;
    }
    lab.run.failure = failed.failure;
    return playedRun(lab, {}, {}, onScreen);
}

RunPlan planOf(const LabVerdict& verdict, const LabRun& run,
               const std::shared_ptr<const Maze>& onScreen)
{
    const PartVerdict& part = *std::ranges::find(verdict.parts, run.part, &PartVerdict::part);
    Others others;
    if (!run.run.failure && !part.failures.empty() && part.failures.front().run) {
        others = {Others::Verdict::Wrong, part.failures.front().maze,
                  std::make_shared<const RunPlan>(planOf(verdict, part, 0, onScreen))};
    } else if (part.verdict == Verdict::Passed) {
        others.verdict = Others::Verdict::Right;
    }
    return playedRun(run, std::move(others), {}, onScreen);
}

} // namespace clew::ui
