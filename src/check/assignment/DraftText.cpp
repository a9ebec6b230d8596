#include "check/assignment/Draft.h"

#include "text/PlainText.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace clew {
namespace {

/// A JSON string is a TOML one too.
std::string tomlString(const std::string& text)
{
    const bool isLiteral = text.find('\\') != text.npos && text.find_first_of("'\n\t") == text.npos;
    return isLiteral ? "'" + plainLine(text) + "'"
                     : nlohmann::json(text).dump(-1, ' ', false,
                                                 nlohmann::json::error_handler_t::replace);
}

} // namespace

std::string commandText(const std::vector<std::string>& words)
{
    std::string text;
    for (const std::string& word : words) {
        const char* quote = word.find('"') != word.npos                               ? "'"
                            : word.empty() || word.find_first_of(" \t'") != word.npos ? "\""
                                                                                      : "";
        text += (text.empty() ? "" : " ") + (quote + word + quote);
    }
    return text;
}

std::string textOf(const Draft& draft)
{
    const Assignment& assignment = draft.assignment;
    const MazeRules& maze = assignment.maze;
    const AnswerRules& answer = assignment.answer;
    std::string text = "# Drafted from one example. Check each line that says Confirm against your "
                       "hand-out.\nclew = 1\n";
    const auto line = [&](std::string_view key, const std::string& value,
                          std::string_view comment) {
        const std::string start = fmt::format("{} = {}", key, value);
        text += comment.empty() ? start + '\n' : fmt::format("{:<26} # {}\n", start, comment);
    };
    const auto words = [&](std::string_view key, std::string_view value,
                           std::string_view comment = "") {
        if (!value.empty()) {
            line(key, tomlString(std::string(value)), comment);
        }
    };
    const auto flag = [&](std::string_view key, bool value, std::string_view comment = "") {
        line(key, value ? "true" : "false", comment);
    };
    words("name", assignment.name);
    if (!assignment.isConfirmed) {
        flag("confirmed", false, "Confirm: remove this line once the rest is right");
    }
    if (!assignment.build.empty()) {
        words("build", assignment.build.front());
    } else if (assignment.run.starts_with("./") ||
               (assignment.run.starts_with("java ") &&
                assignment.run.find(".java") == std::string::npos)) {
        words("# build", assignment.run.starts_with("./") ? "make" : "javac *.java",
              "Confirm: without it, Clew runs what you last compiled");
    }
    words("run", assignment.run);
    words("input", assignment.input, "what is typed at its prompts");

    text += "\n[maze]\n";
    words("file", maze.file,
          maze.file == "-" ? "standard input" : "replaced only in a copy of the folder");
    words("header", maze.header, "Confirm: what each number means");
    words("footer", maze.footer, "Confirm: what each number means");
    words("wall", maze.legend.wall);
    words("floor", maze.legend.floor);
    words("start", maze.legend.start);
    words("goal", maze.legend.goal);
    words("separator", maze.legend.separator);
    words("ends", std::array{"anywhere", "corners", "gaps"}.at(static_cast<std::size_t>(maze.ends)),
          R"(Confirm: "anywhere", "corners", or "gaps" in the outer wall)");
    for (const auto& [key, spot] :
         {std::pair("start_at", maze.startAt), {"goal_at", maze.goalAt}}) {
        words(key, spot == Spot::Anywhere ? "" : nameOf(spot), "Confirm: is it always there?");
    }
    flag("border", maze.border,
         draft.borderFrom.empty()
             ? "Confirm: is there always a wall around the maze?"
             : fmt::format("Confirm: these are {}'s symbols, and its mazes need no outer wall",
                           draft.borderFrom));
    flag("loops", maze.loops, "Confirm: may a maze have loops?");
    if (maze.fewest == maze.most) {
        line("size", fmt::format("[{}, {}]", maze.most.rows, maze.most.cols),
             "Confirm: the program solved only this size");
    } else {
        line("sizes", fmt::format("[{}, {}]", maze.fewest.rows, maze.most.rows),
             "the smallest and the largest number of symbols on a side");
        flag("square", maze.square, "Confirm: is every maze a square?");
    }
    if (!maze.lastNewline) {
        flag("last_newline", false);
    }

    text += "\n[answer]\n";
    words("form", nameOf(answer.form),
          draft.answer == Draft::Answer::NotFound
              ? R"(Confirm: none was found. Or "cells", "moves", "length" or "verdict")"
          : draft.answer == Draft::Answer::Wrong
              ? "Confirm: read in this way, the answer to the example is wrong"
              : "");
    words("route", answer.form == AnswerRules::Form::Drawing ? answer.route : "");
    words("order", answer.form != AnswerRules::Form::Cells ? ""
                   : answer.columnFirst                    ? "x,y"
                                                           : "row,col");
    words("letters", answer.letters, "north, south, east and west");
    words("pattern", answer.pattern);
    words(answer.noRoute.empty() ? "# no_route" : "no_route",
          answer.noRoute.empty() ? "No solution" : answer.noRoute,
          "Confirm: what it says when there is no route");
    if (answer.form != AnswerRules::Form::YesOrNo) {
        flag("shortest", answer.shortest, "Confirm: true for breadth-first search and A*");
    }
    return text;
}

std::string findingsOf(const Draft& draft)
{
    const Legend& legend = draft.assignment.maze.legend;
    const AnswerRules& answer = draft.assignment.answer;
    std::string text =
        fmt::format(R"(In the maze, "{}" is a wall and "{}" is floor)", legend.wall, legend.floor);
    text += legend.start.empty() ? "" : fmt::format("; \"{}\" is the start", legend.start);
    text += legend.goal.empty() ? "" : fmt::format("; \"{}\" is the goal", legend.goal);
    if (draft.answer == Draft::Answer::NotFound) {
        const auto runError = failureOf(draft.printed.ending);
        return plainLine(text +
                         ". Clew found no route, length or verdict in what your program printed. " +
                         (runError ? runError->message : "Check that it reads this maze."));
    }
    text += fmt::format(". Your program prints {}.", expectedInWords(answer));
    if (draft.answer == Draft::Answer::Wrong) {
        text += " Read in this way, its answer to the example is wrong: that is a bug, or Clew has "
                "misunderstood the maze.";
    }
    if (!answer.noRoute.empty() && answer.form != AnswerRules::Form::YesOrNo) {
        text += fmt::format(" Without a route, it says \"{}\".", answer.noRoute);
    }
    if (!draft.assignment.isConfirmed) {
        text += " Clew is not sure of this, so a failure gets no mark until you confirm it.";
    }
    return plainLine(text);
}

} // namespace clew
