#pragma once

#include "trace/Event.h"

#include <algorithm>

namespace clew {

/// The size of a run's data structure over time, in a bounded number of samples: each is the
/// largest size in a stretch of steps, and the stretches double as the run grows.
class SizeProfile {
public:
    void add(std::int64_t size)
    {
        if (m_stepsLeft == 0) [[unlikely]] {
            beginSample();
        }
        --m_stepsLeft;
        m_samples.back() = std::max(m_samples.back(), size);
    }

    const std::vector<std::int64_t>& samples() const { return m_samples; }
    Step stepsPerSample() const { return m_stepsPerSample; }

private:
    static constexpr std::size_t mostSamples = 2048;

    void beginSample()
    {
        if (m_samples.size() == mostSamples) {
            for (std::size_t place = 0; place < mostSamples / 2; ++place) {
                m_samples[place] = std::max(m_samples[2 * place], m_samples[2 * place + 1]);
            }
            m_samples.resize(mostSamples / 2);
            m_stepsPerSample *= 2;
        }
        m_samples.push_back(0);
        m_stepsLeft = m_stepsPerSample;
    }

    std::vector<std::int64_t> m_samples;
    Step m_stepsPerSample = 1;
    Step m_stepsLeft = 0;
};

} // namespace clew
