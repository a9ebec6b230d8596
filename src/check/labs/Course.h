#pragma once

#include "check/labs/CheckLab.h"
#include "check/run/java/Jvm.h"
#include "check/verdict/Trials.h"

namespace clew {

/// One student's lab, compiled and ready to be tried. Its constructor may throw NeedsReview.
class CourseLab {
public:
    virtual ~CourseLab() = default;

    /// In the rubric's order. Call this first, because the other functions use what it learns.
    virtual std::vector<JudgedPart> judge() = 0;
    /// How a part was tried. Nothing if it has no runs of its own.
    virtual std::optional<Trials> trialsOf(std::string_view part) = 0;
    /// The methods in which each part is written, by the part's name. The methods under the empty
    /// name are left out of other parts, even if the constructor calls them.
    virtual std::map<std::string, std::vector<std::string>> methodsOfParts() const = 0;
    /// See LabChecker::run(). Nothing if the lab does not take that size.
    virtual std::optional<StudentRun> run(std::string_view part, const Maze& maze,
                                          std::uint32_t seed) = 0;
};

/// Describes one built-in lab to the code outside that lab's folder.
struct Course {
    Lab lab;
    std::string_view name;      ///< Also the folder in resources/java with the course's classes.
    std::string_view className; ///< The class that the student writes in,
    std::vector<std::string_view> methods; ///< and the methods that the hand-out asks for.
    std::string_view cellWord;             ///< A name that only this course's Cell has.
    std::vector<Worth> rubric;
    std::unique_ptr<CourseLab> (*open)(Jvm& jvm, const JavaProgram& program);
};

const Course& swingCourse();
const Course& terminalCourse();

/// The same result for every part of a course's lab.
std::vector<JudgedPart> everyPart(const Course& course, JudgedPart part);

/// Runs each main in turn, until one calls `wanted`, and returns that run. If none does, the result
/// has only the calls whose arguments are constants.
Recording surveyMain(Jvm& jvm, const JavaProgram& program, std::string_view wanted,
                     RunRequest& request, std::uint32_t seed, const std::string& typed);

/// The methods of the outermost calls for which `fits` holds, in order, without main.
std::vector<std::string> outermostCalls(const Recording& survey,
                                        const std::function<bool(const Recording::Call&)>& fits);

} // namespace clew
