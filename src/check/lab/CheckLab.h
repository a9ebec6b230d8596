#pragma once

#include "check/lab/LabRun.h"
#include "maze/Error.h"

#include <nlohmann/json_fwd.hpp>

namespace clew {

class Observer;
class Submission;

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

enum class Verdict { Passed, Failed, NotAttempted };

/// "passed", "failed" or "not-attempted".
std::string_view nameOf(Verdict verdict);

struct LabFailure {
    std::string maze;    ///< "3 x 3", or empty if no maze was reached.
    Failure failure;     ///< With the student's file and line.
    std::string quoted;  ///< That line of the source, as plain text.
    std::string drawing; ///< Of the maze at the fault, if that helps.
    /// The run to play, which ends at the fault. Null if there is none, as after a compile error.
    std::shared_ptr<const LabRun> run;
};

struct PartVerdict {
    LabPart part = LabPart::Solver;
    Verdict verdict = Verdict::NotAttempted;
    int points = 0;
    int outOf = 0;
    bool isExtraCredit = false;
    int mazes = 0; ///< How many it was tried on.
    std::vector<std::string> notes;
    std::vector<LabFailure> failures; ///< One for each kind of fault, the most telling first.
    /// A right run to play, if the part passed and has steps.
    std::shared_ptr<const LabRun> example;
};

struct LabVerdict {
    Lab lab = Lab::Swing;
    std::string mainFile; ///< The file that was judged, from the submission's folder.
    std::vector<PartVerdict> parts;
    std::shared_ptr<const std::vector<SourceFile>> sources;

    int points() const; ///< With extra credit.
    int outOf() const;  ///< Without.
    bool passed() const;
};

struct LabOptions {
    /// How long one part may take on one maze.
    std::optional<double> seconds;
    /// The file to judge, from the folder, where the user has named one.
    std::string mainFile;
};

// These may be called on several threads at once, and write nothing in the folder. They throw
// NoLab, NoJdk, Error if a file cannot be read, and Cancelled if `progress` does.

/// Finds the lab in a folder, compiles it and judges each part. `path` may also be a .java file.
LabVerdict checkLab(const std::string& path, const LabOptions& options = {},
                    const Progress& progress = ignoreProgress);

/// The same in a JVM that is already running. Labs that share one can harm each other.
LabVerdict checkLab(const Submission& submission, Observer& observer);

/// Runs the solver or the generator once. The Swing lab's solver is given the walls of `maze`, and
/// goes from its first cell to its last. Any other part takes only the size of `maze`, since the
/// student's own generator carves it; `seed` decides their random numbers. A lab that does not
/// compile gives a run with that fault and no steps.
LabRun runLab(const std::string& path, LabPart part, const Maze& maze, std::uint32_t seed = 1,
              const LabOptions& options = {}, const Progress& progress = ignoreProgress);

/// The lab that a folder or a .java file holds, if any. It runs nothing and needs no JDK.
std::optional<Lab> labIn(const std::string& path);

/// Throws NoJdk if there is none, so that a class can be refused before its first student.
void requireJdk();

/// The object that `clew check lab --json` prints.
nlohmann::ordered_json jsonOf(const LabVerdict& verdict);
/// One part's verdict, failures and notes as plain text, each line with its line break.
std::string reportOf(const PartVerdict& part);
/// What follows a failure's message: the line that is to blame, and the maze.
std::string evidenceOf(const LabFailure& failed);

} // namespace clew
