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
    std::string method; ///< Without one, the run is a survey.
    std::vector<std::string> arguments;
    std::string main;
    std::vector<std::string> never;
    std::vector<std::string> notOutside;
    std::string printer;
    std::string given;
    bool mayWaitForEnter = true; ///< Otherwise it is stopped when it has read all that was typed.
    CellStates cells;
};

/// A JVM that holds a compiled program, and runs its methods on request. It knows no course. Make,
/// use and destroy it on one thread.
///
/// Anything here may throw DiskFull, Cancelled if `progress` does, or NeedsReview if Java fails.
class Jvm {
public:
    /// Throws NoJdk. `progress` is called whenever it waits, now and later.
    Jvm(std::optional<double> seconds, Progress progress);
    ~Jvm();

    /// Gives each of these files its outline.
    void outline(std::span<JavaFile* const> files);

    /// Compiles a program in place of any other. If it does not compile, the newest JDK is tried.
    /// `pass` names a class that implements resources/java/clew/Pass.java.
    JavaProgram compile(std::span<const JavaFile> files, const std::string& subject,
                        const std::string& pass = "");
    /// Sends a line to the pass, and gives the reply. A new JVM is sent the last one again.
    std::vector<std::string> tellPass(const std::string& fields);

    /// For north, south, east, west and the mark: a place in JavaProgram::flags, or -1.
    using FlagPlaces = std::array<int, 5>;
    void watchFlags(const FlagPlaces& places);

    /// A short one finds an endless loop far sooner, but may take a slow program for one.
    enum class Patience { Full, Short };
    void setPatience(Patience patience) { m_patience = patience; }

    /// Starts the program again, for a maze of about this size. `input` is what the user types.
    /// With a folder, it is run as from a command line there: it has the folder's small files, and
    /// its input ends.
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
    /// Nothing if the JVM ends, or takes longer than `seconds`.
    std::optional<std::vector<std::string>> exchange(const std::string& request, double seconds);
    /// The same, but a JVM that ends is replaced once.
    std::vector<std::string> ask(const std::string& request, double seconds);

    double m_seconds;
    Progress m_progress;
    Patience m_patience = Patience::Full;
    ScratchFolder m_folder;
    std::optional<ServerFiles> m_server;
    Jdk m_jdk;
    Jdk m_newest;
    std::unique_ptr<platform::ProcessGroup> m_process;
    std::string m_reply;   ///< As far as it has come.
    bool m_isBusy = false; ///< A request was cancelled, and its reply is still to come.
    std::string m_errors;

    Sources m_sources;
    std::string m_compile; ///< These requests bring a new JVM to where the last one was.
    std::string m_pass;
    std::string m_flags;
    std::string m_start; ///< Is sent with the next run.
};

} // namespace clew
