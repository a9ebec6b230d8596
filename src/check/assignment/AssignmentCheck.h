#pragma once

#include "check/assignment/WorkingCopy.h"

namespace clew {

/// A program that has been run on an assignment's mazes.
class AssignmentCheck {
public:
    /// The copy must outlive this. It must have been built without a fault.
    AssignmentCheck(const WorkingCopy& copy, Assignment assignment, const Progress& progress);

    struct Tried {
        Maze maze;
        Printed printed;
        JudgedAnswer judged;
    };

    /// The mazes that it was run on. After a timeout, the rest are left out.
    const std::vector<Tried>& tried() const { return m_tried; }
    const std::vector<Maze>& mazes() const { return m_mazes; }
    /// The assignment, with what the runs showed, such as where the program expects the gaps.
    const Assignment& assignment() const { return m_assignment; }
    /// Whether its routes also hold dead ends that the search went into.
    bool showsDeadEnds() const { return m_showsDeadEnds; }
    /// The failure, with its drawing and its run added.
    Failure shownFailure(const Tried& tried, const Failure& failure) const;

    /// Like judgeAnswer(), but allows for what the runs showed: what the program's length counts,
    /// and an error that comes after every answer.
    JudgedAnswer judge(const Maze& maze, const Printed& printed) const;

    /// Judges "route", and also "shortest" and "no-route" if they are asked for. It gives no
    /// points. Each kind of fault is shrunk to a small maze, which takes more runs.
    std::vector<JudgedPart> parts(const Progress& progress) const;

    /// Runs it on one more maze, which must follow the assignment.
    StudentRun runOn(const Maze& maze, const Progress& progress) const;

private:
    Tried attempt(const Maze& maze, const Progress& progress) const;
    StudentRun shownRun(const Tried& tried, std::optional<Failure> failure) const;
    void findGaps(const Progress& progress);
    void learnAnswerStyle();
    void noteWhereItFails();
    void tryRooms(const Progress& progress);
    std::string reasonForReview() const;
    JudgedPart part(const std::string& name, const Progress& progress) const;
    Tried shrunk(Tried tried, const std::string& part, const Progress& progress) const;

    const WorkingCopy& m_copy;
    Assignment m_assignment;
    std::shared_ptr<const std::vector<SourceFile>> m_sources;
    std::vector<Maze> m_mazes;
    std::vector<Tried> m_tried;
    std::optional<std::string> m_usualError;
    bool m_showsDeadEnds = false;
    std::vector<std::string> m_notes;
};

} // namespace clew
