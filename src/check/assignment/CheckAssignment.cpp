#include "check/assignment/CheckAssignment.h"

#include "check/assignment/MazeFile.h"
#include "check/watch/CheckedWork.h"
#include "platform/Platform.h"
#include "text/PlainText.h"

#include <fmt/core.h>

namespace clew {

Verdict checkAssignment(const std::string& folder, const Assignment& assignment,
                        const LabOptions& options, const Progress& progress)
{
    Verdict verdict;
    if (assignment.lab) {
        if (const auto found = labIn(folder); found && found != assignment.lab) {
            throw NoLab(fmt::format("this is the {} lab, but the assignment is for the {} lab",
                                    nameOf(*found), nameOf(*assignment.lab)));
        }
        verdict = checkLab(folder, options, progress);
        awardPoints(verdict, assignment.rubric);
    } else {
        CheckedWork work(folder, assignment, options.seconds, progress);
        verdict = work.verdict();
        if (options.findsCause) {
            work.findCauses(verdict, partOf(progress, 1, 1));
        }
    }
    return verdict;
}

Wanted wantedFor(const Assignment& assignment)
{
    return assignment.lab ? isLabSourceName : isProgramSourceName;
}

std::string howToRun(const Assignment& assignment, const Maze& maze, const std::string& path)
{
    const bool isPiped = assignment.maze.file == "-";
    std::vector<std::string> words = splitCommand(assignment.run);
    for (std::string& word : words) {
        word = withFields(word, maze, path);
    }
    std::string text = isPiped || assignment.hasField("maze")
                           ? "To run your program on it:\n"
                           : fmt::format("To run your program on it, copy it to {}, then:\n",
                                         assignment.maze.file);
    for (const std::string& command : assignment.build) {
        text += fmt::format("    {}\n", command);
    }
    text += fmt::format("    {}{}\n", joinCommand(words),
                        isPiped ? " < " + platform::shellWord(path) : "");
    if (!assignment.input.empty()) {
        text += "and type:\n" + withFields(assignment.input, maze, path);
    }
    return plainText(text);
}

} // namespace clew
