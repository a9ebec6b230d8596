// Whatever a solver prints, judging it and playing it back must be safe, and what is kept of it
// must be plain text. The first bytes choose the maze and the search.

#include "algorithms/Generate.h"
#include "check/judge/Sketch.h"
#include "check/judge/StudentRun.h"
#include "check/protocol/Transcript.h"
#include "text/PlainText.h"

#include <cstdlib>

namespace {

using namespace clew;

void require(bool holds)
{
    if (!holds) {
        std::abort();
    }
}

Maze mazeFor(unsigned shape, unsigned ends)
{
    const Size size{static_cast<int>(shape % 4) + 1, static_cast<int>(shape / 4 % 4) + 1};
    Maze maze = generate({size, "kruskal", shape, (shape & 16U) != 0 ? 1.0 : 0.0});
    const auto cell = [size](unsigned bits) {
        return Cell{static_cast<int>(bits % 4) % size.rows, static_cast<int>(bits / 4) % size.cols};
    };
    maze.setStart(cell(ends % 16));
    maze.setGoals({cell(ends / 16)});
    if ((shape & 32U) != 0) {
        maze.close({0, 0}, Direction::East);
    }
    return maze;
}

/// A byte for each step reaches the rules far sooner than text does.
std::string stepsFor(std::string_view bytes)
{
    std::string text;
    for (const char byte : bytes) {
        text += (byte & 16) != 0 ? "pop " : "push ";
        text += std::to_string(byte & 3) + ' ' + std::to_string(byte >> 2 & 3) + '\n';
    }
    return text;
}

/// Everything before the step that is blamed must be right.
void requireFirstFault(const Task& task, const StudentRun& run)
{
    Judge judge(task);
    for (const SolverStep step : std::span(run.steps).first(run.steps.size() - 1)) {
        judge.take(step);
    }
    require(!judge.hasFailed());
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    if (size < 2) {
        return 0;
    }
    const auto maze = std::make_shared<const Maze>(mazeFor(data[0], data[1]));
    const Task task(*maze,
                    (data[0] & 64U) != 0 ? SearchKind::DepthFirst : SearchKind::BreadthFirst);
    const std::string_view bytes(reinterpret_cast<const char*>(data) + 2, size - 2);

    Transcript transcript(task);
    const std::string output = (data[0] & 128U) != 0 ? stepsFor(bytes) : std::string(bytes);
    const std::size_t cut = data[size - 1] % (output.size() + 1);
    transcript.add(std::string_view(output).substr(0, cut));
    transcript.add(std::string_view(output).substr(cut));
    const auto way = static_cast<Termination::Way>(size % 5 == 4 ? data[size - 1] % 5 : 0);
    const auto run = std::make_shared<const StudentRun>(transcript.finish(
        {.way = way, .status = static_cast<int>(size % 7 / 6), .errors = plainText(bytes)}));

    for (const LogLine& line : run->log) {
        require(plainLine(line.text, std::string::npos) == line.text);
    }
    if (run->failure) {
        require(run->failure->step == std::ssize(run->steps));
        require(plainLine(run->failure->message) == run->failure->message);
        require(!sketchOf(*maze, *run).empty());
    }
    if (run->endsInWrongStep()) {
        requireFirstFault(task, *run);
    }
    const RunPlan plan = studentPlan(maze, *run);
    Timeline timeline = recordAll(plan);
    require(timeline.lastStep() == std::ssize(run->steps) + (run->endsInWrongStep() ? 0 : 1));
    while (timeline.step() < timeline.lastStep()) {
        timeline.seek(timeline.step() + 1);
        require(!sentenceAt(timeline, plan.narration).empty());
    }
    return 0;
}
