#pragma once

#include "trace/RunPlan.h"

#include <coroutine>
#include <utility>

namespace clew {

/// A running algorithm. It is a coroutine that ends each step with `co_yield` of a pseudocode line,
/// and suspends there only when the caller's budget of steps has run out.
class Run {
public:
    class promise_type {
    public:
        struct Pause {
            bool carryOn;

            bool await_ready() const noexcept { return carryOn; }
            void await_suspend(std::coroutine_handle<> /*run*/) const noexcept {}
            void await_resume() const noexcept {}
        };

        /// Only enums may be yielded: g++ 12 destroys some other temporaries twice.
        template <typename Line>
        Pause yield_value(Line line)
        {
            static_assert(std::is_enum_v<Line>);
            // NOLINTNEXTLINE(clang-analyzer-core.*): it does not see promises being constructed.
            if (--m_quietSteps != 0) [[likely]] {
                return {true};
            }
            return {endStep(lineId(line))};
        }

        void allow(Step steps, Recorder* recorder)
        {
            m_recorder = recorder;
            m_budget = steps;
            m_quietSteps = recorder != nullptr ? 1 : steps;
        }

        Run get_return_object() { return Run(Handle::from_promise(*this)); }
        std::suspend_always initial_suspend() noexcept { return {}; }
        std::suspend_always final_suspend() noexcept { return {}; }
        void return_void() {}
        void unhandled_exception() { throw; }

    private:
        bool endStep(LineId line)
        {
            if (m_recorder == nullptr) {
                return false;
            }
            m_recorder->endStep(line);
            m_quietSteps = 1;
            return --m_budget != 0;
        }

        /// The steps until the next endStep(), so that a step at full speed costs one decrement.
        Step m_quietSteps = 0;
        Step m_budget = 0;
        Recorder* m_recorder = nullptr;
    };

    Run(Run&& other) noexcept : m_handle(std::exchange(other.m_handle, {})) {}
    Run& operator=(Run&& other) noexcept
    {
        std::swap(m_handle, other.m_handle);
        return *this;
    }
    ~Run()
    {
        if (m_handle) {
            m_handle.destroy();
        }
    }

    /// Takes up to `steps` steps, and tells the recorder, if there is one, where each ends.
    Status advance(Step steps, Recorder* recorder)
    {
        if (!m_handle.done()) {
            m_handle.promise().allow(steps, recorder);
            m_handle.resume();
        }
        return m_handle.done() ? Status::Finished : Status::Running;
    }

private:
    using Handle = std::coroutine_handle<promise_type>;

    explicit Run(Handle handle) : m_handle(handle) {}

    Handle m_handle;
};

} // namespace clew
