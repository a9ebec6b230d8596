#include "check/class/Grade.h"

#include "check/run/Process.h"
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
        const JudgedPart part = exam.check(files.folder, progress).parts.front();
        grade.passed = static_cast<std::size_t>(part.mazesPassed);
        grade.notes = part.notes;
        if (!part.failures.empty()) {
            grade.firstFailure = part.failures.front();
            grade.failedTrial = part.failures.front().maze;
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
