#pragma once

#include "check/assignment/JudgedAnswer.h"
#include "check/run/ReadyProgram.h"
#include "check/run/ScratchFolder.h"

#include <filesystem>

namespace clew {

/// Whether a file of this name is the source of a program, in a common language.
bool isProgramSourceName(std::string_view name);

/// A temporary copy of a student's folder, in which their program is built and run.
class WorkingCopy {
public:
    /// Copies the folder and builds it. Throws CommandNotFound if this computer lacks a tool that
    /// the assignment names, DiskFull, another Error, or Cancelled.
    WorkingCopy(const std::string& folder, Assignment assignment, std::optional<double> seconds,
                const Progress& progress);

    /// Runs the assignment's build commands again, after a file of the copy has been changed.
    void build(const Progress& progress);
    /// Why the program cannot be run, if it cannot: it does not compile, or it is not there.
    const std::optional<Failure>& buildFault() const { return m_fault; }

    /// The run command, which still holds its fields such as {maze}. Its folder is in the copy.
    const Program& program() const { return m_program; }
    /// The source file that the command names, or else its first word.
    const std::string& mainFile() const { return m_mainFile; }
    /// The source files, with the main one first.
    std::shared_ptr<const std::vector<SourceFile>> sources() const;
    /// Notes for the student, such as that another main file was run.
    const std::vector<std::string>& notes() const { return m_notes; }

    /// Changes how mazes are given and answers are fetched. The commands stay as they were.
    void setAssignment(Assignment assignment) { m_assignment = std::move(assignment); }

    /// Writes the maze's file, and runs the program on it.
    Printed run(const Maze& maze, const Progress& progress) const;
    /// The same with a changed copy of program().
    Printed run(const Maze& maze, const Program& program, const Progress& progress) const;
    /// The same with the text of the maze's file given, and the text that is typed.
    Printed run(const std::string& mazeText, const Program& program, std::string input,
                const Progress& progress) const;

    // These are the first and last steps of run(), for code that runs the program in another way.

    struct Prepared {
        std::vector<std::string> words; ///< Of the command, with its fields filled in.
        std::string input;
    };
    /// Writes the maze's file, and fills in the fields of a command's `words`.
    Prepared prepare(const Maze& maze, std::vector<std::string> words) const;
    /// Adds the answer's file, from the folder in which it ran, and removes colour codes.
    Printed withAnswer(Printed printed, const std::string& folder) const;
    const RunLimits& limits() const { return m_limits; }

private:
    /// Writes the maze's file. Returns the input, with a line end added if it is typed.
    std::string writeMaze(const std::string& mazeText, std::string input) const;
    Printed runPrepared(const Program& program, const std::string& input,
                        const Progress& progress) const;
    std::vector<std::string> expanded(const std::string& command) const;
    void findMainFile();

    Assignment m_assignment;
    RunLimits m_limits;
    ScratchFolder m_scratch;
    std::string m_folder;
    std::vector<std::string> m_words;
    std::optional<ReadyProgram> m_ready;
    Program m_program;
    std::string m_mainFile;
    std::optional<Failure> m_fault;
    std::vector<std::string> m_notes;
};

// The program can change these files, and may have fewer rights than Clew. So neither of these
// follows a link that has replaced the file.

/// Makes its folder too. Throws DiskFull, or another Error.
void writeScratchFile(const std::filesystem::path& path, std::string_view bytes);
/// The file's text, or its end if it is long. Empty if it is not there.
std::string endOfScratchFile(const std::filesystem::path& path);

} // namespace clew
