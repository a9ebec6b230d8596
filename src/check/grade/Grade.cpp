#include "check/grade/Grade.h"

#include "maze/Error.h"
#include "text/PlainText.h"

namespace clew {
namespace {

bool isAnyFile(std::string_view /*name*/)
{
    return true;
}

Grade gradeOne(const Student& student, const Exam& exam, const Progress& progress)
{
    Grade grade{student.folder, exam.trials};
    try {
        const Gathered files = gather(student, isAnyFile, progress);
        Report report = exam.check(files.folder, progress);
        grade.passed = report.passed;
        grade.notes = std::move(report.notes);
        if (!report.failed.empty()) {
            grade.firstFailure = report.failed.front().findings.front().failure;
            grade.failedTrial = report.failed.front().name;
        }
    } catch (const CommandNotFound&) {
        throw;
    } catch (const Error& error) {
        grade.firstFailure = Failure{Fault::NotStarted, plainLine(error.what())};
    } catch (const std::bad_alloc&) {
        grade.firstFailure =
            Failure{Fault::OutputLimit, "Your program printed more than there is memory to judge."};
    }
    return grade;
}

} // namespace

std::string Grade::message() const
{
    if (firstFailure) {
        return firstFailure->message;
    }
    std::string text;
    for (const std::string& note : notes) {
        text += (text.empty() ? "" : " ") + note;
    }
    return text;
}

std::vector<Grade> gradeClass(std::span<const Student> students, const Exam& exam,
                              const Grading<Grade>& grading)
{
    return markEach<Grade>(students.size(), grading, [&](std::size_t place, const Progress& part) {
        return gradeOne(students[place], exam, part);
    });
}

} // namespace clew
