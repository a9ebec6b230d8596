#include "check/class/LabGrade.h"

#include "maze/Words.h"
#include "text/PlainText.h"

#include <fmt/core.h>

#include <algorithm>

namespace clew {
namespace {

Verdict withoutRuns(Verdict verdict)
{
    verdict.sources.reset();
    for (JudgedPart& part : verdict.parts) {
        part.example.reset();
        for (Failure& failure : part.failures) {
            failure.run.reset();
        }
    }
    return verdict;
}

LabGrade gradeLab(const Student& student, const LabOptions& options, const Progress& progress)
{
    LabGrade grade{student};
    try {
        const Gathered files = gather(student, isLabSourceName, progress);
        grade.verdict = withoutRuns(checkLab(files.folder, options, progress));
    } catch (const Cancelled&) {
        throw;
    } catch (const NoJdk&) {
        throw;
    } catch (const NoLab&) {
        grade.reason = "Neither lab is here: no Java file declares MazeGridPanel or MyMaze.";
    } catch (const std::bad_alloc&) {
        grade.reason = "There was not enough memory to check this.";
    } catch (const std::exception& error) {
        grade.reason = plainLine(error.what());
    }
    return grade;
}

} // namespace

const Failure* LabGrade::firstFailure() const
{
    return verdict ? verdict->firstFailure() : nullptr;
}

std::string LabGrade::message() const
{
    if (!verdict) {
        return reason;
    }
    std::vector<std::string> untouched;
    std::string notes;
    for (const JudgedPart& part : verdict->parts) {
        if (part.result == Result::NotAttempted && !part.isExtraCredit) {
            untouched.emplace_back(part.name);
        }
        for (const std::string& note : part.notes) {
            notes += (notes.empty() ? "" : " ") + note;
        }
    }
    std::string text =
        untouched.empty() ? "" : fmt::format("Not attempted: {}.", listed(untouched));
    if (const Failure* first = firstFailure()) {
        text += (text.empty() ? "" : " ") + first->message;
    }
    return text.empty() ? notes : text;
}

std::vector<LabGrade> gradeLabs(std::span<const Student> students, const LabOptions& options,
                                const Grading<LabGrade>& grading)
{
    requireJdk();
    return markEach<LabGrade>(students.size(), grading,
                              [&](std::size_t place, const Progress& part) {
                                  return gradeLab(students[place], options, part);
                              });
}

} // namespace clew
