#include "check/protocol/Protocol.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

namespace clew {
namespace {

constexpr std::string_view blanks = " \t\r\v\f";
constexpr std::string_view decimalDigits = "0123456789";
constexpr std::size_t longestLine = 4096;

struct Keyword {
    std::string_view word;
    Action action;
};

constexpr std::array keywords = {Keyword{"push", Action::Push}, Keyword{"pop", Action::Pop},
                                 Keyword{"enqueue", Action::Push}, Keyword{"dequeue", Action::Pop}};

bool isLetterInAnyCase(char given, char lowerCase)
{
    return given == lowerCase || given == lowerCase - 'a' + 'A';
}

std::string_view takeWord(std::string_view& line)
{
    line.remove_prefix(std::min(line.find_first_not_of(blanks), line.size()));
    const std::string_view word = line.substr(0, line.find_first_of(blanks));
    line.remove_prefix(word.size());
    return word;
}

/// A number too large for an int is still a step, to a cell far outside any maze.
std::optional<int> coordinate(std::string_view word)
{
    const bool negative = word.starts_with('-');
    if (negative || word.starts_with('+')) {
        word.remove_prefix(1);
    }
    if (word.empty() || word.find_first_not_of(decimalDigits) != std::string_view::npos) {
        return std::nullopt;
    }
    int value = std::numeric_limits<int>::max();
    std::from_chars(word.data(), word.data() + word.size(), value);
    return negative ? -value : value;
}

} // namespace

std::string solverInput(const Task& task)
{
    const Maze& maze = task.maze;
    std::string text =
        fmt::format("{} {}\n{} {}\n{} {}\n", maze.rows(), maze.cols(), maze.start().row,
                    maze.start().col, task.goal.row, task.goal.col);
    for (int row = 0; row < maze.rows(); ++row) {
        for (int col = 0; col < maze.cols(); ++col) {
            const Sides open = maze.passages(Cell{row, col});
            for (const Direction side : open) {
                text += letterOf(side);
            }
            text += open.empty() ? "- " : " ";
        }
        text.back() = '\n';
    }
    return text;
}

std::optional<SolverStep> parseStep(std::string_view line)
{
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    if (line.starts_with(byteOrderMark)) {
        line.remove_prefix(byteOrderMark.size());
    }
    const std::string_view word = takeWord(line);
    for (const Keyword& keyword : keywords) {
        if (std::ranges::equal(word, keyword.word, isLetterInAnyCase)) {
            const auto row = coordinate(takeWord(line));
            const auto col = coordinate(takeWord(line));
            if (row && col && takeWord(line).empty()) {
                return SolverStep{keyword.action, {*row, *col}};
            }
        }
    }
    return std::nullopt;
}

std::optional<SourceLine> parsePlace(std::string_view line)
{
    if (!std::ranges::equal(takeWord(line), std::string_view("at"), isLetterInAnyCase)) {
        return std::nullopt;
    }
    line.remove_prefix(std::min(line.find_first_not_of(blanks), line.size()));
    const std::string_view file = line.substr(0, line.rfind(':'));
    line.remove_prefix(std::min(file.size() + 1, line.size()));
    const auto number = coordinate(takeWord(line));
    // A log may say "at 3:4" or "at depth:4", but those are not file names.
    const std::size_t dot = file.rfind('.');
    const bool isFile = dot != file.npos && dot + 1 < file.size() &&
                        file.find_first_of(" 0123456789", dot) != dot + 1;
    if (!isFile || !number || *number < 1 || !takeWord(line).empty()) {
        return std::nullopt;
    }
    return SourceLine{std::string(file), *number};
}

std::optional<Action> resembledAction(std::string_view line)
{
    if (line.find_first_of(decimalDigits) == std::string_view::npos) {
        return std::nullopt;
    }
    for (const Keyword& keyword : keywords) {
        if (!std::ranges::search(line, keyword.word, isLetterInAnyCase).empty()) {
            return keyword.action;
        }
    }
    return std::nullopt;
}

void LineSplitter::add(std::string_view bytes)
{
    while (true) {
        const std::size_t end = bytes.find('\n');
        m_line += bytes.substr(0, std::min(end, longestLine - m_line.size()));
        if (end == std::string_view::npos) {
            return;
        }
        m_receiver(m_line);
        m_line.clear();
        bytes.remove_prefix(end + 1);
    }
}

void LineSplitter::finish()
{
    if (!m_line.empty()) {
        add("\n");
    }
}

} // namespace clew
