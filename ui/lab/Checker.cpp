#include "ui/lab/Checker.h"

#include "check/labs/CheckLab.h"
#include "maze/Words.h"

namespace clew::ui {
namespace {

class JavaLabChecker : public Checker {
public:
    Verdict check(const std::string& path, const Progress& progress) override
    {
        try {
            return m_checker.check(path, progress);
        } catch (const NoLab& error) { // sentenceOf() adds no capital after seeing a colon.
            throw NoLab(capitalised(error.what()));
        }
    }

    void findCauses(Verdict& verdict, const Progress& progress) override
    {
        m_checker.findCauses(verdict, progress);
    }

    StudentRun withLines(const std::string& part, const StudentRun& run,
                         const Progress& progress) override
    {
        return m_checker.withLines(part, run, progress);
    }

    Takes takes(const Verdict& verdict, const std::string& part) const override
    {
        if (part == "solver") {
            return verdict.lab == "swing" ? Takes::Maze : Takes::Size;
        }
        return part == "generator" ? Takes::Size : Takes::Nothing;
    }

    StudentRun run(const std::string& part, const Maze& maze, std::uint32_t seed,
                   const Progress& progress) override
    {
        return m_checker.run(part, maze, seed, progress);
    }

    std::optional<StudentRun> retry(const std::string& part, StudentRun::Trial trial,
                                    const Progress& progress) override
    {
        return m_checker.retry(part, trial, progress);
    }

private:
    LabChecker m_checker;
};

} // namespace

std::unique_ptr<Checker> javaLabChecker()
{
    return std::make_unique<JavaLabChecker>();
}

CheckerThread::CheckerThread(MakeChecker make)
    : m_make(std::move(make)), m_thread([this] {
          while (const auto task = nextTask()) {
              task();
          }
          m_checker.reset();
      })
{
}

CheckerThread::~CheckerThread()
{
    post(nullptr);
    m_thread.join();
}

Checker& CheckerThread::checker()
{
    if (!m_checker) {
        m_checker = m_make();
    }
    return *m_checker;
}

void CheckerThread::post(std::function<void()> task)
{
    const std::scoped_lock lock(m_mutex);
    m_tasks.push_back(std::move(task));
    m_posted.notify_one();
}

std::function<void()> CheckerThread::nextTask()
{
    std::unique_lock lock(m_mutex);
    m_posted.wait(lock, [this] { return !m_tasks.empty(); });
    auto task = std::move(m_tasks.front());
    m_tasks.pop_front();
    return task;
}

} // namespace clew::ui
