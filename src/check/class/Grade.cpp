#include "check/class/Grade.h"

#include "maze/Words.h"
#include "text/PlainText.h"

#include <fmt/core.h>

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
                failure.cause->edit.clear(); // Marks are handed back, and must not give the answer.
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
        grade.verdict = withoutRuns(exam.check(files.folder, progress));
        grade.review = grade.verdict.review();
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
    } catch (const NoLab& lack) {
        grade.reason = capitalised(plainLine(lack.what())) + '.';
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
    return grade;
}

} // namespace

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

Exam labExam(const LabOptions& options)
{
    requireJdk();
    return {[options](const std::string& folder, const Progress& progress) {
                return checkLab(folder, options, progress);
            },
            isLabSourceName};
}

std::vector<Grade> gradeClass(std::span<const Student> students, const Exam& exam,
                              const Grading<Grade>& grading)
{
    return markEach<Grade>(students.size(), grading, [&](std::size_t place, const Progress& part) {
        return gradeOne(students[place], exam, part);
    });
}

} // namespace clew
