#include "ui/assignment/AssignmentChecker.h"

#include "check/assignment/CheckAssignment.h"
#include "check/assignment/CourseMazes.h"

namespace clew::ui {
namespace {

class AssignmentChecker : public Checker {
public:
    explicit AssignmentChecker(Assignment assignment) : m_assignment(std::move(assignment)) {}

    Verdict check(const std::string& path, const Progress& progress) override
    {
        m_check.reset();
        m_copy.reset();
        m_path = path;
        return checkAssignment(path, m_assignment, {.findsCause = false}, progress);
    }

    void findCauses(Verdict& /*verdict*/, const Progress& /*progress*/) override {}

    StudentRun withLines(const std::string& /*part*/, const StudentRun& run,
                         const Progress& /*progress*/) override
    {
        return run;
    }

    Takes takes(const Verdict& /*verdict*/, const std::string& /*part*/) const override
    {
        return Takes::Maze;
    }

    StudentRun run(const std::string& /*part*/, const Maze& maze, std::uint32_t /*seed*/,
                   const Progress& progress) override
    {
        const Maze fitted = fittedTo(m_assignment, maze);
        if (!m_check) {
            m_copy.emplace(m_path, m_assignment, std::nullopt, partOf(progress, 0, 0));
            if (const auto& fault = m_copy->buildFault()) {
                throw Error(placeOf(*fault) + fault->message);
            }
            m_check.emplace(*m_copy, m_assignment, progress);
        }
        return m_check->runOn(fitted, partOf(progress, 1, 1));
    }

private:
    Assignment m_assignment;
    std::string m_path;
    std::optional<WorkingCopy> m_copy;
    std::optional<AssignmentCheck> m_check;
};

} // namespace

std::unique_ptr<Checker> assignmentChecker(const Assignment& assignment)
{
    return std::make_unique<AssignmentChecker>(assignment);
}

} // namespace clew::ui
