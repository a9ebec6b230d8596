#include "ui/jobs/Job.h"

#include "ui/Strings.h"

namespace clew::ui {

Job::Job(Work work)
{
    const auto report = [this](double share) {
        if (m_cancelled) {
            throw Cancelled();
        }
        m_share = share;
    };
    try {
        m_result = std::async(std::launch::async, std::move(work), Progress(report));
    } catch (const std::system_error&) { // There is no memory left for a thread.
        std::promise<void> failed;
        failed.set_exception(std::make_exception_ptr(std::bad_alloc()));
        m_result = failed.get_future();
    }
}

bool Job::hasEnded(std::chrono::milliseconds timeout) const
{
    return m_result.wait_for(timeout) == std::future_status::ready;
}

Job::Result Job::takeResult()
{
    try {
        m_result.get();
        return {};
    } catch (const Cancelled&) {
        return {Result::Kind::Cancelled};
    } catch (const std::exception& error) {
        return {Result::Kind::Failed, sentenceOf(error)};
    }
}

} // namespace clew::ui
