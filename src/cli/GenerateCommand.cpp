#include "cli/Commands.h"
#include "cli/output/MazeOutput.h"

namespace clew::cli {

Command generateCommand()
{
    const auto maze = std::make_shared<MazeRequest>();
    Command command{.name = "generate",
                    .summary = "Write a maze; by default the lab printout",
                    .example = "clew generate --rows 5 --cols 20 --seed 7",
                    .options = mazeOptions(*maze)};
    return writingMaze(std::move(command), maze);
}

} // namespace clew::cli
