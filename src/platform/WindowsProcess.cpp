#ifdef _WIN32

#include "platform/ProcessGroup.h"

#include <windows.h>

namespace clew::platform {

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
ProcessGroup::ProcessGroup()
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
                                           static_cast<DWORD>(processId()))) {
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
    kill();
}

} // namespace clew::platform

#endif
