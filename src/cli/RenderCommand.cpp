#include "algorithms/Generate.h"
#include "algorithms/Solve.h"
#include "cli/Commands.h"
#include "cli/Headless.h"
#include "cli/arguments/MazeOptions.h"
#include "cli/arguments/Values.h"
#include "cli/arguments/WallWidth.h"
#include "cli/output/Terminal.h"
#include "export/Picture.h"
#include "maze/Error.h"
#include "maze/Words.h"

#include <fmt/core.h>

namespace clew::cli {
namespace {

struct RenderRequest {
    MazeRequest maze;
    SearchRequest search;
    std::string path;
    std::optional<Step> step;
    std::optional<double> seconds;
    bool carving = false;
    PictureOptions picture;
};

/// Throws Error for flags that contradict each other, or that would have no effect.
void checkRenderFlags(const RenderRequest& request)
{
    const bool solving = request.search.solver != nullptr;
    if (request.carving && solving) {
        throw Error("--carving and --solver each choose the run to show; give one of them");
    }
    if (request.carving && request.maze.path) {
        throw Error("--carving shows a maze being generated, so it cannot be used with a file");
    }
    if (request.step && request.maze.path && !solving) {
        throw Error("--step needs a run to step through; add --solver NAME");
    }
    if (request.search.order && !solving) {
        throw Error("--order is the order of a search; add --solver NAME");
    }
    if (request.seconds && request.picture.format != PictureFormat::Gif) {
        throw Error(fmt::format("--seconds is the length of an animation, but {} is not a .gif",
                                request.path));
    }
}

ExitStatus runRender(RenderRequest request)
{
    request.picture.format = pictureFormatOf(request.path);
    request.picture.seconds = request.seconds.value_or(request.picture.seconds);
    checkCombination(request.maze);
    checkRenderFlags(request);
    if (!request.maze.path) { // Checks the size before the slow carving.
        checkedPictureSize(request.maze.recipeOver({}).layout(), request.picture);
    }
    const Solver* solver = request.search.solver;
    const Order order = request.search.orderOrDefault();
    MazeFile file =
        loadMaze(request.maze, solver != nullptr ? EndpointNeed::Required : EndpointNeed::Optional);
    const auto maze = std::make_shared<const Maze>(std::move(file.maze));
    const bool animated = request.picture.format == PictureFormat::Gif;

    Subject subject = bareMaze(maze);
    if (solver != nullptr) {
        subject = {maze->layout(), solvingPlan(maze, *solver, order), request.step};
    } else if (!request.maze.path && (animated || request.step)) {
        subject = {maze->layout(), carvingPlanOf(*file.recipe, maze), request.step};
    }
    const Headless headless;
    const Step reached =
        savePicture(request.path, subject, request.picture, progressLine("Rendering"));

    if (request.step > reached) {
        tell(fmt::format("the run has only {}, so this is its end", counted(reached, "step")));
    } else if (animated && reached == 0 && !request.step) {
        tell("nothing moves in this GIF; add --solver NAME to animate a search");
    }
    if (solver == nullptr || request.step == reached) {
        return ExitStatus::Done;
    }
    const Solution solution = solve(*maze, *solver, order, progressLine("Solving"));
    if (!solution.solved()) {
        tell(summaryOf(solution, *maze).joined());
    }
    flushOutput();
    return solution.solved() ? ExitStatus::Done : ExitStatus::No;
}

} // namespace

Command renderCommand()
{
    using Text = const std::string&;
    const auto request = std::make_shared<RenderRequest>();
    Command command{.name = "render",
                    .summary = "Save a maze as a PNG, SVG or PDF, or a run as an animated GIF",
                    .example = "clew render --seed 7 --solver bfs --seconds 6 -o search.gif",
                    .options = mazeOptions(request->maze),
                    .run = [request](const ProgramWords&) { return runRender(*request); }};
    std::vector<Option> search = searchOptions(request->search);
    search[0].help = "Show this solver's run, and not only the maze; see 'clew list'";
    command.add(search);
    command.add({
        {"-o,--output", "FILE", "The picture to write: .png, .svg, .pdf or .gif",
         [request](Text text) { request->path = text; }, Option::Times::Required},
        {"--carving", "", "Show the maze being carved, as a GIF or --step does without --solver",
         [request](Text) { request->carving = true; }},
        {"--step", "N", "Stop the run at this step (the last)",
         [request](Text text) {
             request->step = wholeNumber(text, 0, std::numeric_limits<Step>::max());
         }},
        {"--cell-size", "PIXELS", "From 0.01 to 200 (chosen to fit the maze)",
         [request](Text text) {
             request->picture.cellSize = decimalNumber(text, smallestCellSize, largestCellSize);
         }},
        wallWidthOption(request->picture.wallShare),
        {"--bw,--black-and-white", "", "Use only black, white and grey",
         [request](Text) { request->picture.colouring = Colouring::BlackAndWhite; }},
        {"--seconds", "S", "A GIF's length, from 1 to 300 (8)",
         [request](Text text) { request->seconds = decimalNumber(text, shortestGif, longestGif); }},
        {"--title", "TEXT", "A heading above the maze",
         [request](Text text) { request->picture.title = text; }},
    });
    return command;
}

} // namespace clew::cli
