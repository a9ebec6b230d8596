#pragma once

#include "check/run/ScratchFolder.h"
#include "check/run/java/JavaProgram.h"
#include "check/run/java/Jdk.h"
#include "check/run/java/ServerFiles.h"
#include "maze/Progress.h"

namespace clew {

namespace platform {
class ProcessGroup;
}

/// One run to record. resources/java/clew/Run.java says what each part means.
struct RunRequest {
    enum class Way { Construct, Call, Main };
    Way way = Way::Call;
    std::string method; ///< If empty, the run is a survey: it only lists the calls.
    std::vector<std::string> arguments;
    std::string main;
    std::vector<std::string> never;
    std::vector<std::string> notOutside;
    std::string printer;
    std::string given;
    bool mayWaitForEnter = true; ///< If false, the run stops when it has read all its input.
    CellStates cells;
};

/// A JVM that holds a compiled program, and runs its methods on request. It has no rules of any
/// course. Make, use and destroy it on one thread.
///
/// Anything here may throw DiskFull, Cancelled from `progress`, or NeedsReview if Java fails.
class Jvm {
public:
    /// Throws NoJdk. `progress` is kept, and called whenever Clew waits for the JVM.
    Jvm(std::optional<double> seconds, Progress progress);
    ~Jvm();

    /// Gives each of these files its outline.
    void outline(std::span<JavaFile* const> files);

    /// Compiles a program, which replaces the previous one. If it does not compile, the newest JDK
    /// is tried. `pass` names a class that implements resources/java/clew/Pass.java.
    JavaProgram compile(std::span<const JavaFile> files, const std::string& subject,
                        const std::string& pass = "");
    /// Sends a line to the pass, and returns the reply. A restart sends the last line again.
    std::vector<std::string> tellPass(const std::string& fields);

    /// For north, south, east, west and the mark: an index in JavaProgram::flags, or -1.
    using FlagPlaces = std::array<int, 5>;
    void watchFlags(const FlagPlaces& places);

    /// Short finds an endless loop much sooner, but may mistake a slow program for one.
    enum class Patience { Full, Short };
    void setPatience(Patience patience) { m_patience = patience; }

    /// Starts the program again, for a maze of about this size. `input` is what the user types. If
    /// `folder` is given, the program gets a copy of its small files, and the input has an end, as
    /// in a shell.
    void start(std::uint32_t seed, Size size, const std::string& input,
               const std::string& folder = "");
    /// Where the program runs.
    std::string workFolder() const { return m_folder.path() + "/work"; }
    Recording run(const RunRequest& request);
    /// Whether the last run hung, so that the next must wait for a new JVM.
    bool hasBeenEnded() const { return !m_process; }

private:
    bool launch(const Jdk& jdk);
    /// Starts a new JVM if the last has ended, and gives it the program.
    void restart();
    /// Sends a request, and returns the reply. Nothing if the JVM ends, or takes over `seconds`.
    std::optional<std::vector<std::string>> exchange(const std::string& request, double seconds);
    /// Like exchange(), but it tries once more with a new JVM.
    std::vector<std::string> ask(const std::string& request, double seconds);

    double m_seconds;
    Progress m_progress;
    Patience m_patience = Patience::Full;
    ScratchFolder m_folder;
    std::optional<ServerFiles> m_server;
    Jdk m_jdk;
    Jdk m_newest;
    std::unique_ptr<platform::ProcessGroup> m_process;
    std::string m_reply;   ///< The part of the reply received so far.
    bool m_isBusy = false; ///< A request was cancelled, and its reply is still to come.
    std::string m_errors;

    Sources m_sources;
    std::string m_compile; ///< These requests are sent again after a restart.
    std::string m_pass;
    std::string m_flags;
    std::string m_start; ///< Is sent with the next run.
};

} // namespace clew
