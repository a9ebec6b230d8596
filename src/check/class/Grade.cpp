#include "check/class/Grade.h"

#include "check/assignment/CheckAssignment.h"
#include "check/class/Feedback.h"
#include "check/class/Parallel.h"
#include "check/class/Work.h"
#include "maze/Words.h"
#include "platform/FileNames.h"
#include "text/PlainText.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

namespace clew {
namespace {

Verdict withoutRuns(Verdict verdict)
{
    verdict.sources.reset();
    for (JudgedPart& part : verdict.parts) {
        part.example.reset();
        for (Failure& failure : part.failures) {
            failure.run.reset();
            if (failure.cause) {
                failure.cause->edit.clear(); // Students see this, so hide the answer.
            }
        }
    }
    return verdict;
}

Grade gradeOne(const Student& student, const Exam& exam, const Progress& progress)
{
    Grade grade{.student = student, .mazes = exam.mazes};
    try {
        const Gathered files = gather(student, exam.wanted, progress);
        grade.code = exam.mazes == 0 ? fingerprintOf(files.folder, exam.wanted) : "";
        const Verdict verdict = exam.check(files.folder, progress);
        const Failure* first = verdict.firstFailure();
        grade.verdict = withoutRuns(verdict);
        grade.review = verdict.review();
        if (student.mayLackFiles && first != nullptr && first->fault == Fault::Compile) {
            grade.review =
                "It does not compile alone, and other loose files in the class may belong "
                "to it. Put each student's files in a folder. " +
                first->message;
        }
        if (exam.drawsPictures && first != nullptr) {
            grade.picture = pictureOf(*first);
        }
        if (!grade.passed()) {
            requireScratchRoom();
        }
    } catch (const Cancelled&) {
        throw;
    } catch (const CommandNotFound&) {
        throw;
    } catch (const NoJdk&) {
        throw;
    } catch (const DiskFull&) {
        throw;
    } catch (const NoLab& missing) {
        grade.reason = capitalised(plainLine(missing.what())) + '.';
    } catch (const std::bad_alloc&) {
        grade.reason = grade.review = "There was not enough memory to check this.";
    } catch (const std::exception& error) {
        requireScratchRoom();
        grade.reason = plainLine(error.what());
        if (exam.mazes > 0 && dynamic_cast<const Error*>(&error) != nullptr) {
            grade.verdict.parts = {
                {.result = Result::Failed, .failures = {{Fault::NotStarted, grade.reason}}}};
        } else {
            grade.review = grade.reason;
        }
    }
    if (exam.byHand) {
        grade.changes.byHand = exam.byHand(grade.verdict);
    }
    return grade;
}

} // namespace

bool Changes::isEmpty() const
{
    return !points && comment.empty() && std::ranges::none_of(byHand, [](const HandPoints& part) {
        return part.points.has_value();
    });
}

bool Grade::passed() const
{
    return isChecked() && (review.empty() ? verdict.passed() : changes.points >= verdict.outOf());
}

std::optional<double> Grade::clewPoints() const
{
    return review.empty() ? std::optional(verdict.points()) : std::nullopt;
}

std::optional<double> Grade::points() const
{
    std::optional<double> sum = changes.points ? changes.points : clewPoints();
    for (const HandPoints& part : changes.byHand) {
        sum = sum ? std::optional(*sum + part.points.value_or(0)) : sum;
    }
    return sum;
}

double Grade::outOf() const
{
    double sum = verdict.outOf();
    for (const HandPoints& part : changes.byHand) {
        sum += part.points ? part.outOf : 0;
    }
    return sum;
}

std::string Grade::warning() const
{
    return isMissing    ? "Not in the download that was marked last."
           : hasNewCode ? "The code or the rubric has changed since you worked on this row."
                        : "";
}

std::string Grade::label() const
{
    const std::string& more = student.id.empty() ? student.folder : student.id;
    return more.empty() || more == student.name ? student.name
                                                : fmt::format("{} ({})", student.name, more);
}

std::string Grade::message() const
{
    if (!review.empty() || !reason.empty()) {
        return review.empty() ? reason : review;
    }
    std::vector<std::string> untouched;
    std::string notes;
    for (const JudgedPart& part : verdict.parts) {
        if (part.result == Result::NotAttempted && !part.isExtraCredit) {
            untouched.push_back(part.name);
        }
        for (const std::string& note : part.notes) {
            notes += (notes.empty() ? "" : " ") + note;
        }
    }
    std::string text =
        untouched.empty() ? "" : fmt::format("Not attempted: {}.", listed(untouched));
    if (const Failure* first = verdict.firstFailure()) {
        text += (text.empty() ? "" : " ") + first->message;
    }
    return text.empty() ? notes : text;
}

Exam labExam(const LabOptions& options, const std::string& assignment)
{
    const auto given =
        assignment.empty() ? std::nullopt : std::optional(loadAssignment(assignment));
    if (!given || given->lab) {
        requireJdk();
    }
    Exam exam{.wanted = given ? wantedFor(*given) : isLabSourceName, .assignment = assignment};
    const bool isFile = given && std::ranges::count(builtInAssignments(), assignment,
                                                    &BuiltInAssignment::name) == 0;
    if (isFile) {
        exam.assignment =
            platform::pathText(std::filesystem::absolute(platform::nativePath(assignment)));
    }
    exam.check = [=](const std::string& folder, const Progress& progress) {
        return given ? checkAssignment(folder, *given, options, progress)
                     : checkLab(folder, options, progress);
    };
    exam.byHand = [=](const Verdict& verdict) {
        std::vector<HandPoints> parts;
        if (isFile) {
            for (const HandMark& mark : given->byHand) {
                parts.push_back({mark.name, mark.points});
            }
        } else if (verdict.lab == "terminal") {
            parts.push_back({"style", 15}); // The lab gives 15 for style and a README.
        }
        return parts;
    };
    return exam;
}

std::vector<Grade> gradeClass(const Roster& roster, const Exam& exam, const Grading& grading)
{
    std::vector<Grade> grades(roster.students.size());
    const auto mark = [&](std::size_t place, const Progress& part) {
        grades[place] = gradeOne(roster.students[place], exam, part);
        grades[place].download = roster.path;
        grades[place].assignment = exam.assignment;
    };
    const auto finished = [&](std::size_t place) { grading.finished(place, grades[place]); };
    runInParallel(grades.size(), grading.jobs, mark, finished, grading.progress);
    return grades;
}

std::string commonFaults(std::span<const Grade> grades)
{
    std::map<Fault, int> students;
    for (const Grade& grade : grades) {
        std::set<Fault> faults;
        for (const JudgedPart& part : grade.verdict.parts) {
            if (!part.failures.empty() && faults.insert(part.failures.front().fault).second) {
                ++students[part.failures.front().fault];
            }
        }
    }
    constexpr std::size_t mostShown = 5;
    std::vector<std::pair<Fault, int>> ranked(students.begin(), students.end());
    std::ranges::stable_sort(ranked, std::greater(), &std::pair<Fault, int>::second);
    std::string text;
    for (const auto& [fault, count] : std::span(ranked).first(std::min(ranked.size(), mostShown))) {
        text += fmt::format("{}{} ({})", text.empty() ? "" : ", ", shortTextOf(fault), count);
    }
    return text;
}

} // namespace clew
