#pragma once

#include <cstdint>

namespace clew::bench {

/// Follows the heap while it exists, on one thread. Without one, allocation costs nothing extra, so
/// the baselines are not slowed.
class HeapWatch {
public:
    HeapWatch();
    ~HeapWatch();
    HeapWatch(const HeapWatch&) = delete;
    HeapWatch& operator=(const HeapWatch&) = delete;

    void change(std::int64_t bytes);
    /// The most that the heap has grown by.
    double peakBytes() const { return static_cast<double>(m_peak); }

private:
    std::int64_t m_bytes = 0;
    std::int64_t m_peak = 0;
};

} // namespace clew::bench
