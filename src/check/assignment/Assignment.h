#pragma once

#include "check/labs/CheckLab.h"
#include "formats/SymbolLegend.h"

namespace clew {

/// Where an endpoint is: in a corner, or somewhere along one side.
enum class Spot { Anywhere, TopLeft, TopRight, BottomLeft, BottomRight, Top, Bottom, Left, Right };

/// As the file spells it: "top-left".
std::string_view nameOf(Spot spot);

/// The mazes that a course's programs read. Their walls are cells, and sizes count symbols.
struct MazeRules {
    enum class Ends { Anywhere, Corners, Gaps };

    std::string file = "maze.txt"; ///< Relative to the program's folder. "-" is standard input.
    std::string header;
    std::string footer;
    Legend legend;
    Ends ends = Ends::Anywhere;
    Spot startAt = Spot::Anywhere;
    Spot goalAt = Spot::Anywhere;
    bool border = true;
    bool loops = true;
    bool rooms = false; ///< Whether mazes with open areas count towards the mark.
    bool square = false;
    bool lastNewline = true;
    Size fewest{5, 5};
    Size most{21, 21};
};

/// What a course's programs print.
struct AnswerRules {
    enum class Form { Drawing, Cells, Moves, Length, YesOrNo };
    /// What a length counts: the cells between the ends, the moves, or all cells of the route.
    /// Each is one more than the one before.
    enum class Counts { Between, Moves, Cells };

    Form form = Form::Drawing;
    std::string route;
    bool columnFirst = false;
    std::string letters; ///< For north, south, east and west.
    std::string pattern;
    std::optional<Counts> counts;
    std::string noRoute;
    std::string file; ///< Where the program writes its answer, if it does not print it.
    bool shortest = false;
};

/// As the file spells them: "drawing" and "moves".
std::string_view nameOf(AnswerRules::Form form);
std::string_view nameOf(AnswerRules::Counts counts);

/// The search whose steps are to be judged.
struct WatchRules {
    std::string search; ///< "dfs", "bfs", "dijkstra", "astar" or "greedy". It may be empty.
    std::string frontier;
    std::string cell;
};

/// Points that a person gives. They are not part of a verdict.
struct HandMark {
    std::string name;
    double points = 0;
};

/// A course's lab: what to run, on which mazes, and what each part is worth.
struct Assignment {
    std::string name;
    /// Set for the two built-in labs. Then only the name and the points apply.
    std::optional<Lab> lab;
    std::vector<std::string> build; ///< Commands, in order.
    std::string run;
    std::string input;
    MazeRules maze;
    AnswerRules answer;
    std::optional<WatchRules> watch;
    std::vector<Worth> rubric; ///< Every part that it asks for, in the order of a report.
    std::vector<HandMark> byHand;
    /// False in a draft that may not fit the program. Then a failure becomes a review.
    bool isConfirmed = true;
    std::string text; ///< The file as it was read. Empty for the two labs.

    /// Whether the header, the footer, the command or the input holds a field such as "rows".
    bool hasField(std::string_view field) const;
    /// Whether a program can learn where that end is, from a symbol or from a field.
    bool tellsStart() const { return !maze.legend.start.empty() || hasField("start_row"); }
    bool tellsGoal() const { return !maze.legend.goal.empty() || hasField("goal_row"); }
};

inline constexpr std::size_t maxAssignmentBytes = 16 << 10;

/// Reads the text of an assignment file. Throws Error, which names `fileName` and the line.
Assignment parseAssignment(std::string_view text, const std::string& fileName);

/// The built-in assignment of that name, or else the file at that path. Throws Error.
Assignment loadAssignment(const std::string& nameOrPath);

/// The path of a folder's own clew.toml, if it has one. Never use a submission's to give a mark.
std::optional<std::string> assignmentFileIn(const std::string& folder);

struct BuiltInAssignment {
    std::string_view name;
    std::string_view description;
};

std::span<const BuiltInAssignment> builtInAssignments();

} // namespace clew
