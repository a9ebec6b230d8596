#pragma once

#include "check/verdict/Attempt.h"
#include "check/verdict/Trials.h"

namespace clew {

/// Tries the parts of a Swing lab that has compiled.
class SwingLab {
public:
    /// Throws NoLab if its cells are not the lab's.
    SwingLab(const Submission& submission, Observer& observer);

    JudgedPart solver();
    JudgedPart generator();

    /// Throws Error if the lab does not take a maze of that size.
    StudentRun solve(const Maze& maze, std::uint32_t seed);
    StudentRun carve(Size size, std::uint32_t seed);

private:
    /// Whether the constructor's own carving goes ahead before the walls are replaced.
    enum class Carver { Skipped, Runs };

    Observation construct(Size size, std::uint32_t seed, RunRequest request);
    std::optional<StudentRun> solveWith(const LabMethod& method, Carver carver, const Maze& maze,
                                        std::uint32_t seed);
    std::optional<StudentRun> carveWith(const LabMethod& method, Size size, std::uint32_t seed);
    Trials solverTrials(const LabMethod& method, Carver carver, Size size);
    Trials generatorTrials(const LabMethod& method);
    /// Where no file gives the size, one that is written into the panel may be it.
    std::vector<Size> sizesWrittenIn() const;

    const Submission& m_submission;
    Observer& m_observer;
    bool m_knowsSize = false;
    Size m_asked{20, 20};                ///< What the student's main passes,
    Size m_size{20, 20};                 ///< and the grid that comes of it.
    std::vector<LabMethod> m_solvers;    ///< The likeliest first.
    std::vector<LabMethod> m_generators; ///< Likewise, but the course's own is among them.
    std::vector<std::string> m_solverNames;
    std::vector<std::string> m_generatorNames;
};

} // namespace clew
