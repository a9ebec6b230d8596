#include "ui/playback/RunChannel.h"

#include <utility>

namespace clew::ui {

RunChannel::Demand RunChannel::demand(std::size_t bytesRecorded) const
{
    const std::scoped_lock lock(m_mutex);
    if (m_abandoned) {
        return Demand::Abandon;
    }
    return bytesRecorded < m_allowance ? Demand::Record : Demand::Wait;
}

void RunChannel::post(const std::function<void(Delivery&)>& add)
{
    const std::scoped_lock lock(m_mutex);
    add(m_delivery);
    m_posted.notify_one();
}

Delivery RunChannel::take()
{
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_delivery, {});
}

void RunChannel::allow(std::size_t bytes)
{
    const std::scoped_lock lock(m_mutex);
    m_allowance = bytes;
}

void RunChannel::abandon()
{
    const std::scoped_lock lock(m_mutex);
    m_abandoned = true;
}

void RunChannel::waitForEnd(std::chrono::steady_clock::time_point deadline)
{
    std::unique_lock lock(m_mutex);
    m_posted.wait_until(lock, deadline, [this] { return m_delivery.summary || m_delivery.error; });
}

} // namespace clew::ui
