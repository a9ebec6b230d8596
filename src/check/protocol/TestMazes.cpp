#include "check/protocol/TestMazes.h"

#include "algorithms/Generate.h"
#include "formats/write/Write.h"

#include <QDir>
#include <QStandardPaths>
#include <fmt/core.h>

namespace clew {
namespace {

struct Ends {
    Cell start;
    Cell goal;
};

TestMaze fromRecipe(std::string_view feature, const Recipe& recipe, std::optional<Ends> ends = {})
{
    TestMaze made = {fmt::format("{}, {}", toString(recipe.size), feature), generate(recipe)};
    const auto addFlag = [&](const char* flag, const std::string& value) {
        made.arguments.insert(made.arguments.end(), {flag, value});
    };
    // Give the defaults too, because the window takes missing flags from its saved settings.
    addFlag("--rows", std::to_string(recipe.size.rows));
    addFlag("--cols", std::to_string(recipe.size.cols));
    addFlag("--generator", recipe.generator);
    addFlag("--seed", std::to_string(recipe.seed));
    addFlag("--braid", fmt::format("{}", recipe.braid));
    addFlag("--mud", "0");
    if (ends) {
        made.maze.moveStart(ends->start);
        made.maze.moveGoals({ends->goal});
        addFlag("--start", fmt::format("{},{}", ends->start.row, ends->start.col));
        addFlag("--goal", fmt::format("{},{}", ends->goal.row, ends->goal.col));
    }
    return made;
}

TestMaze withGoalWalledIn(TestMaze made)
{
    for (const Direction side : compass) {
        made.maze.close(made.maze.goals().front(), side);
    }
    made.arguments.clear();
    return made;
}

} // namespace

// The mazes have few loops, because a solver that marks cells when it takes them out tries every
// route. No maze is deep enough to reach Python's recursion limit.
std::vector<TestMaze> builtInMazes()
{
    return {
        fromRecipe("one cell", {{1, 1}, "backtracker", 1}),
        fromRecipe("one row", {{1, 5}, "backtracker", 1}),
        fromRecipe("one column", {{6, 1}, "backtracker", 1}),
        fromRecipe("perfect", {{3, 3}, "kruskal", 1}),
        fromRecipe("with loops", {{3, 4}, "kruskal", 1, 1}),
        fromRecipe("solved backwards", {{4, 4}, "prim", 1}, Ends{{3, 3}, {0, 0}}),
        withGoalWalledIn(fromRecipe("no route", {{4, 5}, "kruskal", 1, 0.6})),
        fromRecipe("from the middle", {{5, 5}, "prim", 1}, Ends{{2, 2}, {3, 1}}),
        fromRecipe("wide", {{3, 14}, "kruskal", 1}),
        fromRecipe("tall, with loops", {{13, 4}, "backtracker", 1, 0.6}),
        fromRecipe("loops, inner endpoints", {{8, 9}, "kruskal", 1, 0.5}, Ends{{6, 2}, {1, 7}}),
        fromRecipe("the terminal lab's size", {{5, 20}, "backtracker", 1}),
        fromRecipe("with loops", {{12, 12}, "wilson", 1, 0.25}, Ends{{1, 10}, {10, 2}}),
        fromRecipe("the Swing lab's size", {{20, 20}, "backtracker", 1}),
    };
}

std::vector<std::string> argumentsToOpen(const TestMaze& test)
{
    if (!test.arguments.empty()) {
        return test.arguments;
    }
    StringOutput text;
    writeMaze(test.maze, formatNamed("clew"), text);
    const QDir cache(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation));
    cache.mkpath(QStringLiteral("clew"));
    // The name is a hash of the content, so a command printed earlier still opens the same maze.
    const std::string path = fmt::format("{}/clew/maze-{:08x}.clew", cache.path().toStdString(),
                                         std::hash<std::string>()(text.text()) & 0xFFFF'FFFFU);
    saveFile(path, [&](Output& file) { file.write(text.text()); });
    return {path};
}

} // namespace clew
