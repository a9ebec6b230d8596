#include "check/assignment/Assignment.h"

#include "check/assignment/TomlSection.h"
#include "formats/Read.h"
#include "formats/Source.h"
#include "maze/Words.h"
#include "platform/FileNames.h"
#include "text/PlainText.h"

#include <QFile>
#include <QRegularExpression>
#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace clew {
namespace {

using AnswerForm = AnswerRules::Form;

constexpr std::array spotNames = {"anywhere",    "top-left",     "top-right",
                                  "bottom-left", "bottom-right", "top",
                                  "bottom",      "left",         "right"};
constexpr std::array formNames = {"drawing", "cells", "moves", "length", "verdict"};
constexpr std::array countsNames = {"between", "moves", "cells"};

void readCommands(const TomlSection& top, Assignment& assignment)
{
    top.texts("build", assignment.build);
    std::erase(assignment.build, "");
    top.form("run", assignment.run);
    top.form("input", assignment.input);
    top.require(!splitCommand(assignment.run).empty(), "run",
                "say how the program is run, as in run = \"python3 solver.py {maze}\"");
    const auto refuseShell = [&](std::string_view key, const std::string& command) {
        for (const std::string& word : splitCommand(command)) {
            top.require(
                word != "<" && word != ">" && word != "|" && word != "&&", key,
                fmt::format("commands are not run by a shell, so '{}' cannot work. Use input for "
                            "what is typed, file = \"-\" for a maze on standard input, and "
                            "build = [\"...\", \"...\"] for several commands",
                            word));
        }
    };
    refuseShell("run", assignment.run);
    for (const std::string& command : assignment.build) {
        refuseShell("build", command);
    }
}

void readMazeRules(const TomlSection& table, Assignment& assignment)
{
    table.allowOnly({"file", "header", "footer", "wall", "floor", "start", "goal", "separator",
                     "ends", "start_at", "goal_at", "border", "loops", "rooms", "sizes", "size",
                     "square", "last_newline"});
    MazeRules& rules = assignment.maze;
    table.path("file", rules.file);
    table.form("header", rules.header);
    table.form("footer", rules.footer);
    table.text("separator", rules.legend.separator);
    Spellings taken;
    for (const auto& [key, symbol] :
         {std::pair("wall", &rules.legend.wall), std::pair("floor", &rules.legend.floor),
          std::pair("start", &rules.legend.start), std::pair("goal", &rules.legend.goal)}) {
        table.text(key, *symbol);
        table.require(!symbol->empty() || taken.size() >= 2, key,
                      fmt::format("[maze] needs the symbol of the {0}, as in {0} = \"{1}\"", key,
                                  taken.empty() ? "#" : "."));
        table.require(symbol->find_first_of("\r\n") == std::string::npos &&
                          (symbol->empty() || std::ranges::count(taken, *symbol) == 0),
                      key, fmt::format("{} needs a symbol of its own, on one line", key));
        taken.push_back(*symbol);
    }
    rules.ends = table.choice<MazeRules::Ends>("ends", std::array{"anywhere", "corners", "gaps"})
                     .value_or(rules.ends);
    rules.startAt = table.choice<Spot>("start_at", spotNames).value_or(rules.startAt);
    rules.goalAt = table.choice<Spot>("goal_at", spotNames).value_or(rules.goalAt);
    table.flag("border", rules.border);
    table.flag("loops", rules.loops);
    table.flag("rooms", rules.rooms);
    table.flag("last_newline", rules.lastNewline);
    // If the program is told only one number for the size, the maze must be square.
    rules.square = rules.square || assignment.hasField("rows") != assignment.hasField("cols");
    table.flag("square", rules.square);
    if (const auto sizes = table.sides("sizes")) {
        table.require(sizes->first <= sizes->second, "sizes", "sizes gives the smaller one first");
        rules.fewest = {sizes->first, sizes->first};
        rules.most = {sizes->second, sizes->second};
    }
    if (const auto size = table.sides("size")) {
        rules.fewest = rules.most = {size->first, size->second};
        rules.square = size->first == size->second;
    }
}

void readAnswerRules(const TomlSection& table, AnswerRules& rules, bool hasForm)
{
    table.allowOnly(
        {"form", "route", "order", "letters", "pattern", "counts", "no_route", "file", "shortest"});
    table.require(hasForm || table.find("form") != nullptr, "form",
                  "[answer] needs a form: \"drawing\", \"cells\", \"moves\", \"length\" or "
                  "\"verdict\"");
    rules.form = table.choice<AnswerForm>("form", formNames).value_or(rules.form);
    table.text("route", rules.route);
    if (const auto order = table.choice<int>("order", std::array{"row,col", "x,y", "col,row"})) {
        rules.columnFirst = *order > 0;
    }
    table.text("letters", rules.letters);
    table.text("pattern", rules.pattern);
    if (const auto counts = table.choice<AnswerRules::Counts>("counts", countsNames)) {
        rules.counts = counts;
    }
    table.text("no_route", rules.noRoute);
    table.path("file", rules.file);
    table.flag("shortest", rules.shortest);

    const QRegularExpression pattern(QString::fromStdString(rules.pattern));
    table.require(pattern.isValid(), "pattern",
                  "pattern is not a regular expression: " + pattern.errorString().toStdString());
    table.require(rules.form != AnswerForm::Drawing || !rules.route.empty(), "route",
                  "a drawing needs the symbol of its route, as in route = \"*\"");
    const Text letters = decoded(rules.letters);
    table.require(rules.form != AnswerForm::Moves ||
                      (letters.size() == 4 && std::set(letters.begin(), letters.end()).size() == 4),
                  "letters",
                  "moves need four letters, for north, south, east and west, as in letters = "
                  "\"UDRL\"");
    table.require(rules.form != AnswerForm::YesOrNo || !rules.noRoute.empty(), "no_route",
                  "a verdict needs the words for no, as in no_route = \"No solution\"");
    table.require(rules.form != AnswerForm::YesOrNo || !rules.shortest, "shortest",
                  "a yes or a no cannot show that a route is the shortest");
}

void readWatchRules(const TomlSection& table, WatchRules& rules)
{
    table.allowOnly({"search", "frontier", "cell"});
    table.choice<int>("search", std::array{"dfs", "bfs", "dijkstra", "astar", "greedy"});
    table.text("search", rules.search);
    table.text("frontier", rules.frontier);
    table.text("cell", rules.cell);
}

/// The parts that an assignment asks for, out of 100.
std::vector<Worth> usualRubric(const Assignment& assignment)
{
    std::vector<Worth> rubric = {{"route", 100}};
    const auto addIf = [&](bool isAsked, const char* part, double points) {
        if (isAsked) {
            rubric.front().points -= points;
            rubric.push_back({part, points});
        }
    };
    addIf(assignment.answer.shortest, "shortest", 30);
    addIf(!assignment.answer.noRoute.empty(), "no-route", 10);
    addIf(assignment.watch && !assignment.watch->frontier.empty(), "steps", 20);
    return rubric;
}

void readRubric(const TomlSection& top, Assignment& assignment)
{
    constexpr double mostPoints = 10'000;
    std::vector<Worth>& rubric = assignment.rubric;
    rubric = assignment.lab ? rubricOf(*assignment.lab) : usualRubric(assignment);
    Spellings parts;
    std::ranges::transform(rubric, std::back_inserter(parts), &Worth::part);
    const TomlSection points = top.section("points");
    const TomlSection partial = top.section("partial");
    partial.allowOnly(parts, "part");
    Spellings extra;
    points.texts("extra", extra);
    for (const std::string& part : extra) {
        points.require(std::ranges::count(parts, part) > 0, "extra",
                       unknownName("part", part, parts));
    }
    const bool namesParts = std::ranges::any_of(
        parts, [&](const std::string& part) { return points.find(part) != nullptr; });
    for (const auto& [part, need] : {std::pair("shortest", "shortest = true in [answer]"),
                                     std::pair("no-route", "no_route in [answer]"),
                                     std::pair("steps", "a frontier in [watch]")}) {
        points.require(assignment.lab || points.find(part) == nullptr ||
                           std::ranges::count(parts, part) > 0,
                       part, fmt::format("the part '{}' needs {}", part, need));
    }
    parts.insert(parts.end(), {"by_hand", "extra"});
    points.allowOnly(parts, "part");
    for (Worth& worth : rubric) {
        if (points.find(worth.part) != nullptr) {
            worth.points = points.number(worth.part, mostPoints);
        } else if (namesParts && !assignment.lab) {
            worth.points = 0;
        }
        if (partial.find(worth.part) != nullptr) {
            worth.partialShare = partial.number(worth.part, 1);
        }
        if (points.find("extra") != nullptr) {
            worth.isExtraCredit = std::ranges::count(extra, worth.part) > 0;
        }
    }
    const TomlSection byHand = points.section("by_hand");
    for (const std::string& name : byHand.keys()) {
        assignment.byHand.push_back({plainLine(name, 80), byHand.number(name, mostPoints)});
    }
}

Spellings builtInNames()
{
    Spellings names;
    for (const BuiltInAssignment& one : builtInAssignments()) {
        names.emplace_back(one.name);
    }
    return names;
}

std::optional<Assignment> builtInAssignment(const std::string& name)
{
    for (const Lab lab : {Lab::Swing, Lab::Terminal}) {
        if (name == nameOf(lab)) {
            return Assignment{.name = name, .lab = lab, .rubric = rubricOf(lab)};
        }
    }
    QFile file(QString::fromStdString(":/assignments/" + name + ".toml"));
    if (std::ranges::count(builtInNames(), name) == 0 || !file.open(QIODevice::ReadOnly)) {
        return std::nullopt;
    }
    return parseAssignment(file.readAll().toStdString(), name);
}

} // namespace

std::string_view nameOf(Spot spot)
{
    return spotNames.at(static_cast<std::size_t>(spot));
}

std::string_view nameOf(AnswerRules::Form form)
{
    return formNames.at(static_cast<std::size_t>(form));
}

std::string_view nameOf(AnswerRules::Counts counts)
{
    return countsNames.at(static_cast<std::size_t>(counts));
}

bool Assignment::hasField(std::string_view field) const
{
    const std::string all = maze.header + maze.footer + run + input;
    return all.find(fmt::format("{{{}}}", field)) != all.npos ||
           all.find(fmt::format("{{{}+1}}", field)) != all.npos;
}

Assignment parseAssignment(std::string_view text, const std::string& fileName)
{
    if (text.size() > maxAssignmentBytes) {
        throw Error(fmt::format("{}: an assignment file may have at most {} KB", fileName,
                                maxAssignmentBytes >> 10));
    }
    toml::table table;
    try {
        table = toml::parse(text);
    } catch (const toml::parse_error& error) {
        throw Error(fmt::format("{}:{}: this is not TOML: {}", fileName, error.source().begin.line,
                                plainLine(error.description())));
    }
    const TomlSection top(table, fileName);
    top.require(!table["clew"].is_string(), "clew", "write clew = 1, without quotes");
    top.require(top.find("clew") == nullptr || table["clew"].value_or(0) == 1, "clew",
                "this Clew reads only assignments with clew = 1; a newer Clew may read this one");
    top.allowOnly({"clew", "name", "extends", "confirmed", "build", "run", "input", "maze",
                   "answer", "watch", "points", "partial"});
    const bool extends = top.find("extends") != nullptr;
    top.require(extends || top.find("clew") != nullptr, "clew",
                "an assignment begins with the line clew = 1");

    Assignment assignment{.name = "assignment"};
    if (extends) {
        std::string name;
        top.text("extends", name);
        const auto base = builtInAssignment(name);
        top.require(base.has_value(), "extends", unknownName("assignment", name, builtInNames()));
        assignment = *base;
    }
    assignment.text = text;
    top.text("name", assignment.name);
    assignment.name = plainLine(assignment.name, 80);
    if (assignment.lab) {
        for (const char* key : {"build", "run", "input", "maze", "answer", "watch"}) {
            top.require(top.find(key) == nullptr, key,
                        "Clew runs this lab itself, so only its name and its points can change");
        }
    } else {
        top.flag("confirmed", assignment.isConfirmed);
        readCommands(top, assignment);
        readMazeRules(top.section("maze"), assignment);
        readAnswerRules(top.section("answer"), assignment.answer, extends);
        if (top.find("watch") != nullptr) {
            readWatchRules(top.section("watch"), assignment.watch.emplace());
        }
    }
    readRubric(top, assignment);
    return assignment;
}

Assignment loadAssignment(const std::string& nameOrPath)
{
    if (auto builtIn = builtInAssignment(nameOrPath)) {
        return std::move(*builtIn);
    }
    if (std::error_code ignored;
        nameOrPath.find_first_of("./\\") == std::string::npos &&
        !std::filesystem::exists(platform::nativePath(nameOrPath), ignored)) {
        throw Error(unknownName("assignment", nameOrPath, builtInNames()));
    }
    std::string text;
    withSourceOf(nameOrPath, ignoreProgress, [&](Source& source) {
        const std::string bytes(source.peekBytes(maxAssignmentBytes + 1));
        text = bytes.size() > maxAssignmentBytes ? bytes : source.peekText(bytes.size());
    });
    return parseAssignment(text, plainLine(nameOrPath));
}

std::optional<std::string> assignmentFileIn(const std::string& folder)
{
    const auto path = platform::nativePath(folder) / "clew.toml";
    std::error_code ignored;
    return std::filesystem::is_regular_file(path, ignored) ? std::optional(platform::pathText(path))
                                                           : std::nullopt;
}

std::span<const BuiltInAssignment> builtInAssignments()
{
    static constexpr auto all = std::to_array<BuiltInAssignment>({
        {"swing", "The Java lab with MazeGridPanel: a search with a stack"},
        {"terminal", "The Java lab with MyMaze: carve, print, and search with a queue"},
        {"cs50", "CS50 AI's maze.py: # for walls, from A to B, * on the route"},
        {"pacman", "Berkeley's Pacman search: the cost that bfs finds"},
        {"dante", "Epitech's Dante: * and X, corner to corner, o on the route"},
    });
    return all;
}

} // namespace clew
