#pragma once

#include <QProcess>

namespace clew::platform {

/// What ended a program for which QProcess reports a crash: "a segmentation fault".
std::string crashCause(int exitCode);

/// A process and all that it starts. They are ended together when this object is destroyed, and
/// also when Clew itself is interrupted or terminated.
class ProcessGroup : public QProcess {
public:
    ProcessGroup();
    ~ProcessGroup() override
    {
        end();
        waitForFinished();
    }

    /// Call as soon as the process has started.
    void adopt();
    void end();

private:
    std::intptr_t m_handle = 0; ///< A job object on Windows; elsewhere, the group's id.
    QProcess m_warden;          ///< Where there are no jobs, it ends the group if Clew cannot.
};

} // namespace clew::platform
