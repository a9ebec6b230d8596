// Any text is an assignment or is refused with a message, and the same goes for an example maze.
// An assignment's mazes can be made and written.

#include "check/assignment/CourseMazes.h"
#include "check/assignment/Draft.h"
#include "check/assignment/ExampleMaze.h"
#include "check/assignment/MazeFile.h"

#include <cstdlib>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace clew;
    const std::string_view text(reinterpret_cast<const char*>(data), size);
    for (const ExampleMaze& example : readExample(text)) {
        if (!example.maze.hasEndpoints() || textOf({{.maze = example.rules}}).empty()) {
            std::abort();
        }
    }
    try {
        const Assignment assignment = parseAssignment(text, "fuzz.toml");
        if (assignment.rubric.empty() ||
            (!assignment.lab &&
             mazeFileText(assignment.maze, courseMaze(assignment, assignment.maze.fewest, 1))
                 .empty())) {
            std::abort();
        }
    } catch (const Error&) {
        return 0;
    }
    return 0;
}
