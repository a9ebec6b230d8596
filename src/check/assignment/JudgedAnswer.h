#pragma once

#include "check/assignment/Assignment.h"

namespace clew {

/// What one run of a program gave.
struct Printed {
    std::string output; ///< Without colour codes and carriage returns. Of a long one, only the end.
    Termination ending;
};

/// One output, judged against one maze.
struct JudgedAnswer {
    /// For the part "route", or "no-route" if the maze has none.
    std::optional<Failure> failure;
    /// For the part "shortest": the route is right, but not the shortest. This is set whether
    /// or not the assignment asks for the shortest.
    std::optional<Failure> detour;
    std::vector<Cell> route; ///< The cells of the student's route that are inside the maze.
    /// The output holds an answer, right or wrong, and not only text that could be a prompt.
    bool isReadable = false;
    /// It shows a right route. If there is a failure too, the program ended with an error.
    bool isRight = false;
    bool saysNoRoute = false;
    /// The route is right, but branches or comes back on itself.
    bool hasDeadEnds = false;
    bool marksAll = false; ///< With those dead ends, it covers every open cell.
    /// The start touches the goal, so an empty route is right, unless the program crashed.
    bool isEmpty = false;
};

/// A program may say with an error that there is no route. Any other error is a failure.
JudgedAnswer judgeAnswer(const AnswerRules& rules, const Maze& maze, const Printed& printed);

/// "the maze, with * on the route".
std::string expectedInWords(const AnswerRules& rules);

} // namespace clew
