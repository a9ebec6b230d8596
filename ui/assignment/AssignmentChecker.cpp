#include "ui/assignment/AssignmentChecker.h"

#include "check/watch/CheckedWork.h"

namespace clew::ui {
namespace {

class AssignmentChecker : public Checker {
public:
    explicit AssignmentChecker(Assignment assignment) : m_assignment(std::move(assignment)) {}

    Verdict check(const std::string& path, const Progress& progress) override
    {
        m_work.reset();
        return m_work.emplace(path, m_assignment, std::nullopt, progress).verdict();
    }

    void findCauses(Verdict& verdict, const Progress& progress) override
    {
        if (m_work) {
            m_work->findCauses(verdict, progress);
        }
    }

    StudentRun withLines(const std::string& /*part*/, const StudentRun& run,
                         const Progress& progress) override
    {
        return m_work ? m_work->withLines(run, progress) : run;
    }

    Takes takes(const Verdict& /*verdict*/, const std::string& /*part*/) const override
    {
        return Takes::Maze;
    }

    StudentRun run(const std::string& /*part*/, const Maze& maze, std::uint32_t /*seed*/,
                   const Progress& progress) override
    {
        if (!m_work) {
            throw Error("the last check was stopped; press F5 to check again");
        }
        return m_work->runOn(maze, progress);
    }

private:
    Assignment m_assignment;
    std::optional<CheckedWork> m_work;
};

} // namespace

std::unique_ptr<Checker> assignmentChecker(const Assignment& assignment)
{
    return std::make_unique<AssignmentChecker>(assignment);
}

} // namespace clew::ui
