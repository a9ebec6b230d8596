#include "platform/Platform.h"

#include <QProcess>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <new>
#include <stdexcept>

#ifdef _WIN32
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <fcntl.h>
#include <io.h>
#include <windows.h>
// After windows.h, which it needs.
#include <shellapi.h>
#else
#include <csignal>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>
#endif
#ifdef __linux__
#include <sys/prctl.h>
#endif

namespace clew::platform {
namespace {

bool needsQuotes(const std::string& word, std::string_view safePunctuation)
{
    return word.empty() || std::ranges::any_of(word, [&](char letter) {
               return (letter < 'a' || letter > 'z') && (letter < 'A' || letter > 'Z') &&
                      (letter < '0' || letter > '9') &&
                      safePunctuation.find(letter) == std::string_view::npos;
           });
}

std::string inQuotes(const std::string& word, char quote, std::string_view escapedQuote)
{
    std::string text(1, quote);
    for (const char& letter : word) {
        text += letter == quote ? escapedQuote : std::string_view(&letter, 1);
    }
    return text + quote;
}

} // namespace

ProcessGroup::~ProcessGroup()
{
    end();
}

void preferLargePages([[maybe_unused]] void* block, [[maybe_unused]] std::size_t bytes)
{
#ifdef MADV_HUGEPAGE
    constexpr std::size_t largePage = std::size_t{2} << 20U;
    if (bytes > largePage && std::align(largePage, largePage, block, bytes) != nullptr) {
        madvise(block, bytes - bytes % largePage, MADV_HUGEPAGE); // A refusal costs only speed.
    }
#endif
}

void avoidDisplay()
{
    // Windows and macOS always have one, and only their own platform finds their fonts.
#if !defined(_WIN32) && !defined(__APPLE__)
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME"); // GTK's ends the program when it finds no display.
    qunsetenv("QT_IM_MODULE");
#endif
}

#ifdef _WIN32

// What main() is given is in the system's code page, which cannot hold every file's name.
std::vector<std::string> arguments(int /*count*/, char** /*given*/)
{
    int count = 0;
    LPWSTR* const wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> words;
    for (int place = 1; place < count; ++place) {
        words.push_back(QString::fromWCharArray(wide[place]).toStdString());
    }
    LocalFree(wide);
    return words;
}

bool isTerminal(Stream stream)
{
    return _isatty(_fileno(stream == Stream::Out ? stdout : stderr)) != 0;
}

bool hasDisplay()
{
    return true;
}

void prepareStandardStreams()
{
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    SetConsoleOutputCP(CP_UTF8);
    for (const DWORD stream : {STD_OUTPUT_HANDLE, STD_ERROR_HANDLE}) {
        DWORD mode = 0;
        if (GetConsoleMode(GetStdHandle(stream), &mode)) {
            SetConsoleMode(GetStdHandle(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
        }
    }
}

void endIfPipeClosed(int errorNumber)
{
    if (errorNumber == EPIPE || errorNumber == EINVAL) {
        std::_Exit(EXIT_SUCCESS);
    }
}

std::string shellWord(const std::string& word)
{
    return needsQuotes(word, "-_./:\\") ? inQuotes(word, '"', "\\\"") : word;
}

std::string crashCause(int exitCode)
{
    switch (static_cast<DWORD>(exitCode)) {
    case EXCEPTION_ACCESS_VIOLATION:
        return "an access violation";
    case EXCEPTION_STACK_OVERFLOW:
        return "a stack overflow";
    case EXCEPTION_INT_DIVIDE_BY_ZERO:
        return "an arithmetic error";
    default:
        return "an unhandled exception";
    }
}

// The system closes the job's handle however Clew ends, and that ends every process in the job.
ProcessGroup::ProcessGroup(QProcess& leader) : m_leader(leader)
{
    const HANDLE job = CreateJobObjectW(nullptr, nullptr);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    m_handle = reinterpret_cast<std::intptr_t>(job);
}

void ProcessGroup::adopt()
{
    if (const HANDLE process = OpenProcess(PROCESS_SET_QUOTA | PROCESS_TERMINATE, FALSE,
                                           static_cast<DWORD>(m_leader.processId()))) {
        AssignProcessToJobObject(reinterpret_cast<HANDLE>(m_handle), process);
        CloseHandle(process);
    }
}

void ProcessGroup::end()
{
    if (m_handle != 0) {
        CloseHandle(reinterpret_cast<HANDLE>(m_handle));
        m_handle = 0;
    }
    m_leader.kill();
}

#else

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

std::vector<std::string> arguments(int count, char** given)
{
    return {given + std::min(count, 1), given + count};
}

bool isTerminal(Stream stream)
{
    return isatty(stream == Stream::Out ? STDOUT_FILENO : STDERR_FILENO) != 0;
}

bool hasDisplay()
{
#ifdef __APPLE__
    return true;
#else
    return !qEnvironmentVariableIsEmpty("DISPLAY") ||
           !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#endif
}

void prepareStandardStreams()
{
    signal(SIGXFSZ, SIG_IGN);
}

void endIfPipeClosed(int errorNumber)
{
    if (errorNumber == EPIPE) {
        signal(SIGPIPE, SIG_DFL);
        raise(SIGPIPE);
    }
}

std::string shellWord(const std::string& word)
{
    return needsQuotes(word, "-_./:,=+@%") ? inQuotes(word, '\'', "'\\''") : word;
}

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

ProcessGroup::ProcessGroup(QProcess& leader) : m_leader(leader), m_handle(noSeat)
{
    static Register& groups = openRegister();
    for (auto& seat : groups.seats) {
        if (pid_t expected = freeSeat; seat.compare_exchange_strong(expected, reservedSeat)) {
            m_handle = &seat - groups.seats.data();
            leader.setChildProcessModifier([&seat] { leadNewGroup(groups, seat); });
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
    m_leader.kill();
}

#endif

} // namespace clew::platform
