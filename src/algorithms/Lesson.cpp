#include "algorithms/Lesson.h"

#include "formats/Formats.h"
#include "maze/Error.h"
#include "maze/Words.h"
#include "platform/FileNames.h"
#include "text/PlainText.h"
#include "text/Text.h"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <sstream>

namespace clew {
namespace {

const std::array<std::string, 4> shadingNames = {"none", "visit-order", "distance", "cost"};

/// Applies each lesson line to the lesson. A bad line throws Error and changes nothing.
class LessonReader {
public:
    LessonReader(Lesson& lesson, Size maze) : m_lesson(lesson), m_maze(maze) {}

    void read(const LessonLine& line)
    {
        m_value = decoded(line.value);
        const std::string word = lowered(plainLine(line.value, 40));
        if (line.key == "title") {
            requireAtMost(Lesson::longestTitle, m_value.size(), "title");
            m_lesson.title = plainLine(line.value);
        } else if (line.key == "caption") {
            const std::string caption =
                m_lesson.caption + (m_lesson.caption.empty() ? "" : "\n") + plainLine(line.value);
            requireAtMost(Lesson::longestCaption, decoded(caption).size(), "caption");
            m_lesson.caption = caption;
        } else if (line.key == "solver") {
            m_lesson.solver = &solverNamed(word);
        } else if (line.key == "race") {
            m_lesson.rival = &solverNamed(word);
        } else if (line.key == "order") {
            m_lesson.order = expected(parseOrder(word), "each of N, S, E and W once");
        } else if (line.key == "step") {
            m_lesson.step = expected(countIn(m_value), "a step from 0 up, as in 'step 12'");
        } else if (line.key == "overlay") {
            readShading(word);
        } else if (line.key == "break") {
            readBreakCell();
        } else if (line.key == "break-line") {
            readBreakLine();
        }
    }

private:
    template <typename Value>
    Value expected(const std::optional<Value>& value, std::string_view what) const
    {
        if (!value) {
            throw Error(fmt::format("expected {}, but found {}", what, quotation(m_value)));
        }
        return *value;
    }

    static std::optional<std::int64_t> countIn(TextView word)
    {
        const auto number = numberIn(word);
        return number >= 0 ? number : std::nullopt;
    }

    static void requireAtMost(std::size_t most, std::size_t characters, std::string_view what)
    {
        if (characters > most) {
            throw Error(fmt::format("a {} has at most {} characters", what, most));
        }
    }

    std::vector<TextView> twoWords(std::string_view what) const
    {
        const auto words = wordsOf(m_value, U" \t,()");
        return expected(words.size() == 2 ? std::optional(words) : std::nullopt, what);
    }

    void readShading(const std::string& name)
    {
        const auto found = std::ranges::find(shadingNames, name);
        if (found == shadingNames.end()) {
            throw Error(unknownName("overlay", name, shadingNames));
        }
        m_lesson.shading = static_cast<Shading>(found - shadingNames.begin());
    }

    void readBreakCell()
    {
        constexpr std::string_view what = "a row and a column, as in 'break 3 4'";
        const auto words = twoWords(what);
        const std::int64_t row = expected(numberIn(words[0]), what);
        const std::int64_t col = expected(numberIn(words[1]), what);
        if (std::min(row, col) < 0 || row >= m_maze.rows || col >= m_maze.cols) {
            throw Error(fmt::format("the breakpoint ({}, {}) is outside the maze", row, col));
        }
        m_lesson.breakCells.insert({static_cast<int>(row), static_cast<int>(col)});
    }

    void readBreakLine()
    {
        constexpr std::string_view what = "a solver and a line, as in 'break-line bfs 3'";
        const auto words = twoWords(what);
        const Solver& solver = solverNamed(lowered(plainLine(encoded(words[0]), 40)));
        const std::int64_t number = expected(countIn(words[1]), what);
        const auto& code = solver.narration.pseudocode;
        if (number < 1 || number > std::ssize(code) || code[number - 1].id == LineId::None) {
            throw Error(
                fmt::format("{} takes no step at line {} of its pseudocode", solver.name, number));
        }
        m_lesson.breakLines[solver.name].insert(code[number - 1].id);
    }

    Lesson& m_lesson;
    Size m_maze;
    Text m_value;
};

/// Sorts as a file manager does: without regard to case, and numbers by their value.
std::string sortKeyOf(const std::string& path)
{
    constexpr std::size_t digits = 20;
    const std::string name = lowered(path.substr(0, path.rfind('.')));
    std::string key;
    for (std::size_t at = 0; at < name.size();) {
        const std::size_t run =
            std::min(name.find_first_not_of("0123456789", at), name.size()) - at;
        key.append(run == 0 ? 0 : digits - std::min(run, digits), '0');
        key.append(name, at, std::max<std::size_t>(run, 1));
        at += std::max<std::size_t>(run, 1);
    }
    return key;
}

} // namespace

Lesson lessonIn(const LessonLines& lines, Size maze)
{
    constexpr std::size_t mostNamed = 5;
    Lesson lesson;
    LessonReader reader(lesson, maze);
    std::int64_t unnamed = 0;
    for (const LessonLine& line : lines) {
        try {
            reader.read(line);
        } catch (const Error& error) {
            if (lesson.problems.size() < mostNamed) {
                lesson.problems.push_back(fmt::format("line {}: {}", line.number, error.what()));
            } else {
                ++unnamed;
            }
        }
    }
    if (unnamed > 0) {
        lesson.problems.push_back("and " + counted(unnamed, "more bad line"));
    }
    return lesson;
}

LessonLines linesOf(const Lesson& lesson)
{
    LessonLines lines;
    if (!lesson.title.empty()) {
        lines.push_back({"title", plainLine(lesson.title)});
    }
    lines.push_back({"solver", lesson.solver->name});
    lines.push_back({"order", toString(lesson.order)});
    if (lesson.rival != nullptr) {
        lines.push_back({"race", lesson.rival->name});
    }
    if (lesson.step) {
        lines.push_back({"step", std::to_string(*lesson.step)});
    }
    if (lesson.shading != Shading::None) {
        lines.push_back({"overlay", shadingNames[static_cast<std::size_t>(lesson.shading)]});
    }
    for (const Cell cell : lesson.breakCells) {
        lines.push_back({"break", fmt::format("{} {}", cell.row, cell.col)});
    }
    for (const auto& [name, ids] : lesson.breakLines) {
        const auto& code = solverNamed(name).narration.pseudocode;
        for (const LineId id : ids) {
            const auto number = std::ranges::find(code, id, &PseudocodeLine::id) - code.begin() + 1;
            lines.push_back({"break-line", fmt::format("{} {}", name, number)});
        }
    }
    std::istringstream caption(lesson.caption);
    for (std::string line; std::getline(caption, line);) {
        lines.push_back({"caption", plainLine(line)});
    }
    return lines;
}

std::vector<std::string> lessonFilesIn(const std::string& folder)
{
    std::vector<std::string> paths;
    std::error_code failure;
    for (const auto& entry :
         std::filesystem::directory_iterator(platform::nativePath(folder), failure)) {
        std::string path = platform::pathText(entry.path());
        const bool hidden = platform::pathText(entry.path().filename()).starts_with('.');
        if (std::error_code ignored;
            extensionOf(path) == ".clew" && !hidden && !entry.is_directory(ignored)) {
            paths.push_back(std::move(path));
        }
    }
    if (failure) {
        throw Error(fmt::format("{}: cannot be read as a folder of lessons: {}", folder,
                                failure.message()));
    }
    if (paths.empty()) {
        throw Error(fmt::format("{}: there are no .clew files in this folder", folder));
    }
    std::ranges::sort(paths, {},
                      [](const std::string& path) { return std::pair(sortKeyOf(path), path); });
    return paths;
}

} // namespace clew
