#pragma once

#include "check/printout/JudgedPrintout.h"

#include <chrono>
#include <thread>

namespace clew {

/// Many programs seed their random numbers with the time in seconds. Then quick runs all carve the
/// same maze, and a rare fault stays hidden. So when a maze repeats, this delays the next run until
/// the next second. It stops doing so if waiting gives no new maze.
class Pacer {
public:
    void beforeRun(const Progress& progress)
    {
        m_waited = m_pace == Pace::OneASecond;
        while (m_waited && std::chrono::steady_clock::now() < m_nextSecond) {
            progress(0);
            std::this_thread::sleep_for(std::chrono::milliseconds(20));
        }
    }

    void afterRun(const JudgedPrintout& seen)
    {
        using namespace std::chrono_literals;
        // C's time() may run a few milliseconds behind this clock.
        const auto intoSecond = std::chrono::system_clock::now().time_since_epoch() % 1s;
        m_nextSecond = std::chrono::steady_clock::now() + (1s - intoSecond) + 20ms;
        if (!seen.failures.empty()) {
            m_pace = Pace::NoUseWaiting;
        } else if (seen.maze == m_lastMaze && m_pace != Pace::NoUseWaiting) {
            m_pace = m_waited ? Pace::NoUseWaiting : Pace::OneASecond;
        }
        m_varied = m_varied || (m_lastMaze && seen.maze != m_lastMaze);
        m_lastMaze = seen.maze;
    }

    bool mazesVaried() const { return m_varied; }

private:
    enum class Pace { Free, OneASecond, NoUseWaiting };

    Pace m_pace = Pace::Free;
    bool m_waited = false;
    bool m_varied = false;
    std::chrono::steady_clock::time_point m_nextSecond;
    std::optional<Maze> m_lastMaze;
};

} // namespace clew
