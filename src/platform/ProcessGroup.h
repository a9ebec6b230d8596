#pragma once

#include <QProcess>

#include <array>
#include <filesystem>
#include <future>

namespace clew::platform {

/// What ended a program for which QProcess reports a crash: "a segmentation fault".
std::string crashCause(int exitCode);

/// The file that the system would run for this path, or an empty path. Windows adds a suffix.
std::filesystem::path executableAt(const std::filesystem::path& path);

/// The program of this name on the PATH, or an empty path. On Windows, "python3" is any Python.
std::filesystem::path executableOnPath(const std::string& name);

/// The resources that the processes of a group have used, in total.
struct Usage {
    double seconds = 0; ///< On a processor.
    std::int64_t memoryBytes = 0;
    /// One of them is running, or would be if a processor or the disk were free.
    bool busy = false;
};

/// A process and every process that it starts. They are all ended when this object is destroyed,
/// and also when Clew itself is interrupted or terminated.
class ProcessGroup : public QProcess {
public:
    ProcessGroup();
    ~ProcessGroup() override;

    /// Starts a program, whose path is relative to `folder`. On failure, errorString() says why.
    bool launch(const std::filesystem::path& executable, const std::filesystem::path& folder);
    void end();
    Usage usage();

    /// Call before launch() to send input with writePiece() instead of write(). hasReadAllInput()
    /// then tells when the program has read it.
    void openPacedInput();
    bool hasReadAllInput() const;
    /// Send at most maxPieceSize bytes, and only when hasReadAllInput(). Then this never blocks.
    void writePiece(std::string_view bytes);
    /// Call only when hasReadAllInput().
    void closePacedInput();
    static constexpr std::size_t maxPieceSize = 4096;

private:
    static constexpr std::intptr_t noPipe = -1;

    std::intptr_t m_handle = 0; ///< A job object on Windows; elsewhere, the group's id.
    QProcess m_watchdog;        ///< Except on Windows: ends the group if Clew cannot.
    std::array<std::intptr_t, 2> m_inputPipe = {noPipe, noPipe}; ///< The ends that read and write.
    std::future<void> m_reading; ///< On Windows, it waits for the last piece to be read.
    Usage m_usage;               ///< As it was last measured.
};

} // namespace clew::platform
