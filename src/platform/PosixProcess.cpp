#ifndef _WIN32

#include "platform/ProcessGroup.h"

#include <array>
#include <atomic>
#include <csignal>
#include <stdexcept>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

namespace clew::platform {
namespace {

constexpr pid_t freeSeat = 0;
constexpr pid_t reservedSeat = -1;
constexpr std::intptr_t noSeat = -1;
constexpr std::array endingSignals = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};

/// The groups that are running, for the signal handler. It lies in memory that is shared with each
/// child until that runs its program, so a child enters its own id and none can slip between being
/// started and being known.
struct Register {
    std::atomic<bool> closed;
    std::array<std::atomic<pid_t>, 1024> seats;
};

std::atomic<Register*> groupRegister;
std::array<struct sigaction, endingSignals.size()> earlierActions;

void endGroup(pid_t leader)
{
    if (leader > 0) {
        kill(-leader, SIGKILL);
    }
}

void endGroupsAndPassOn(int number)
{
    Register& groups = *groupRegister;
    groups.closed = true;
    for (const auto& seat : groups.seats) {
        endGroup(seat);
    }
    for (std::size_t place = 0; place < endingSignals.size(); ++place) {
        sigaction(endingSignals[place], &earlierActions[place], nullptr);
    }
    raise(number);
}

Register& openRegister()
{
    void* memory =
        mmap(nullptr, sizeof(Register), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) {
        throw std::bad_alloc();
    }
    groupRegister = new (memory) Register{};

    struct sigaction action = {};
    action.sa_handler = endGroupsAndPassOn;
    sigfillset(&action.sa_mask);
    for (std::size_t place = 0; place < endingSignals.size(); ++place) {
        sigaction(endingSignals[place], nullptr, &earlierActions[place]);
        if (earlierActions[place].sa_handler != SIG_IGN) { // as under nohup
            sigaction(endingSignals[place], &action, nullptr);
        }
    }
    return *groupRegister;
}

/// Runs in the child, between fork and exec.
void leadNewGroup(const Register& groups, std::atomic<pid_t>& seat)
{
    // A session has no terminal, so the program cannot read from the user's or write to it.
    setsid();
    seat = getpid();
    if (groups.closed) {
        _exit(EXIT_FAILURE);
    }
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
    const rlimit noCoreFiles = {0, 0};
    setrlimit(RLIMIT_CORE, &noCoreFiles);
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL); // No handler runs when Clew is killed outright.
#endif
}

} // namespace

std::string crashCause(int exitCode)
{
    switch (exitCode) {
    case SIGSEGV:
    case SIGBUS:
        return "a segmentation fault";
    case SIGABRT:
        return "an abort";
    case SIGFPE:
        return "an arithmetic error";
    case SIGILL:
    case SIGTRAP:
        return "an illegal instruction";
    case SIGKILL:
        return "a kill signal, perhaps for want of memory";
    default:
        return exitCode > 0 ? "signal " + std::to_string(exitCode) : "a signal";
    }
}

ProcessGroup::ProcessGroup() : m_handle(noSeat)
{
    static Register& groups = openRegister();
    for (auto& seat : groups.seats) {
        if (pid_t expected = freeSeat; seat.compare_exchange_strong(expected, reservedSeat)) {
            m_handle = &seat - groups.seats.data();
            setChildProcessModifier([&seat] { leadNewGroup(groups, seat); });
            return;
        }
    }
    throw std::runtime_error("too many programs are running at once");
}

void ProcessGroup::adopt() {} // The child has entered itself in the register.

void ProcessGroup::end()
{
    if (m_handle != noSeat) {
        auto& seat = groupRegister.load()->seats[static_cast<std::size_t>(m_handle)];
        endGroup(seat);
        seat = freeSeat;
        m_handle = noSeat;
    }
    kill();
}

} // namespace clew::platform

#endif
