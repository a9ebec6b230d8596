#ifndef _WIN32

#include "platform/ProcessGroup.h"

#include <QStandardPaths>

#include <charconv>
#include <csignal>
#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <unistd.h>
#include <utility>

namespace clew::platform {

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
    case SIGXFSZ:
        return "the limit of 64 MB on a file that it writes";
    case SIGKILL:
        return "a kill signal, perhaps because memory ran out";
    default:
        return exitCode > 0 ? "signal " + std::to_string(exitCode) : "a signal";
    }
}

std::filesystem::path executableAt(const std::filesystem::path& path)
{
    std::error_code unreadable;
    const bool runs =
        std::filesystem::is_regular_file(path, unreadable) && access(path.c_str(), X_OK) == 0;
    return runs ? path : std::filesystem::path();
}

std::filesystem::path executableOnPath(const std::string& name)
{
    return QStandardPaths::findExecutable(QString::fromStdString(name)).toStdU16String();
}

namespace {

std::array<int, 2> newPipe()
{
    std::array<int, 2> ends = {};
#ifdef __APPLE__
    const bool made = pipe(ends.data()) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
                      fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
#else
    const bool made = pipe2(ends.data(), O_CLOEXEC) == 0;
#endif
    if (!made) {
        throw std::system_error(errno, std::generic_category(), "cannot make a pipe");
    }
    return ends;
}

/// Safe between fork and exec, since it allocates nothing.
bool writeOwnId(int file)
{
    std::array<char, 24> line = {};
    const auto length = std::to_chars(line.data(), &line.back(), getpid()).ptr - line.data();
    line[static_cast<std::size_t>(length)] = '\n';
    return ::write(file, line.data(), static_cast<std::size_t>(length) + 1) > 0;
}

} // namespace

ProcessGroup::ProcessGroup() = default;

ProcessGroup::~ProcessGroup()
{
    end();
    waitForFinished();
    closePacedInput();
    if (m_inputPipe[0] != noPipe) {
        ::close(static_cast<int>(m_inputPipe[0]));
    }
}

bool ProcessGroup::launch(const std::filesystem::path& executable,
                          const std::filesystem::path& folder)
{
    // The watchdog kills the group when its input closes, which happens however Clew ends, even by
    // SIGKILL. It starts first, and the program itself sends it the group's id, so there is no gap.
    const std::array<int, 2> ids = newPipe();
    m_watchdog.setChildProcessModifier([ids] {
        setsid();
        dup2(ids[0], STDOUT_FILENO);
    });
    m_watchdog.start("/bin/sh", {"-c", "read group <&1 || exit; read never; kill -9 -$group"});
    m_watchdog.waitForStarted();
    setChildProcessModifier([folder, ids, input = m_inputPipe[0]] {
        // Not by setWorkingDirectory(), since a QString cannot hold every folder's name.
        if (chdir(folder.c_str()) != 0) {
            _exit(EXIT_FAILURE);
        }
        if (input != noPipe) {
            dup2(static_cast<int>(input), STDIN_FILENO);
        }
        // A session has no terminal, so the program cannot read from the user's or write to it.
        setsid();
        if (!writeOwnId(ids[1])) {
            _exit(EXIT_FAILURE);
        }
        signal(SIGPIPE, SIG_DFL);
        signal(SIGXFSZ, SIG_DFL);
        const rlimit noCoreFiles = {0, 0};
        setrlimit(RLIMIT_CORE, &noCoreFiles);
        // A log that is written in an endless loop must not fill the disk.
        const rlimit largestFile = {64 << 20, 64 << 20};
        setrlimit(RLIMIT_FSIZE, &largestFile);
    });
    setProgram(QString::fromStdString(executable.native()));
    start();
    const bool hasStarted = waitForStarted();
    ::close(ids[0]);
    ::close(ids[1]);
    if (hasStarted) {
        m_handle = processId();
    } else {
        m_watchdog.kill();
        m_watchdog.waitForFinished();
    }
    return hasStarted;
}

void ProcessGroup::openPacedInput()
{
    const std::array<int, 2> ends = newPipe();
    m_inputPipe = {ends[0], ends[1]};
}

bool ProcessGroup::hasReadAllInput() const
{
    int unread = 0;
    ioctl(static_cast<int>(m_inputPipe[0]), FIONREAD, &unread);
    return unread == 0;
}

void ProcessGroup::writePiece(std::string_view bytes)
{
    if (::write(static_cast<int>(m_inputPipe[1]), bytes.data(), bytes.size()) < 0) {
        throw std::system_error(errno, std::generic_category(), "cannot write to a pipe");
    }
}

void ProcessGroup::closePacedInput()
{
    if (m_inputPipe[1] != noPipe) {
        ::close(static_cast<int>(std::exchange(m_inputPipe[1], noPipe)));
    }
}

void ProcessGroup::end()
{
    if (m_handle != 0) {
        ::kill(-static_cast<pid_t>(std::exchange(m_handle, 0)), SIGKILL);
        m_watchdog.kill();
        m_watchdog.waitForFinished();
    }
}

} // namespace clew::platform

#endif
