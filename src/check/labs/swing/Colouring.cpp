#include "check/labs/swing/Colouring.h"

#include "check/judge/JudgedSearch.h"
#include "maze/Statistics.h"
#include "maze/Words.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace clew {
namespace {

using Rgb24 = std::uint32_t;

constexpr Rgb24 labWhite = 0xFFFFFF;

std::string javaColourName(Rgb24 rgb)
{
    static const std::map<Rgb24, std::string> names = {
        {labWhite, "white"},     {0xC0C0C0, "light grey"}, {0x808080, "grey"},
        {0x404040, "dark grey"}, {0x000000, "black"},      {0xFF0000, "red"},
        {0xFFAFAF, "pink"},      {0xFFC800, "orange"},     {0xFFFF00, "yellow"},
        {0x00FF00, "green"},     {0xFF00FF, "magenta"},    {0x00FFFF, "cyan"},
        {0x0000FF, "blue"}};
    const auto found = names.find(rgb);
    return found != names.end() ? found->second : fmt::format("#{:06X}", rgb);
}

/// The cells of each colour, on the route and off it. The start and the exit may have any.
struct LastPicture {
    std::map<Rgb24, std::vector<Cell>> route;
    std::map<Rgb24, std::vector<Cell>> deadEnds;

    LastPicture(const StudentRun& run, const std::vector<Rgb24>& colours)
    {
        const Maze& maze = *run.maze;
        const Cell goal = run.goal;
        const auto colourOf = [&](Cell cell) {
            return colours[static_cast<std::size_t>(std::int64_t{cell.row} * maze.cols() +
                                                    cell.col)];
        };
        const CellNumbers distances = distancesFrom(maze, goal);
        const auto distanceOf = [&](Cell cell) {
            return distances[slot(maze.grid().indexOf(cell))];
        };
        CellMap<bool> counted(maze);
        counted[goal] = true;
        for (Cell cell = maze.start(); cell != goal;) {
            counted[cell] = true;
            if (cell != maze.start()) {
                route[colourOf(cell)].push_back(cell);
            }
            const Cell here = cell;
            for (const Direction side : maze.passages(here)) {
                cell = distanceOf(neighbour(here, side)) < distanceOf(here) ? neighbour(here, side)
                                                                            : cell;
            }
        }
        for (const Cell cell : cellsVisitedIn(run)) {
            if (!counted[cell]) {
                counted[cell] = true;
                deadEnds[colourOf(cell)].push_back(cell);
            }
        }
    }

    std::optional<Rgb24> sharedColour() const
    {
        for (const auto& [colour, cells] : route) {
            if (deadEnds.contains(colour)) {
                return colour;
            }
        }
        return std::nullopt;
    }
};

std::size_t cellsIn(const std::map<Rgb24, std::vector<Cell>>& byColour)
{
    std::size_t count = 0;
    for (const auto& [colour, cells] : byColour) {
        count += cells.size();
    }
    return count;
}

/// The statement that gave a cell its last colour. For a dead end that was not painted when the
/// search left it, the statement that popped it.
Statement whoColoured(Cell cell, bool isDeadEnd, const StudentRun& run, Statement otherwise)
{
    Step popped = 0;
    for (std::size_t at = 0; at < run.steps.size(); ++at) {
        if (run.steps[at].cell == cell) {
            otherwise = run.statements[at];
            popped = run.steps[at].action == Action::Pop ? static_cast<Step>(at) + 1 : 0;
        }
    }
    std::vector<Paint> paints = run.paints;
    std::erase_if(paints, [cell](const Paint& paint) { return paint.cell != cell; });
    if (paints.empty()) {
        return otherwise;
    }
    const Step painted = paints.back().afterStep;
    const bool asItWasLeft = painted >= popped || (painted + 1 == popped && paints.size() > 1);
    return !isDeadEnd || asItWasLeft ? paints.back().statement : otherwise;
}

Failure routeNotShown(const LastPicture& picture, Rgb24 colour, const StudentRun& run,
                      const Recording& seen)
{
    const std::vector<Cell>& onRoute = picture.route.at(colour);
    const std::vector<Cell>& offRoute = picture.deadEnds.at(colour);
    // If the route uses this colour more than the dead ends do, it is the dead end that is wrong.
    const bool deadEndIsWrong =
        onRoute.size() * cellsIn(picture.deadEnds) >= offRoute.size() * cellsIn(picture.route);
    const Cell wrong = deadEndIsWrong ? offRoute.front() : onRoute.front();
    return seen.blaming(
        whoColoured(wrong, deadEndIsWrong, run, seen.last),
        {Fault::RouteNotShown,
         fmt::format(
             "The search itself is right, but its last picture does not show the route: the "
             "dead end {} is {}, and so is {}, which is on the route. Give dead ends a "
             "colour that the route does not have.",
             toString(offRoute.front()), javaColourName(colour), toString(onRoute.front())),
         wrong, deadEndIsWrong ? onRoute.front() : offRoute.front(), std::ssize(run.steps)});
}

/// visited() checks the colour, so a search that leaves a cell white can come back into it. The
/// judge allows that, since some searches push visited cells to skip them, and so fails it only
/// later.
std::optional<Failure> returnToWhiteCell(const StudentRun& run, const Recording& seen)
{
    const Maze& maze = *run.maze;
    if (run.form != SearchForm::PeekAndPushOne) {
        return std::nullopt;
    }
    CellMap<const Paint*> lastPaint(maze);
    CellMap<const Paint*> paintAfterPush(maze);
    CellMap<Step> pushedAt(maze);
    bool paintsWhatItPushes = false;
    auto paint = run.paints.begin();
    for (Step step = 0; step < std::ssize(run.steps); ++step) {
        for (; paint != run.paints.end() && paint->afterStep <= step; ++paint) {
            lastPaint[paint->cell] = &*paint;
            const SolverStep last =
                run.steps[static_cast<std::size_t>(std::max<Step>(step - 1, 0))];
            if (step > 1 && last.action == Action::Push && paintAfterPush[last.cell] == nullptr) {
                paintsWhatItPushes = paintsWhatItPushes || paint->cell == last.cell;
                paintAfterPush[last.cell] = &*paint;
            }
        }
        const auto [action, cell] = run.steps[static_cast<std::size_t>(step)];
        if (action == Action::Pop || !maze.contains(cell)) {
            continue;
        }
        if (pushedAt[cell] == 0) {
            pushedAt[cell] = step + 1;
            continue;
        }
        const bool marksByColour = std::ranges::any_of(run.paints, [&](const Paint& one) {
            return one.cell != maze.start() && one.cell != run.goal;
        });
        const Paint* own = lastPaint[cell];
        if ((own != nullptr && own->rgb != labWhite) || !marksByColour) {
            return std::nullopt;
        }
        const Paint* wrongPaint =
            own == nullptr && paintsWhatItPushes ? paintAfterPush[cell] : nullptr;
        const int pushLine = run.statements[static_cast<std::size_t>(pushedAt[cell] - 1)].line;
        const std::string why =
            own != nullptr
                ? fmt::format("Line {} painted it white again.", own->statement.line)
                : fmt::format("Line {} pushed it in step {}, and {}.", pushLine, pushedAt[cell],
                              wrongPaint != nullptr ? "then this line painted another cell instead"
                                                    : "nothing painted it");
        return seen.blaming(
            wrongPaint != nullptr ? wrongPaint->statement
                                  : run.statements[static_cast<std::size_t>(step)],
            {Fault::Revisit,
             fmt::format("Step {} pushes {} a second time, because it is white and so counts as "
                         "unvisited. {}",
                         step + 1, toString(cell), why),
             cell, std::nullopt, step + 1});
    }
    return std::nullopt;
}

void addNoteOnColours(const LastPicture& picture, StudentRun& run)
{
    constexpr Rgb24 green = 0x00FF00;
    constexpr Rgb24 grey = 0x808080;
    if (picture.route.size() != picture.route.count(green) ||
        picture.deadEnds.size() != picture.deadEnds.count(grey)) {
        run.notes.push_back(
            {"Your colours are your own: Clew draws the route green and dead ends grey."});
    }
}

} // namespace

void judgeColouring(StudentRun& run, const Recording& seen)
{
    if (!run.failure && !seen.colours.empty() && statisticsOf(*run.maze).perfect()) {
        const LastPicture picture(run, seen.colours);
        const auto shared = picture.sharedColour();
        if (!shared) {
            addNoteOnColours(picture, run);
        } else if (seen.centres.empty() || LastPicture(run, seen.centres).sharedColour()) {
            run.failure = routeNotShown(picture, *shared, run, seen);
            run.notes.clear();
        }
    }
    if (const auto cause = run.failure ? returnToWhiteCell(run, seen) : std::nullopt) {
        run.failure = cause;
        run.endAtFault();
    }
}

} // namespace clew
