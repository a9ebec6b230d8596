#include "check/watch/Watcher.h"

#include "check/cause/EditSearch.h"
#include "check/judge/Interpretation.h"
#include "check/run/Locate.h"
#include "platform/FileNames.h"
#include "text/PlainText.h"

#include <QScopeGuard>
#include <fmt/core.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace clew {
namespace {

constexpr const char* watchPass = "clew.lines.WatchPass";

/// Runs a program's main() in the JVM that the two labs use.
class JavaWatcher : public Watcher {
public:
    /// `main` is the index of the class, the source or the jar among the command's words.
    JavaWatcher(const WorkingCopy& copy, std::size_t main, const Progress& progress)
        : m_copy(copy), m_main(main), m_jvm(copy.limits().seconds, progress)
    {
        const Sources sources = copy.sources();
        for (const SourceFile& source : *sources) {
            m_files.emplace_back(source.name,
                                 source.name.ends_with(".java")
                                     ? fmt::format("{}\n", fmt::join(source.lines, "\n"))
                                     : "");
        }
        std::vector<JavaFile*> all;
        std::ranges::transform(m_files, std::back_inserter(all),
                               [](JavaFile& file) { return &file; });
        m_jvm.outline(all);
        keepNeededFiles(findMain());
    }

    Printed run(const Maze& maze) override { return watch(maze, {0, 0}, "").printed; }

    Watched watch(const Maze& maze, LineWindow window, const std::string& /*only*/) override
    {
        if (!m_isCompiled) {
            if (const auto fault = m_jvm.compile(m_files, m_class, watchPass).compileFault) {
                throw NeedsReview(fmt::format(
                    "Clew could not watch the program, since it does not compile by itself. {}{}",
                    placeOf(*fault), fault->message));
            }
            m_isCompiled = true;
        }
        m_jvm.setPatience(Jvm::Patience::Full);
        m_jvm.tellPass(fmt::format("{}\t{}", window.from, window.to));
        const Recording seen = record(maze);
        return {printedIn(seen), Tape(seen.extra)};
    }

    std::optional<Cause> causeByEdits(const StudentRun& clue, const EditTrial& trial) override
    {
        // searchEdits() asks for mazes by size and number, but it must get the assignment's mazes.
        const Size size = trial.mazes.front()->size();
        StudentRun failed = clue;
        failed.trial = {size, 0};
        JudgedPart part{.failures = {*clue.failure}};
        part.failures.front().run = std::make_shared<const StudentRun>(std::move(failed));
        const std::vector<JavaFile> files = m_files;
        EditSearch search{.files = files, .className = m_class, .roots = {"main"}};
        search.trials.attempt = [&](Size wanted, std::uint32_t number) {
            const std::size_t place = wanted == size ? number : trial.mazes.size() / 2 + number;
            const Maze& maze = *trial.mazes[place % trial.mazes.size()];
            StudentRun run;
            run.maze = std::make_shared<const Maze>(maze);
            run.work = StudentRun::Work::Showing;
            run.failure = seemsRight(maze, trial) ? std::nullopt
                                                  : std::optional(Failure{clue.failure->fault});
            return run;
        };
        const auto restore = qScopeGuard([&] {
            m_files = files;
            m_isCompiled = false;
        });
        search.check = [&](std::span<const JavaFile> edited) {
            using enum EditSearch::Check;
            m_files.assign(edited.begin(), edited.end());
            m_isCompiled = !m_jvm.compile(edited, m_class, watchPass).compileFault;
            const bool passes =
                m_isCompiled && std::ranges::all_of(trial.mazes, [&](const Maze* maze) {
                    return trial.passes(*maze);
                });
            return passes && trial.keepsTheRest() ? Passes : Fails;
        };
        return searchEdits(m_jvm, search, part);
    }

private:
    /// The file with the class that the command names, or else with any main().
    JavaFile& findMain()
    {
        const std::string& word = m_copy.program().words[m_main];
        JavaFile* found = nullptr;
        for (JavaFile& file : m_files) {
            for (const JavaOutline::Method& method : file.outline->methods) {
                const std::string& package = file.outline->package;
                const std::string name = (package.empty() ? "" : package + '.') + method.topClass;
                if (method.name == "main" && (!found || (name == word && m_class != word))) {
                    found = &file;
                    m_class = name;
                }
            }
        }
        if (!found || (m_class != word && !word.ends_with(".jar") && !word.ends_with(".java"))) {
            throw NeedsReview(
                fmt::format("Clew could not watch the program, since it found no source for {}.",
                            plainLine(word)));
        }
        return *found;
    }

    /// Empties the files that `main` does not use, since a unit test may need a missing library.
    /// They stay in the list, so that every file keeps its number.
    void keepNeededFiles(JavaFile& main)
    {
        std::vector<const JavaFile*> needed = {&main};
        std::set<std::string> declared(main.outline->classes.begin(), main.outline->classes.end());
        for (std::size_t next = 0; next < needed.size(); ++next) {
            for (const JavaFile& file : m_files) {
                const std::vector<std::string>& classes = file.outline->classes;
                if (std::ranges::any_of(classes,
                                        [&](const std::string& name) {
                                            return needed[next]->outline->words.contains(name);
                                        }) &&
                    std::ranges::none_of(classes, [&](const std::string& name) {
                        return declared.contains(name);
                    })) {
                    needed.push_back(&file);
                    declared.insert(classes.begin(), classes.end());
                }
            }
        }
        for (JavaFile& file : m_files) {
            file.text.resize(std::ranges::count(needed, &file) > 0 ? file.text.size() : 0);
        }
    }

    Recording record(const Maze& maze)
    {
        const auto [words, input] = m_copy.prepare(maze, m_copy.program().words);
        m_jvm.start(1, maze.size(), input, platform::pathText(folderOf(m_copy.program())));
        return m_jvm.run({.method = "main",
                          .arguments = {words.begin() + std::ptrdiff_t(m_main) + 1, words.end()}});
    }

    Printed printedIn(const Recording& seen) const
    {
        Printed printed{.ending = {.limits = m_copy.limits()}};
        for (const Recording::Event& event : seen.events) {
            printed.output += event.text;
        }
        if (seen.end == Recording::End::Threw) {
            printed.ending.status = 1;
            printed.ending.errors = "Exception in thread \"main\" " + plainLine(seen.detail);
        } else if (seen.end != Recording::End::Returned) {
            printed.ending.way = Termination::Way::TimedOut;
        }
        return m_copy.withAnswer(std::move(printed), m_jvm.workFolder());
    }

    /// A quick test of the edit that is switched on. No Tape is written then, so the steps come
    /// from the Recording, as for a lab.
    bool seemsRight(const Maze& maze, const EditTrial& trial)
    {
        const Recording seen = record(maze);
        bool isRight = trial.answers(maze, printedIn(seen));
        if (isRight && trial.steps) {
            Task task(maze, *trial.steps);
            Examiner examiner(task);
            for (const PlacedStep& step : interpret(seen, frontierOf(seen, maze), task).steps) {
                examiner.take(step);
            }
            isRight = !examiner.finishAfter(std::nullopt, nullptr).failure;
        }
        return isRight;
    }

    const WorkingCopy& m_copy;
    std::size_t m_main;
    Jvm m_jvm;
    std::vector<JavaFile> m_files;
    std::string m_class;
    bool m_isCompiled = false; ///< The JVM has m_files compiled with watchPass.
};

} // namespace

std::unique_ptr<Watcher> javaWatcher(const WorkingCopy& copy, const Progress& progress)
{
    const std::vector<std::string>& words = copy.program().words;
    const std::set<std::string_view> takeValues = {
        "-cp", "-classpath", "--class-path", "-p", "--module-path", "--add-modules", "--source"};
    for (std::size_t at = 1;
         at < words.size() && platform::nativePath(words.front()).stem() == "java"; ++at) {
        if (!words[at].starts_with('-') && !takeValues.contains(words[at - 1])) {
            return std::make_unique<JavaWatcher>(copy, at, progress);
        }
    }
    return nullptr;
}

} // namespace clew
