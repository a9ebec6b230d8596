#pragma once

#include "check/verdict/Verdict.h"

#include <condition_variable>
#include <deque>
#include <future>
#include <thread>

namespace clew::ui {

/// The window's interface for checking a program, in any language or course. The other functions
/// refer to the program that was last passed to check().
class Checker {
public:
    /// How much of the user's own maze a part of the program can accept.
    enum class Takes { Nothing, Size, Maze };

    virtual ~Checker() = default;

    virtual Verdict check(const std::string& path, const Progress& progress) = 0;
    virtual void findCauses(Verdict& verdict, const Progress& progress) = 0;
    /// The same run with every line recorded, if that can be done.
    virtual StudentRun withLines(const std::string& part, const StudentRun& run,
                                 const Progress& progress) = 0;
    virtual Takes takes(const Verdict& verdict, const std::string& part) const = 0;
    /// Runs a part on `maze`. takes() must not be Nothing for that part.
    virtual StudentRun run(const std::string& part, const Maze& maze, std::uint32_t seed,
                           const Progress& progress) = 0;
    /// A quicker way to run one of the part's test mazes, if there is one.
    virtual std::optional<StudentRun>
    retry(const std::string& /*part*/, StudentRun::Trial /*trial*/, const Progress& /*progress*/)
    {
        return std::nullopt;
    }
};

using MakeChecker = std::function<std::unique_ptr<Checker>()>;

/// For the Swing lab and the terminal lab.
std::unique_ptr<Checker> javaLabChecker();

/// A checker may keep a process running between checks, and a QProcess must stay on one thread. So
/// this class creates, uses and destroys the checker on a single thread.
class CheckerThread {
public:
    explicit CheckerThread(MakeChecker make);
    ~CheckerThread();

    /// Runs `work(checker)` on that thread and waits. Returns its result, or throws its exception.
    template <typename Task>
    auto call(const Task& work)
    {
        using Call = std::packaged_task<std::invoke_result_t<Task, Checker&>()>;
        const auto task = std::make_shared<Call>([this, &work] { return work(checker()); });
        auto result = task->get_future();
        post([task] { (*task)(); });
        return result.get();
    }

private:
    Checker& checker();
    /// An empty task ends the thread.
    void post(std::function<void()> task);
    std::function<void()> nextTask();

    MakeChecker m_make;
    std::unique_ptr<Checker> m_checker;
    std::mutex m_mutex;
    std::condition_variable m_posted;
    std::deque<std::function<void()>> m_tasks;
    std::thread m_thread; ///< Last, because it uses the other members.
};

} // namespace clew::ui
