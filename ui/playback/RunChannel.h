#pragma once

#include "trace/RunPlan.h"
#include "trace/SizeProfile.h"

#include <QString>

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>

namespace clew::ui {

/// The part of a run that the worker has recorded since the window last took a delivery.
struct Delivery {
    std::optional<Scene> opening;
    std::vector<ChunkPtr> chunks;
    std::optional<SizeProfile> profile;
    std::optional<Summary> summary; ///< Set when the run has finished.
    std::optional<QString> error;
};

/// The data about one run that the worker's thread and the window's thread share. Each run has its
/// own channel, so a late delivery from an abandoned run is never read.
class RunChannel {
public:
    enum class Demand { Record, Wait, Abandon };

    // The worker calls these two.
    Demand demand(std::size_t bytesRecorded) const;
    void post(const std::function<void(Delivery&)>& add);

    // The window calls the rest.
    Delivery take();
    /// Lets the worker go on until it has recorded this much since the run began.
    void allow(std::size_t bytes);
    void abandon();
    /// Waits until the run ends, or until `deadline`.
    void waitForEnd(std::chrono::steady_clock::time_point deadline);

private:
    mutable std::mutex m_mutex;
    std::condition_variable m_posted;
    Delivery m_delivery;
    std::size_t m_allowance = 0;
    bool m_abandoned = false;
};

} // namespace clew::ui
