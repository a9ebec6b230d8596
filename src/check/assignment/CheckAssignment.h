#pragma once

#include "check/archive/Gather.h"
#include "check/assignment/WorkingCopy.h"

namespace clew {

/// Checks the work in a folder under any assignment, and writes nothing there. It may be called on
/// several threads at once. It throws what checkLab() does for the two built-in labs, and otherwise
/// what a WorkingCopy does.
///
/// Each failure has its `run`, which holds the maze and the student's route.
Verdict checkAssignment(const std::string& folder, const Assignment& assignment,
                        const LabOptions& options = {}, const Progress& progress = ignoreProgress);

/// What gather() should look for in work that is handed in for this assignment.
Wanted wantedFor(const Assignment& assignment);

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
    /// With what those runs showed, such as where the program wants its gaps.
    const Assignment& assignment() const { return m_assignment; }
    /// Whether its routes also hold dead ends that the search went into.
    bool showsDeadEnds() const { return m_showsDeadEnds; }
    /// With its drawing and its run.
    Failure shownFailure(const Tried& tried, const Failure& failure) const;

    /// Like judgeAnswer(), but with what those runs showed of the program's habits: what its length
    /// counts, and an error with which it always ends.
    JudgedAnswer judge(const Maze& maze, const Printed& printed) const;

    /// "route", and "shortest" and "no-route" if they are asked for, without their points. Each
    /// kind of fault is shrunk to a small maze, which takes more runs.
    std::vector<JudgedPart> parts(const Progress& progress) const;

    /// Runs it on one more maze, which must keep to the assignment.
    StudentRun runOn(const Maze& maze, const Progress& progress) const;

private:
    Tried attempt(const Maze& maze, const Progress& progress) const;
    StudentRun shownRun(const Tried& tried, std::optional<Failure> failure) const;
    void findGaps(const Progress& progress);
    void learnHabits();
    void noteWhereItFails();
    void tryRooms(const Progress& progress);
    std::string doubt() const;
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

/// How to run the program on a maze that has been saved at `path`, in sentences and commands.
std::string howToRun(const Assignment& assignment, const Maze& maze, const std::string& path);

} // namespace clew
