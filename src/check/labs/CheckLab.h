#pragma once

#include "check/run/Process.h"
#include "check/verdict/Verdict.h"

namespace clew {

class Observer;
class Submission;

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

/// This computer has no JDK 11 or later. The message says what to install.
class NoJdk : public Error {
public:
    using Error::Error;
};

struct LabOptions {
    /// How long one part may take on one maze.
    std::optional<double> seconds;
    /// Whether to search for the cause of each part's first failure.
    bool findsCause = true;
};

// These may be called on several threads at once, and write nothing in the folder. They throw
// NoLab, NoJdk, DiskFull, Error if a file cannot be read, and Cancelled if `progress` does.

/// Finds the lab in a folder, compiles it and judges each part. `path` may also be a .java file.
Verdict checkLab(const std::string& path, const LabOptions& options = {},
                 const Progress& progress = ignoreProgress);

/// The same in a JVM that is already running. Labs that share one can harm each other.
Verdict checkLab(const Submission& submission, Observer& observer);

/// Runs the "solver" or the "generator" once. The Swing lab's solver is given the walls of `maze`,
/// and goes from its first cell to its last. Any other part takes only the size of `maze`, since
/// the student's own generator carves it; `seed` decides their random numbers. A lab that does not
/// compile gives a run with that fault and no steps.
StudentRun runLab(const std::string& path, std::string_view part, const Maze& maze,
                  std::uint32_t seed = 1, const Progress& progress = ignoreProgress);

/// The lab that a folder or a .java file holds, if any. It runs nothing and needs no JDK.
std::optional<Lab> labIn(const std::string& path);

/// For a Java program that gave another check nothing to judge. If a lab lies beside it, this makes
/// the failure say how to check that, and returns true.
bool pointToLab(Failure& failure, const Program& program, std::optional<Lab> onlyThis = {});

/// Throws NoJdk if there is none, so that a class can be refused before its first student.
void requireJdk();

} // namespace clew
