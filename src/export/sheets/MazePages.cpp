#include "algorithms/Solve.h"
#include "export/sheets/Booklet.h"
#include "export/sheets/EndLabels.h"
#include "maze/Words.h"

#include <algorithm>

namespace clew {
namespace {

constexpr double narrowestCaption = 180 * pt;

std::string resultOf(const Solution& solution, const Maze& maze)
{
    if (!solution.solved()) {
        return solution.outcome == Outcome::GaveUp ? "the solver gives up" : "no route";
    }
    return counted(solution.moves(), "move") +
           (maze.hasCosts() ? ", cost " + grouped(solution.cost) : "");
}

void paintPuzzle(const Booklet& booklet, Part part, const Puzzle& puzzle, const QRectF& slot)
{
    constexpr double largestCell = 48 * pt;
    const Worksheet& sheet = booklet.sheet();
    const auto maze = mazeOf(sheet, puzzle);
    Scene scene(maze);
    std::string remark;
    if (part == Part::Answers) {
        const Solution solution = sheet.solver != nullptr ? solve(*maze, *sheet.solver, sheet.order)
                                                          : cheapestRoute(*maze, sheet.order);
        remark = resultOf(solution, *maze);
        if (solution.solved()) {
            scene = routeScene(maze, solution.route);
        }
    }
    const bool narrow = slot.width() < narrowestCaption;
    const bool labelled = part == Part::Exercises || !narrow;
    const double margin = labelled ? labelMargin : 0;
    const double heading = narrow ? 26 * pt : captionHeight;
    QRectF room = slot.adjusted(margin, heading + margin, -margin, -margin);
    // A maze looks centred when it is a little above the middle.
    room.translate(0,
                   0.3 * (room.height() - placeOnPage(maze->layout(), room, largestCell).height()));
    const QRectF place = booklet.paintMaze(scene, room, largestCell);
    if (labelled) {
        labelEnds(booklet.painter(), *maze, place, sheet.colouring);
    }
    const double width =
        std::max(place.width(), narrow ? slot.width() : std::min(room.width(), 280 * pt));
    const QRectF caption(place.center().x() - width / 2, place.top() - margin - heading, width,
                         heading);
    narrow ? booklet.writeSmallCaption(caption, puzzle, remark)
           : booklet.writeCaption(caption, puzzle, remark);
}

} // namespace

int slotsAcross(int perPage, Paper paper)
{
    const auto sideAt = [&](int across) {
        const int down = (perPage + across - 1) / across;
        return std::min(paper.width / across, paper.height / down);
    };
    int best = 1;
    for (int across = 2; across <= perPage; ++across) {
        best = sideAt(across) > sideAt(best) ? across : best;
    }
    return best;
}

void paintMazePages(Booklet& booklet, Part part, std::span<const Puzzle> puzzles,
                    const Progress& progress)
{
    const Worksheet& sheet = booklet.sheet();
    const int perPage =
        part == Part::Answers ? sheet.answersPerPage.value_or(sheet.perPage) : sheet.perPage;
    const int across = slotsAcross(perPage, sheet.paper);
    const int down = (perPage + across - 1) / across;
    const QSizeF gap(16 * pt, 10 * pt);
    QRectF room;
    for (int place = 0; place < std::ssize(puzzles); ++place) {
        progress(place / static_cast<double>(puzzles.size()));
        if (place % perPage == 0) {
            room = booklet.beginPage(part);
        }
        const QSizeF pitch((room.width() + gap.width()) / across,
                           (room.height() + gap.height()) / down);
        const int row = place % perPage / across;
        const QPointF offset(place % perPage % across * pitch.width(), row * pitch.height());
        paintPuzzle(booklet, part, puzzles[place], {room.topLeft() + offset, pitch - gap});
    }
}

} // namespace clew
