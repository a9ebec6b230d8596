#pragma once

#include "check/protocol/Transcript.h"
#include "maze/Random.h"

namespace clew {

enum class Form { Recursion, PushBack, PopAll, PeekAll, Leaving };

enum class Marking {
    WhenPushed,
    WhenPushedButNotTheStart,
    WhenPoppedAndSkip,
    WhenPoppedLikeTheLab, ///< A second copy of a cell is explored again.
    NoTest,               ///< Pushes every open neighbour, and skips it after the pop.
    NoTestButParent,
};

enum class Stopping { NextDoor, Pushed, Popped, Never, NeverButNotPastTheGoal };

/// One way in which a student might write a correct search.
struct Habits {
    SearchKind kind = SearchKind::DepthFirst;
    Form form = Form::Recursion;
    Marking marking = Marking::WhenPushed;
    Stopping stopping = Stopping::Popped;
    bool unwinds = false;
};

/// Every combination that makes a correct search.
std::vector<Habits> allHabits();
std::string toString(const Habits& habits);

/// The steps of that search, with a new neighbour order at every cell.
std::vector<SolverStep> simulate(const Maze& maze, const Habits& habits, Random& random);

/// A small maze of any shape, with any endpoints, and perhaps with loops or no route.
Maze anyMaze(Random& random);

/// The verdict on a program that printed this and then ended in that way.
StudentRun judged(const Maze& maze, SearchKind kind, std::string_view output,
                  const Termination& termination = {});

} // namespace clew
