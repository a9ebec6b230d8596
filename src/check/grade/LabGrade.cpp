#include "check/grade/LabGrade.h"

#include "maze/Words.h"
#include "text/PlainText.h"

#include <fmt/core.h>

#include <algorithm>

namespace clew {
namespace {

LabVerdict withoutRuns(LabVerdict verdict)
{
    verdict.sources.reset();
    for (PartVerdict& part : verdict.parts) {
        part.example.reset();
        for (LabFailure& failure : part.failures) {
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

const LabFailure* LabGrade::firstFailure() const
{
    if (!verdict) {
        return nullptr;
    }
    for (const bool isExtraCredit : {false, true}) {
        for (const PartVerdict& part : verdict->parts) {
            if (part.isExtraCredit == isExtraCredit && !part.failures.empty()) {
                return &part.failures.front();
            }
        }
    }
    return nullptr;
}

std::string LabGrade::message() const
{
    if (!verdict) {
        return reason;
    }
    std::vector<std::string> untouched;
    std::string notes;
    for (const PartVerdict& part : verdict->parts) {
        if (part.verdict == Verdict::NotAttempted && !part.isExtraCredit) {
            untouched.emplace_back(nameOf(part.part));
        }
        for (const std::string& note : part.notes) {
            notes += (notes.empty() ? "" : " ") + note;
        }
    }
    std::string text =
        untouched.empty() ? "" : fmt::format("Not attempted: {}.", listed(untouched));
    if (const LabFailure* first = firstFailure()) {
        text += (text.empty() ? "" : " ") + first->failure.message;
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
