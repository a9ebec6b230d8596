#include "check/class/Parallel.h"

#include <QThread>

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <future>
#include <mutex>
#include <utility>
#include <vector>

namespace clew {

void runInParallel(std::size_t count, int jobs,
                   const std::function<void(std::size_t place, const Progress& part)>& work,
                   const std::function<void(std::size_t place)>& finished, const Progress& progress)
{
    std::atomic<std::size_t> begun = 0;
    std::atomic<bool> abandoned = false;
    std::mutex mutex;
    std::condition_variable changed;
    std::vector<std::size_t> fresh;
    std::exception_ptr thrown;

    const Progress stopIfAbandoned = [&](double /*share*/) {
        if (abandoned) {
            throw Cancelled();
        }
    };
    const auto takeTurns = [&] {
        try {
            for (std::size_t place = 0; !abandoned && (place = begun++) < count;) {
                work(place, stopIfAbandoned);
                const std::scoped_lock lock(mutex);
                fresh.push_back(place);
                changed.notify_one();
            }
        } catch (...) {
            const std::scoped_lock lock(mutex);
            thrown = std::current_exception();
        }
    };

    std::vector<std::future<void>> workers; // Destroying one waits for its thread.
    try {
        const auto threads =
            static_cast<std::size_t>(jobs > 0 ? jobs : QThread::idealThreadCount());
        while (workers.size() < std::min(threads, count)) {
            workers.push_back(std::async(std::launch::async, takeTurns));
        }
        for (std::size_t done = 0; done < count;) {
            std::unique_lock lock(mutex);
            changed.wait_for(lock, std::chrono::milliseconds(50), [&] { return !fresh.empty(); });
            const std::vector<std::size_t> places = std::exchange(fresh, {});
            const std::exception_ptr problem = std::exchange(thrown, nullptr);
            lock.unlock();
            // Check for cancelling first. The same Ctrl+C may have ended a student's program, and
            // made its row wrong.
            progress(static_cast<double>(done) / static_cast<double>(count));
            std::ranges::for_each(places, finished);
            done += places.size();
            if (problem) {
                std::rethrow_exception(problem);
            }
        }
    } catch (...) {
        abandoned = true;
        throw;
    }
}

} // namespace clew
