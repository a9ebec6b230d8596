#include "check/watch/CheckedWork.h"

#include "check/assignment/CourseMazes.h"

namespace clew {

CheckedWork::CheckedWork(const std::string& folder, const Assignment& assignment,
                         std::optional<double> seconds, const Progress& progress)
    : m_copy(folder, assignment, seconds, partOf(progress, 0, 0.1)),
      m_verdict{assignment.name, m_copy.mainFile(), {}, m_copy.sources()}
{
    if (const auto& fault = m_copy.buildFault()) {
        // That depends on this computer's encoding, and not on the student's work.
        const bool isEncoding = fault->errors.find("unmappable character") != std::string::npos;
        for (const Worth& worth : assignment.rubric) {
            m_verdict.parts.push_back(
                {.name = worth.part,
                 .result = isEncoding ? Result::Review : Result::Failed,
                 .review = isEncoding ? "A source file is not in the encoding that javac "
                                        "expects. Name it with -encoding in the build command."
                                      : "",
                 .failures = {*fault}});
        }
    } else {
        m_check.emplace(m_copy, assignment, partOf(progress, 0.1, 0.8));
        m_verdict.parts = m_check->parts(partOf(progress, 0.8, 0.9));
        m_inside.emplace(m_copy, *m_check).addSteps(m_verdict, partOf(progress, 0.9, 1));
    }
    awardPoints(m_verdict, assignment.rubric);
}

StudentRun CheckedWork::runOn(const Maze& maze, const Progress& progress) const
{
    if (const auto& fault = m_copy.buildFault()) {
        throw Error(placeOf(*fault) + fault->message);
    }
    return m_check->runOn(fittedTo(m_check->assignment(), maze), progress);
}

} // namespace clew
