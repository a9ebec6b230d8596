#include "check/assignment/MazeFile.h"

namespace clew {

std::string withFields(std::string text, const Maze& maze, std::string_view path)
{
    const auto fill = [&](std::string_view field, std::string_view value) {
        for (std::size_t at = 0; (at = text.find(field, at)) != text.npos; at += value.size()) {
            text.replace(at, field.size(), value);
        }
    };
    const Cell goal = maze.goals().front();
    for (const auto& [name, number] : {std::pair<std::string, int>("rows", maze.rows()),
                                       {"cols", maze.cols()},
                                       {"start_row", maze.start().row},
                                       {"start_col", maze.start().col},
                                       {"goal_row", goal.row},
                                       {"goal_col", goal.col}}) {
        fill('{' + name + '}', std::to_string(number));
        fill('{' + name + "+1}", std::to_string(number + 1));
    }
    fill("{maze}", path);
    return text;
}

std::string mazeFileText(const MazeRules& rules, const Maze& maze)
{
    std::string text = withFields(rules.header, maze, rules.file);
    text += text.empty() || text.ends_with('\n') ? "" : "\n";
    text += rules.legend.write(maze) + withFields(rules.footer, maze, rules.file);
    text += text.ends_with('\n') ? "" : "\n";
    if (!rules.lastNewline) {
        text.pop_back();
    }
    return text;
}

std::string mazePathOf(const MazeRules& rules)
{
    return rules.file == "-" ? MazeRules().file : rules.file;
}

} // namespace clew
