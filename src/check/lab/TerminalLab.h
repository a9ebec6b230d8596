#pragma once

#include "check/lab/MazeMaker.h"
#include "check/lab/Trials.h"

namespace clew {

/// Tries the parts of a terminal lab that has compiled. Each part is judged by itself: where the
/// generator's maze is not perfect the solver gets one that is, and where the solver fails the
/// printout gets a right search's marks.
class TerminalLab {
public:
    TerminalLab(const Submission& submission, Observer& observer);

    // Call these in this order, since each learns from those before it.
    TriedPart generator();
    TriedPart solver();
    TriedPart printout();
    TriedPart structures();

    /// Throws Error if the lab does not take a maze of that size.
    Attempt run(LabPart part, Size size, std::uint32_t seed);

private:
    using Ends = MazeMaker::Ends;
    using Walls = std::function<Maze(Size size, Cell start, Cell goal)>;

    /// A maze that the lab holds, ready to be solved or printed.
    struct Ready {
        Maze maze;
        CellStates cells;
        std::optional<Failure> lack; ///< Why the lab has no cells, if it has none.
    };

    /// What a part did with its stack or queue.
    struct Usage {
        bool wasRun = false;
        bool fits = false;
        std::optional<Failure> fault;
    };

    Trials trialsOf(LabPart part, const std::string& method);
    std::optional<Attempt> attempt(LabPart part, Size size, std::uint32_t number, Ends ends);
    std::optional<Attempt> carve(Size size, std::uint32_t number, Ends ends);
    void judgeMarksLeft(Attempt& attempt, const MazeMaker::Made& made);
    std::optional<Ready> prepare(Size size, std::uint32_t number, Ends ends,
                                 const Walls& walls = {});
    std::optional<Attempt> search(const std::optional<Ready>& ready);
    std::optional<Attempt> print(Size size, std::uint32_t number, Ends ends);
    Attempt printSolved(const Ready& ready);
    Attempt failedWithoutSteps(const Maze& maze, const Failure& failure, bool idle) const;
    void learnUsage(Usage& usage, SearchKind kind, const Observation& seen, const Attempt& attempt);

    Observer& m_observer;
    MazeMaker m_maker;
    bool m_generatorFailed = false;
    bool m_generatorHangs = false;
    bool m_solverFailed = false;
    Usage m_stack;
    Usage m_queue;
};

} // namespace clew
