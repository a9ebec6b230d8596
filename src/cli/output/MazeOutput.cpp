#include "cli/output/MazeOutput.h"

#include "check/assignment/CourseMazes.h"
#include "check/assignment/MazeFile.h"
#include "cli/output/Terminal.h"
#include "formats/write/Write.h"
#include "maze/Error.h"
#include "maze/Words.h"

#include <fmt/core.h>

#include <algorithm>

namespace clew::cli {
namespace {

std::vector<std::string> writableNames()
{
    return namesOf(formats(), &Format::canWrite);
}

class MazeOutput {
public:
    std::vector<Option> options();
    /// The format that the flags choose, if any. Throws Error for an extension that has none.
    const Format* chosenFormat() const;
    /// Also says what the format leaves out.
    void write(const MazeFile& file, const Format& format) const;

    /// Writes the maze in the assignment's format. Returns false if there is no such format.
    bool writeForCourse(MazeRequest request) const;

private:
    std::optional<Assignment> m_assignment;
    std::string m_path = "-";
    const Format* m_format = nullptr;
    bool m_closed = false;
};

std::vector<Option> MazeOutput::options()
{
    return {{"-o,--output", "FILE",
             "The file to write; its extension chooses the format (standard output)",
             [this](const std::string& text) { m_path = text; }},
            {"--format", "NAME", listed(writableNames(), "or"),
             [this](const std::string& text) {
                 m_format = &formatNamed(text);
                 if (!m_format->canWrite()) {
                     throw Error(fmt::format("Clew reads '{}' but does not write it; choose {}",
                                             text, listed(writableNames(), "or")));
                 }
             },
             Option::Times::Optional, writableNames()},
            {"--assignment", "FILE|NAME", "Write the maze in this assignment's format",
             [this](const std::string& text) { m_assignment = loadAssignment(text); }},
            {"--closed", "", "Leave no gap in the outer wall",
             [this](const std::string&) { m_closed = true; }}};
}

const Format* MazeOutput::chosenFormat() const
{
    const std::string extension = extensionOf(m_path);
    if (extension == ".svg" || extension == ".pdf" ||
        std::ranges::count(formatNamed("picture").extensions, extension) > 0) {
        throw Error(fmt::format("{}: a '{}' file holds a picture, and this would be text; choose "
                                "another name, or use 'clew render' for a picture",
                                m_path, extension));
    }
    const Format* format = m_format != nullptr ? m_format : formatToWrite(m_path);
    if (format == nullptr && !extension.empty()) {
        throw Error(fmt::format("{}: no maze format is written as '{}'; pass --format with {}",
                                m_path, extension, listed(writableNames(), "or")));
    }
    return format;
}

bool MazeOutput::writeForCourse(MazeRequest request) const
{
    if (!m_assignment || m_assignment->lab) {
        return false;
    }
    if (m_format != nullptr || m_closed) {
        throw Error(
            "the assignment decides how the maze is written, so leave out --format and --closed");
    }
    const MazeRules& rules = m_assignment->maze;
    const bool isSized = request.path || request.rows || request.cols || request.shape;
    if (!isSized) { // Use the largest size that the assignment allows.
        request.rows = (rules.most.rows + (rules.border ? -1 : 1)) / 2;
        request.cols = (rules.most.cols + (rules.border ? -1 : 1)) / 2;
    }
    const MazeFile file = loadMaze(request, EndpointNeed::Required);
    Maze maze = fittedTo(*m_assignment, file.maze);
    if (!isSized && maze.size() != rules.most && rules.fewest == rules.most) {
        maze = courseMaze(*m_assignment, rules.most, static_cast<std::uint32_t>(file.recipe->seed));
    }
    const std::string text = mazeFileText(rules, maze);
    m_path == "-" ? print(text) : saveFile(m_path, [&](Output& output) { output.write(text); });
    if (maze.rows() > rules.most.rows || maze.cols() > rules.most.cols ||
        maze.rows() < rules.fewest.rows || maze.cols() < rules.fewest.cols ||
        (rules.square && maze.rows() != maze.cols())) {
        tell(fmt::format("this maze has {} symbols, which is not one of the assignment's sizes",
                         toString(maze.size())));
    }
    return true;
}

void MazeOutput::write(const MazeFile& file, const Format& format) const
{
    if (m_path == "-") {
        StandardOutput output;
        writeMaze(file.maze, format, output,
                  {.recipe = file.recipe, .lesson = file.lesson, .closed = m_closed});
    } else {
        saveFile(m_path, [&](Output& output) {
            writeMaze(file.maze, format, output,
                      {.recipe = file.recipe,
                       .lesson = file.lesson,
                       .closed = m_closed,
                       .progress = progressLine("Writing")});
        });
    }
    if (const auto lost = leftOut(file.maze, format, file.lesson); !lost.empty()) {
        tell(fmt::format("the {} format leaves out {}; a .clew file holds everything", format.name,
                         listed(lost)));
    }
}

} // namespace

Command writingMaze(Command command, const std::shared_ptr<const MazeRequest>& maze)
{
    const auto output = std::make_shared<MazeOutput>();
    command.add(output->options());
    command.run = [maze, output](const ProgramWords&) {
        if (output->writeForCourse(*maze)) {
            return ExitStatus::Done;
        }
        const Format* chosen = output->chosenFormat();
        const MazeFile file = loadMaze(*maze, EndpointNeed::Optional);
        output->write(file, chosen != nullptr ? *chosen : defaultFormatFor(file.maze));
        return ExitStatus::Done;
    };
    return command;
}

} // namespace clew::cli
