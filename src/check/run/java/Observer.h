#pragma once

#include "check/labs/Submission.h"
#include "check/run/Observation.h"
#include "check/run/ScratchFolder.h"
#include "check/run/java/Jdk.h"

namespace clew {

namespace platform {
class ProcessGroup;
}

/// A method of the lab's main class.
struct LabMethod {
    std::string name;
    Statement statement;
    int parameters = 0;
    bool repeats = false;    ///< It has a loop, or calls itself.
    std::string numberNames; ///< Of its int and boolean parameters, between commas.
};

/// One run to observe. resources/java/clew/Run.java says what each part means.
struct RunRequest {
    enum class Way { Construct, Call, Main };

    Way way = Way::Call;
    std::string method;
    std::vector<int> numbers;
    std::vector<std::string> never;
    std::vector<std::string> notOutside;
    CellStates cells;
};

/// A JVM that holds a compiled lab, and runs its methods on request.
class Observer {
public:
    /// Throws NoJdk. `progress` is called whenever it waits, now and later.
    Observer(std::optional<double> seconds, Progress progress);
    ~Observer();

    /// Compiles a lab, in place of any other. It must outlive its runs. Throws Error if the JVM
    /// fails.
    void load(const Submission& submission);

    const std::optional<Failure>& compileFault() const { return m_compileFault; }
    const std::shared_ptr<const std::vector<SourceFile>>& sources() const { return m_sources; }
    const std::vector<LabMethod>& methods() const { return m_methods; }
    /// The one with that name and the fewest parameters, or null.
    const LabMethod* method(std::string_view name) const;
    double seconds() const { return m_seconds; }
    /// Whether the last run hung or ended the JVM, so that the next must wait for a new one.
    bool hasBeenEnded() const { return !m_jvm; }
    void setShareDone(double share) { m_share = share; }

    /// Begins the program afresh, for a maze of about this size. `input` is what the user types.
    void start(std::uint32_t seed, Size size, const std::string& input);
    Observation run(const RunRequest& request);

    /// Gives a failure the file and the line of a statement.
    Failure blaming(Statement statement, Failure failure) const;

private:
    bool launch(const Jdk& jdk);
    void relaunch(const Jdk& jdk);
    void compile();
    /// Nothing if the JVM ends, or takes longer than `seconds`.
    std::optional<std::vector<std::string>> ask(const std::string& request, double seconds);

    const Submission* m_submission = nullptr;
    double m_seconds;
    Progress m_progress;
    double m_share = 0;

    ScratchFolder m_folder;
    Jdk m_jdk;
    Jdk m_newest;
    std::unique_ptr<platform::ProcessGroup> m_jvm; ///< Null once it has ended.
    std::string m_errors;
    std::string m_start; ///< Is sent with the next run.

    std::optional<Failure> m_compileFault;
    std::shared_ptr<const std::vector<SourceFile>> m_sources;
    std::vector<LabMethod> m_methods;
};

} // namespace clew
