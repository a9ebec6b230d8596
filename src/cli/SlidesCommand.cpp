#include "algorithms/Lesson.h"
#include "algorithms/Solve.h"
#include "cli/Commands.h"
#include "cli/Headless.h"
#include "cli/arguments/MazeOptions.h"
#include "cli/arguments/Values.h"
#include "cli/output/Terminal.h"
#include "export/sheets/Slides.h"
#include "maze/Error.h"
#include "maze/Words.h"
#include "platform/FileNames.h"

#include <fmt/core.h>

#include <filesystem>
#include <limits>

namespace clew::cli {
namespace {

struct SlidesRequest {
    MazeRequest maze;
    SearchRequest search;
    std::string path;
    Slides slides;
};

/// "A-B", or "A" for one step.
StepRange stepsValue(const std::string& text)
{
    const auto step = [](const std::string& digits) {
        return wholeNumber(digits, 0, std::numeric_limits<Step>::max());
    };
    const std::size_t dash = text.find('-');
    try {
        return {step(text.substr(0, dash)),
                step(dash == std::string::npos ? text : text.substr(dash + 1))};
    } catch (const Error&) {
        throw Error(fmt::format("'{}' is not a range of steps; give the first and the last, such "
                                "as 10-25",
                                text));
    }
}

/// Flags override the maze's lesson. As in the window, --solver also removes the lesson's race.
Slides slidesOf(const SlidesRequest& request, const std::shared_ptr<const Maze>& maze,
                const Lesson& lesson)
{
    const Solver* named = request.search.solver;
    const Order order = request.search.order.value_or(lesson.order);
    Slides slides = request.slides;
    slides.layout = maze->layout();
    slides.plan = solvingPlan(maze, named != nullptr ? *named : *lesson.solver, order);
    if (named == nullptr && lesson.rival != nullptr) {
        slides.rival = solvingPlan(maze, *lesson.rival, order);
    }
    slides.title = slides.title.empty() ? lesson.title : slides.title;
    slides.caption = lesson.caption;
    slides.shading = lesson.shading;
    return slides;
}

ExitStatus saveDeck(const SlidesRequest& request)
{
    std::vector<Slides> deck;
    MazeRequest one = request.maze;
    for (const std::string& path : lessonFilesIn(*request.maze.path)) {
        one.path = path;
        MazeFile file = loadMaze(one, EndpointNeed::Required);
        const Lesson lesson = lessonIn(file.lesson, file.maze.size());
        try {
            deck.push_back(
                slidesOf(request, std::make_shared<const Maze>(std::move(file.maze)), lesson));
            checkedSteps(deck.back());
        } catch (const Error& error) {
            throw Error(fmt::format("{}: {}", path, error.what()));
        }
    }
    const Headless headless;
    saveSlides(request.path, deck, progressLine("Drawing"));
    return ExitStatus::Done;
}

ExitStatus runSlides(const SlidesRequest& request)
{
    if (extensionOf(request.path) != ".pdf") {
        throw Error(fmt::format("{}: slides are a PDF; end the name with .pdf", request.path));
    }
    checkCombination(request.maze);
    if (!request.maze.path) { // Checks the size before the slow carving.
        checkSlideSize(request.maze.recipeOver({}).layout());
    } else if (std::error_code ignored;
               std::filesystem::is_directory(platform::nativePath(*request.maze.path), ignored)) {
        return saveDeck(request);
    }
    MazeFile file = loadMaze(request.maze, EndpointNeed::Required);
    const Lesson lesson = lessonIn(file.lesson, file.maze.size());
    const auto maze = std::make_shared<const Maze>(std::move(file.maze));
    const Slides slides = slidesOf(request, maze, lesson);

    const Headless headless;
    saveSlides(request.path, {slides}, progressLine("Drawing"));
    const Step length = lengthOf(slides);
    if (slides.steps && slides.steps->last > length) {
        tell(fmt::format("the run has only {}, so the slides end there", counted(length, "step")));
    }
    const Narration& search = slides.plan.narration;
    const Solution solution = solve(*maze, solverNamed(search.id), search.order);
    if (solution.solved() || checkedSteps(slides).last < countSteps(slides.plan)) {
        return ExitStatus::Done;
    }
    tell(summaryOf(solution, *maze).joined());
    return ExitStatus::No;
}

} // namespace

Command slidesCommand()
{
    using Text = const std::string&;
    const auto request = std::make_shared<SlidesRequest>();
    Command command{.name = "slides",
                    .summary = "Save a search as slides, with a page for each step",
                    .example = "clew slides --rows 5 --cols 5 --seed 7 --solver bfs -o bfs.pdf",
                    .options = mazeOptions(request->maze),
                    .run = [request](const ProgramWords&) { return runSlides(*request); }};
    command.options[0].help += ". A folder of lessons makes one PDF";
    command.add(searchOptions(request->search));
    command.add({
        {"-o,--output", "FILE", "The .pdf file to write",
         [request](Text text) { request->path = text; }, Option::Times::Required},
        {"--steps", "A-B",
         fmt::format("The first and the last step to show, up to {} pages (all)",
                     grouped(mostSlides)),
         [request](Text text) { request->slides.steps = stepsValue(text); }},
        {"--title", "TEXT", "The heading of every page (the search's name)",
         [request](Text text) { request->slides.title = text; }},
        {"--bw,--black-and-white", "", "Use only black, white and grey",
         [request](Text) { request->slides.colouring = Colouring::BlackAndWhite; }},
    });
    return command;
}

} // namespace clew::cli
