#pragma once

#include "check/labs/terminal/MazeMaker.h"
#include "check/verdict/Attempt.h"
#include "check/verdict/Trials.h"

namespace clew {

/// Tries the parts of a terminal lab that has compiled. Each part is judged by itself: where the
/// generator's maze is not perfect the solver gets one that is, and where the solver fails the
/// printout gets a right search's marks.
class TerminalLab {
public:
    TerminalLab(const Submission& submission, Observer& observer);

    // Call these in this order, since each learns from those before it.
    JudgedPart generator();
    JudgedPart solver();
    JudgedPart printout();
    JudgedPart structures();

    /// Throws Error if the lab does not take a maze of that size.
    StudentRun run(std::string_view part, Size size, std::uint32_t seed);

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

    Trials trialsOf(std::string_view part, const std::string& method);
    std::optional<StudentRun> attempt(std::string_view part, Size size, std::uint32_t number,
                                      Ends ends);
    std::optional<StudentRun> carve(Size size, std::uint32_t number, Ends ends);
    void judgeMarksLeft(StudentRun& attempt, const MazeMaker::Made& made);
    std::optional<Ready> prepare(Size size, std::uint32_t number, Ends ends,
                                 const Walls& walls = {});
    std::optional<StudentRun> search(const std::optional<Ready>& ready);
    std::optional<StudentRun> print(Size size, std::uint32_t number, Ends ends);
    StudentRun printSolved(const Ready& ready);
    StudentRun failedWithoutSteps(const Maze& maze, const Failure& failure, bool idle) const;
    void learnUsage(Usage& usage, SearchKind kind, const Observation& seen,
                    const StudentRun& attempt);

    Observer& m_observer;
    MazeMaker m_maker;
    bool m_generatorFailed = false;
    bool m_generatorHangs = false;
    bool m_solverFailed = false;
    Usage m_stack;
    Usage m_queue;
};

} // namespace clew
