#include "cli/Commands.h"
#include "cli/output/MazeOutput.h"

namespace clew::cli {

Command convertCommand()
{
    const auto maze = std::make_shared<MazeRequest>();
    Command command{.name = "convert",
                    .summary = "Rewrite a maze file in another format",
                    .example = "clew convert maze.png -o maze.clew",
                    .options = fileOptions(*maze)};
    return writingMaze(std::move(command), maze);
}

} // namespace clew::cli
