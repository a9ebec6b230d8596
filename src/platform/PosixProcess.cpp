#ifndef _WIN32

#include "platform/ProcessGroup.h"

#include <csignal>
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
    case SIGKILL:
        return "a kill signal, perhaps for want of memory";
    default:
        return exitCode > 0 ? "signal " + std::to_string(exitCode) : "a signal";
    }
}

ProcessGroup::ProcessGroup()
{
    m_warden.setChildProcessModifier(setsid);
    setChildProcessModifier([] {
        // A session has no terminal, so the program cannot read from the user's or write to it.
        setsid();
        signal(SIGPIPE, SIG_DFL);
        signal(SIGXFSZ, SIG_DFL);
        const rlimit noCoreFiles = {0, 0};
        setrlimit(RLIMIT_CORE, &noCoreFiles);
    });
}

// The system closes the warden's input however Clew ends, even if it is killed outright.
void ProcessGroup::adopt()
{
    m_handle = processId();
    m_warden.start("/bin/sh", {"-c", "read never; kill -9 -$0", QString::number(m_handle)});
    m_warden.waitForStarted();
}

void ProcessGroup::end()
{
    if (m_handle != 0) {
        ::kill(-static_cast<pid_t>(std::exchange(m_handle, 0)), SIGKILL);
        m_warden.kill();
        m_warden.waitForFinished();
    }
}

} // namespace clew::platform

#endif
