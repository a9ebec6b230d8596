#include "check/labs/CheckLab.h"

#include "check/cause/Decision.h"
#include "check/cause/EditSearch.h"
#include "check/labs/CopyChoice.h"
#include "check/watch/Tape.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace clew {
namespace {

const Course& courseOf(Lab lab)
{
    return lab == Lab::Swing ? swingCourse() : terminalCourse();
}

} // namespace

class LabChecker::State {
public:
    explicit State(std::optional<double> seconds) : m_seconds(seconds) {}

    /// Every call from outside begins with this.
    void listenTo(const Progress& progress)
    {
        m_progress = progress;
        m_share = 0;
    }

    Verdict check(const std::string& path)
    {
        m_lab.reset();
        Submission submission(path, partOf(m_progress, 0, 0));
        if (!m_jvm) {
            // How long a lab takes is not known, so progress grows slowly and never ends.
            m_jvm.emplace(m_seconds,
                          [this](double /*share*/) { m_progress(m_share += (1 - m_share) / 150); });
        }
        m_jvm->setPatience(Jvm::Patience::Full);
        try {
            const std::vector<Submission::Copy> copies = submission.copies(*m_jvm);
            ChosenCopy chosen = chooseCopy(
                copies, [&](const Submission::Copy& copy) { return judgeCopy(submission, copy); });
            // Later calls use the copy that was compiled last.
            if (m_files.front().name != chosen.verdict.file) {
                judgeCopy(submission, *chosen.copy);
            }
            return std::move(chosen.verdict);
        } catch (const NeedsReview& trouble) {
            const Course& course = courseOf(submission.likeliestLab());
            Verdict verdict{std::string(course.name), "",
                            everyPart(course, partForReview("", trouble.what()))};
            awardPoints(verdict, course.rubric);
            return verdict;
        }
    }

    /// Runs an action on the lab with line recording on. Nothing if the lab cannot be run.
    std::optional<StudentRun>
    recordingLines(Jvm::Patience patience,
                   const std::function<std::optional<StudentRun>(CourseLab&)>& action)
    {
        if (!m_lab) {
            return std::nullopt;
        }
        m_jvm->setPatience(patience);
        m_jvm->compile(m_files, m_className, "clew.lines.LinePass");
        const auto record = [&](LineWindow window) {
            m_jvm->tellPass(fmt::format("{}\t{}", window.from, window.to));
            return action(*m_lab);
        };
        auto run = record({});
        if (const auto later = run && run->tape ? run->tape->windowFor(*run) : std::nullopt) {
            run = record(*later);
        }
        if (const auto tape = run ? std::exchange(run->tape, nullptr) : nullptr) {
            run->lines = traceOf(*tape, *run);
        }
        return run;
    }

    std::optional<StudentRun> retry(std::string_view part, StudentRun::Trial trial)
    {
        const auto trials = m_lab ? m_lab->trialsOf(part) : std::nullopt;
        return trials ? trials->attempt(trial.size, trial.number) : std::nullopt;
    }

    std::optional<Cause> causeByEdits(const Verdict& verdict, const JudgedPart& part)
    {
        const auto trials = m_lab ? m_lab->trialsOf(part.name) : std::nullopt;
        if (!trials) {
            return std::nullopt;
        }
        EditSearch search{
            .files = m_files, .className = m_className, .roots = {"<init>"}, .trials = *trials};
        for (const auto& [name, methods] : m_lab->methodsOfParts()) {
            auto& list = name == part.name ? search.roots : search.stops;
            list.insert(list.end(), methods.begin(), methods.end());
        }
        search.check = [&](std::span<const JavaFile> edited) {
            using enum EditSearch::Check;
            const JavaProgram program = m_jvm->compile(edited, m_className);
            const Verdict after{.parts = program.compileFault
                                             ? verdict.parts
                                             : m_course->open(*m_jvm, program)->judge()};
            const auto isHarmed = [&](const JudgedPart& other) {
                return other.result == Result::Passed &&
                       after.part(other.name)->result != Result::Passed;
            };
            return isHarmed(*verdict.part("generator"))              ? BreaksTheGenerator
                   : after.part(part.name)->result != Result::Passed ? Fails
                   : std::ranges::any_of(verdict.parts, isHarmed)    ? HarmsAnotherPart
                                                                     : Passes;
        };
        return searchEdits(*m_jvm, search, part);
    }

private:
    Verdict judgeCopy(Submission& submission, const Submission::Copy& copy)
    {
        const Course& course = *copy.course;
        m_lab.reset();
        m_className = copy.className;
        m_course = copy.course;
        Verdict verdict{std::string(course.name), copy.file->name};
        try {
            compile(submission, copy);
            if (m_program.compileFault) {
                const Failure& error = *m_program.compileFault;
                verdict.parts = everyPart(
                    course, m_program.doubt.empty()
                                ? JudgedPart{.result = Result::Failed, .failures = {error}}
                                : partForReview("", fmt::format("{}{} {}", placeOf(error),
                                                                error.message, m_program.doubt)));
            } else {
                requireCells(course, copy);
                m_lab = course.open(*m_jvm, m_program);
                verdict.parts = m_lab->judge();
            }
        } catch (const NeedsReview& trouble) {
            m_lab.reset();
            verdict.parts = everyPart(course, partForReview("", trouble.what()));
        }
        std::vector<SourceFile> sources;
        std::ranges::transform(m_files, std::back_inserter(sources), &JavaFile::source);
        verdict.sources = std::make_shared<const std::vector<SourceFile>>(std::move(sources));
        awardPoints(verdict, course.rubric);
        return verdict;
    }

    /// An error in a file that the lab does not need costs no points. If nothing compiles, the
    /// errors that are shown are those of the lab and the files that it uses.
    void compile(Submission& submission, const Submission::Copy& copy)
    {
        using enum Submission::Reach;
        std::optional<JavaProgram> needed;
        std::vector<JavaFile> neededFiles;
        m_files.clear();
        for (const auto reach : {WithMain, Needed, Cautious}) {
            std::vector<JavaFile> files = submission.filesToCompile(copy, reach, *m_jvm);
            if (!std::ranges::equal(files, m_files, {}, &JavaFile::name, &JavaFile::name)) {
                m_files = std::move(files);
                m_program = m_jvm->compile(m_files, m_className);
            }
            if (!m_program.compileFault) {
                return;
            }
            if (reach == Needed) {
                needed = m_program;
                neededFiles = m_files;
            }
        }
        m_program = *needed;
        m_files = neededFiles;
    }

    void requireCells(const Course& course, const Submission::Copy& copy) const
    {
        if (m_program.hasGrid) {
            return;
        }
        if (std::ranges::any_of(course.methods,
                                [&](auto name) { return m_program.method(name) == nullptr; })) {
            throw NoLab(fmt::format("there is no lab here: {} is another program of the same name",
                                    copy.file->name));
        }
        throw NeedsReview(fmt::format("{} keeps its maze in something other than a two-dimensional "
                                      "array of cells, so Clew cannot give it a maze.",
                                      copy.file->name));
    }

    std::optional<double> m_seconds;
    Progress m_progress = ignoreProgress;
    double m_share = 0;
    std::optional<Jvm> m_jvm;
    std::vector<JavaFile> m_files;
    std::string m_className;
    const Course* m_course = nullptr;
    JavaProgram m_program;
    std::unique_ptr<CourseLab> m_lab; ///< Null if it does not compile, or cannot be run.
};

LabChecker::LabChecker(std::optional<double> seconds) : m_state(std::make_unique<State>(seconds)) {}

LabChecker::~LabChecker() = default;

Verdict LabChecker::check(const std::string& path, const Progress& progress)
{
    m_state->listenTo(progress);
    return m_state->check(path);
}

void LabChecker::findCauses(Verdict& verdict, const Progress& progress)
{
    for (JudgedPart& part : verdict.parts) {
        if (part.failures.empty() || !part.failures.front().run) {
            continue;
        }
        Failure& failure = part.failures.front();
        try {
            m_state->listenTo(progress);
            failure.cause = m_state->causeByEdits(verdict, part);
        } catch (const NeedsReview&) {
            // The mark does not change, and the recorded lines may still show a cause.
            failure.cause.reset();
        }
        const StudentRun run = withLines(part.name, *failure.run, progress);
        if (!failure.cause) {
            failure.cause = likelyCause(run);
        } else if (const std::string seen =
                       whatHappenedAt(run, {failure.cause->file, failure.cause->line});
                   !seen.empty()) {
            failure.cause->hint.insert(0, seen + ' ');
        }
        failure.run = std::make_shared<const StudentRun>(run);
    }
}

StudentRun LabChecker::withLines(std::string_view part, const StudentRun& run,
                                 const Progress& progress)
{
    m_state->listenTo(progress);
    if (!run.trial || run.lines) {
        return run;
    }
    // A short limit is tried first, because the first turns of an endless loop are enough.
    const auto attempt = [&](CourseLab& lab) {
        const auto trials = lab.trialsOf(part);
        return trials ? trials->attempt(run.trial->size, run.trial->number) : std::nullopt;
    };
    const auto outcomeOf = [](const StudentRun& one) {
        return !one.failure ? std::nullopt
                            : std::optional(isEndless(one.failure->fault) ? Fault::Timeout
                                                                          : one.failure->fault);
    };
    StudentRun result = run;
    for (const auto patience : {Jvm::Patience::Short, Jvm::Patience::Full}) {
        std::optional<StudentRun> again;
        try {
            again = m_state->recordingLines(patience, attempt);
        } catch (const NeedsReview&) {
            break; // The run can still be shown, without its lines.
        }
        if (again && again->steps == run.steps && outcomeOf(*again) == outcomeOf(run)) {
            result.lines = again->lines;
            break;
        }
    }
    return result;
}

StudentRun LabChecker::run(std::string_view part, const Maze& maze, std::uint32_t seed,
                           const Progress& progress)
{
    requireSquare(maze, "labs");
    constexpr std::int64_t mostCells = 90'000;
    if (maze.size().cells() > mostCells) {
        throw Error("a lab can be run on a maze of at most 90,000 cells, such as 300 x 300");
    }
    m_state->listenTo(progress);
    auto made = m_state->recordingLines(Jvm::Patience::Full,
                                        [&](CourseLab& lab) { return lab.run(part, maze, seed); });
    if (!made) {
        throw Error(fmt::format("this lab has nothing that can run on a maze of {}",
                                toString(maze.size())));
    }
    return std::move(*made);
}

std::string_view nameOf(Lab lab)
{
    return courseOf(lab).name;
}

std::vector<Worth> rubricOf(Lab lab)
{
    return courseOf(lab).rubric;
}

std::optional<StudentRun> LabChecker::retry(std::string_view part, StudentRun::Trial trial,
                                            const Progress& progress)
{
    m_state->listenTo(progress);
    return m_state->retry(part, trial);
}

Verdict checkLab(const std::string& path, const LabOptions& options, const Progress& progress)
{
    LabChecker checker(options.seconds);
    Verdict verdict = checker.check(path, partOf(progress, 0, 0.8));
    if (options.findsCause) {
        checker.findCauses(verdict, partOf(progress, 0.8, 1));
    }
    return verdict;
}

std::optional<Lab> labIn(const std::string& path)
{
    try {
        return Submission(path, ignoreProgress).likeliestLab();
    } catch (const Error&) {
        return std::nullopt;
    }
}

} // namespace clew
