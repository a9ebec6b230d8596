#include "cli/output/Interruption.h"

#include <array>
#include <atomic>
#include <csignal>
#include <cstdio>

namespace clew::cli {
namespace {

constexpr std::array interruptingSignals = {SIGINT, SIGTERM};

std::atomic<int> notedSignal = 0;

void noteSignal(int number)
{
    notedSignal = number;
}

void handleInterruptions(void (*handler)(int))
{
    for (const int number : interruptingSignals) {
        if (std::signal(number, handler) == SIG_IGN) { // as in a shell's background job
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
    if (hasCome()) {
        std::fflush(stdout);
        std::raise(notedSignal);
    }
}

bool Interruption::hasCome()
{
    return notedSignal != 0;
}

} // namespace clew::cli
