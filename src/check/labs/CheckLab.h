#pragma once

#include "check/run/Process.h"
#include "check/run/ScratchFolder.h"
#include "check/run/java/NoJdk.h"
#include "check/verdict/Verdict.h"

namespace clew {

enum class Lab { Swing, Terminal };

/// As reports spell it: "swing".
std::string_view nameOf(Lab lab);

/// The parts of a lab, with the points that its hand-out gives them.
std::vector<Worth> rubricOf(Lab lab);

/// The folder holds neither lab.
class NoLab : public Error {
public:
    using Error::Error;
};

struct LabOptions {
    /// How long one part may take on one maze.
    std::optional<double> seconds;
    /// Whether to search for the cause of each part's first failure.
    bool findsCause = true;
};

/// Checks one lab after another in a JVM that keeps running. Labs that share a JVM can affect
/// each other. Make, use and destroy it on one thread.
///
/// It writes nothing in the lab's folder. Its functions throw NoLab, NoJdk, DiskFull, Error if a
/// file cannot be read, and Cancelled if `progress` does.
class LabChecker {
public:
    explicit LabChecker(std::optional<double> seconds = {});
    ~LabChecker();

    /// Finds the lab in a folder, compiles it and judges each part. `path` may also be a .java
    /// file.
    Verdict check(const std::string& path, const Progress& progress = ignoreProgress);

    // The rest are about the lab that was checked last.

    /// Gives the first failure of each part its cause, if one can be found. No mark changes.
    void findCauses(Verdict& verdict, const Progress& progress = ignoreProgress);

    /// One of the verdict's runs again, with every line recorded. If it cannot be run again, it is
    /// given back as it is.
    StudentRun withLines(std::string_view part, const StudentRun& run,
                         const Progress& progress = ignoreProgress);

    /// Runs the "solver" or the "generator" once more, with every line recorded. The Swing lab's
    /// solver is given the walls of `maze`, and goes from its first cell to its last. Any other
    /// part takes only the size of `maze`, since the student's own generator carves it; `seed`
    /// decides their random numbers. Throws Error if the lab cannot run on that maze.
    StudentRun run(std::string_view part, const Maze& maze, std::uint32_t seed = 1,
                   const Progress& progress = ignoreProgress);

    /// Runs a part on one of its test mazes. It records no lines, so it is quick.
    std::optional<StudentRun> retry(std::string_view part, StudentRun::Trial trial,
                                    const Progress& progress = ignoreProgress);

private:
    class State;
    std::unique_ptr<State> m_state;
};

/// Checks a lab in a JVM of its own. It may be called on several threads at once.
Verdict checkLab(const std::string& path, const LabOptions& options = {},
                 const Progress& progress = ignoreProgress);

/// Which lab the text of a folder's files, or of a .java file, mentions. It runs nothing and
/// needs no JDK, so it is only a hint.
std::optional<Lab> labIn(const std::string& path);

/// For a Java program in whose output another check found nothing to judge. If its folder holds a
/// lab, this makes the failure say how to check the lab, and returns true.
bool pointToLab(Failure& failure, const Program& program, std::optional<Lab> onlyThis = {});

} // namespace clew
