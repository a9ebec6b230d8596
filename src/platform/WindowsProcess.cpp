#ifdef _WIN32

#include "platform/ProcessGroup.h"

#include <QStandardPaths>

#include <mutex>
#include <utility>
#include <windows.h>

namespace clew::platform {
namespace {

HANDLE asHandle(std::intptr_t number)
{
    return reinterpret_cast<HANDLE>(number);
}

} // namespace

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

std::filesystem::path executableAt(const std::filesystem::path& path)
{
    std::error_code unreadable;
    for (const wchar_t* suffix : {L".exe", L".com", L".bat", L".cmd"}) {
        std::filesystem::path file = path;
        file += _wcsicmp(path.extension().c_str(), suffix) == 0 ? L"" : suffix;
        if (std::filesystem::is_regular_file(file, unreadable)) {
            return file;
        }
    }
    return {};
}

std::filesystem::path executableOnPath(const std::string& name)
{
    // Assignments say python3, but Python's installers for Windows make py.exe and python.exe. The
    // python3.exe that comes with Windows only offers to install Python.
    const QStringList names = name == "python3" ? QStringList{"py", "python", "python3"}
                                                : QStringList{QString::fromStdString(name)};
    for (const QString& candidate : names) {
        if (const QString found = QStandardPaths::findExecutable(candidate); !found.isEmpty()) {
            return found.toStdWString();
        }
    }
    return {};
}

// The system closes the job's handle however Clew ends, and that ends every process in the job.
ProcessGroup::ProcessGroup()
{
    const HANDLE job = CreateJobObjectW(nullptr, nullptr);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    m_handle = reinterpret_cast<std::intptr_t>(job);
}

ProcessGroup::~ProcessGroup()
{
    end();
    waitForFinished();
    if (m_inputPipe[0] != noPipe) {
        CloseHandle(asHandle(m_inputPipe[0]));
    }
    m_reading = {};
    closePacedInput();
}

// It starts suspended, so that it is in the job before it can start anything itself.
bool ProcessGroup::launch(const std::filesystem::path& executable,
                          const std::filesystem::path& folder)
{
    // A program that another thread started meanwhile would inherit this one's pipes.
    static std::mutex oneAtATime;
    const std::scoped_lock lock(oneAtATime);
    const PROCESS_INFORMATION* started = nullptr;
    setCreateProcessArgumentsModifier([&](CreateProcessArguments* arguments) {
        arguments->flags |= CREATE_SUSPENDED;
        if (m_inputPipe[0] != noPipe) {
            SetHandleInformation(asHandle(m_inputPipe[0]), HANDLE_FLAG_INHERIT,
                                 HANDLE_FLAG_INHERIT);
            arguments->startupInfo->hStdInput = asHandle(m_inputPipe[0]);
        }
        started = reinterpret_cast<const PROCESS_INFORMATION*>(arguments->processInformation);
    });
    setProgram(QString::fromStdWString((folder / executable).lexically_normal().native()));
    setWorkingDirectory(QString::fromStdWString(folder.native()));
    start();
    setCreateProcessArgumentsModifier({});
    if (m_inputPipe[0] != noPipe) {
        CloseHandle(asHandle(std::exchange(m_inputPipe[0], noPipe)));
    }
    if (!waitForStarted()) {
        return false;
    }
    AssignProcessToJobObject(asHandle(m_handle), started->hProcess);
    ResumeThread(started->hThread);
    return true;
}

Usage ProcessGroup::usage()
{
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION times = {};
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION memory = {};
    QueryInformationJobObject(asHandle(m_handle), JobObjectBasicAccountingInformation, &times,
                              sizeof times, nullptr);
    QueryInformationJobObject(asHandle(m_handle), JobObjectExtendedLimitInformation, &memory,
                              sizeof memory, nullptr);
    constexpr double ticksPerSecond = 1e7;
    const double seconds =
        static_cast<double>(times.TotalUserTime.QuadPart + times.TotalKernelTime.QuadPart) /
        ticksPerSecond;
    return m_usage = {seconds, static_cast<std::int64_t>(memory.PeakJobMemoryUsed),
                      seconds > m_usage.seconds};
}

void ProcessGroup::openPacedInput()
{
    HANDLE reading = nullptr;
    HANDLE writing = nullptr;
    if (!CreatePipe(&reading, &writing, nullptr, 2 * maxPieceSize)) {
        throw std::system_error(static_cast<int>(GetLastError()), std::system_category(),
                                "cannot make a pipe");
    }
    m_inputPipe = {reinterpret_cast<std::intptr_t>(reading),
                   reinterpret_cast<std::intptr_t>(writing)};
}

bool ProcessGroup::hasReadAllInput() const
{
    return !m_reading.valid() ||
           m_reading.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

// Peeking into the pipe would block while the program waits in its own read. A flush returns when
// everything has been read, or when the other end has been closed.
void ProcessGroup::writePiece(std::string_view bytes)
{
    DWORD written = 0;
    const HANDLE pipe = asHandle(m_inputPipe[1]);
    WriteFile(pipe, bytes.data(), static_cast<DWORD>(bytes.size()), &written, nullptr);
    m_reading = std::async(std::launch::async, [pipe] { FlushFileBuffers(pipe); });
}

void ProcessGroup::closePacedInput()
{
    if (m_inputPipe[1] != noPipe) {
        CloseHandle(asHandle(std::exchange(m_inputPipe[1], noPipe)));
    }
}

void ProcessGroup::end()
{
    if (m_handle != 0) {
        CloseHandle(asHandle(std::exchange(m_handle, 0)));
    }
    kill();
}

} // namespace clew::platform

#endif
