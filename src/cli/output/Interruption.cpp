#include "cli/output/Interruption.h"

#include <array>
#include <atomic>
#include <csignal>
#include <cstdio>

namespace clew::cli {
namespace {

#ifdef SIGHUP // The terminal was closed.
constexpr std::array interruptingSignals = {SIGINT, SIGTERM, SIGHUP};
#else
constexpr std::array interruptingSignals = {SIGINT, SIGTERM};
#endif

std::atomic<int> notedSignal = 0;

void noteSignal(int number)
{
    notedSignal = number;
}

void handleInterruptions(void (*handler)(int))
{
    for (const int number : interruptingSignals) {
        // Stay ignored, as in a shell's background job.
        if (std::signal(number, handler) == SIG_IGN) {
            std::signal(number, SIG_IGN);
        }
    }
}

} // namespace

Interruption::Interruption()
{
    handleInterruptions(noteSignal);
}

Interruption::~Interruption()
{
    handleInterruptions(SIG_DFL);
    if (notedSignal != 0) {
        std::fflush(stdout);
        std::raise(notedSignal);
    }
}

bool isInterrupted()
{
    return notedSignal != 0;
}

Progress interruptible(Progress progress)
{
    return [show = std::move(progress)](double share) {
        if (isInterrupted()) {
            throw Cancelled();
        }
        show(share);
    };
}

} // namespace clew::cli
