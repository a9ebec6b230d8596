#include "ReaderLaws.h"

#include "formats/Read.h"
#include "formats/write/Write.h"
#include "maze/Error.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>

namespace clew {
namespace {

void require(bool holds, const char* law)
{
    if (!holds) {
        std::fprintf(stderr, "broken law: %s\n", law);
        std::abort();
    }
}

bool isPrintable(std::string_view message)
{
    return std::ranges::none_of(message, [](unsigned char byte) { return byte < ' '; });
}

} // namespace

void checkReading(std::string_view bytes, std::string_view format, const Legend& legend)
{
    std::optional<MazeFile> file;
    try {
        file =
            readMaze(bytes, "input",
                     {.format = format.empty() ? nullptr : &formatNamed(format), .legend = legend});
    } catch (const Error& error) {
        const std::string_view message = error.what();
        require(message.starts_with("input:") && isPrintable(message), "a refusal is one line");
        return;
    }
    require(std::ranges::all_of(file->notes, isPrintable), "a note is one line");
    require(std::ranges::all_of(assumptionsOf(*file), isPrintable), "an assumption is one line");
    if (file->maze.size().cells() > 10'000) {
        return;
    }
    StringOutput saved;
    writeMaze(file->maze, formatNamed("clew"), saved);
    const Maze again = readMaze(saved.text(), "saved").maze;
    require(std::ranges::equal(again.tiles(), file->maze.tiles()), "the walls are saved");
    require(!file->maze.hasEndpoints() || again == file->maze, "the whole maze is saved");
}

} // namespace clew
