#include "export/Booklet.h"

#include "algorithms/Solve.h"
#include "maze/Words.h"

#include <QPainter>
#include <fmt/core.h>

namespace clew {
namespace {

constexpr double pageMargin = 46 * pt;

/// With a maze's seed, this is all that it takes to make it again.
std::string recipeLine(const Worksheet& sheet)
{
    std::string line = fmt::format("{} × {}", sheet.size().rows, sheet.size().cols);
    if (sheet.maze) {
        return line;
    }
    line += ", " + sheet.recipe.generator;
    if (sheet.recipe.braid > 0) {
        line += fmt::format(", braid {}", sheet.recipe.braid);
    }
    if (sheet.recipe.mud > 0) {
        line += fmt::format(", mud {} (a cell with ripples costs {} to enter)", sheet.recipe.mud,
                            mudCost);
    }
    return line;
}

/// A word, and a rule to write on from there to the end of the box.
void paintBlank(QPainter& painter, const QRectF& box, const QString& word)
{
    writeLine(painter, box, word, {.size = 11 * pt});
    const double left = box.left() + painter.fontMetrics().horizontalAdvance(word) + 6 * pt;
    const double y = box.center().y() + 5 * pt;
    painter.setPen(QPen(Qt::black, 0.5 * pt));
    painter.drawLine(QPointF(left, y), QPointF(box.right(), y));
}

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
        const Solver& cheapest = solverNamed(maze->hasCosts() ? "dijkstra" : "bfs");
        const Solution solution =
            solve(*maze, sheet.solver != nullptr ? *sheet.solver : cheapest, sheet.order);
        remark = resultOf(solution, *maze);
        if (solution.solved()) {
            scene = routeScene(maze, solution.route);
        }
    }
    QRectF room = slot.adjusted(0, captionHeight, 0, 0);
    // A little above the middle is where the eye expects it.
    room.translate(0,
                   0.3 * (room.height() - placeOnPage(maze->size(), room, largestCell).height()));
    const QRectF place =
        paintOnPage(booklet.painter(), scene, room, largestCell, {.colouring = sheet.colouring});
    const double width = std::max(place.width(), std::min(slot.width(), 180 * pt));
    booklet.writeCaption(
        {place.center().x() - width / 2, place.top() - captionHeight, width, captionHeight}, puzzle,
        remark);
}

} // namespace

QPageSize pageSizeOf(Paper paper)
{
    return QPageSize(paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter);
}

QString titleOf(const Worksheet& sheet)
{
    const QString title = oneLine(sheet.title);
    return title.isEmpty() ? QString::fromUtf8(usualTitle(sheet.exercise)) : title;
}

Booklet::Booklet(QPainter& painter, const Worksheet& sheet, std::function<void()> turnPage)
    : m_painter(painter), m_sheet(sheet), m_turnPage(std::move(turnPage))
{
}

QRectF Booklet::beginPage(Part part)
{
    if (m_page++ > 0) {
        m_turnPage();
    }
    const QSizeF paper = QSizeF(pageSizeOf(m_sheet.paper).sizePoints()) * pt;
    const QRectF room = QRectF({}, paper).adjusted(pageMargin, 36 * pt, -pageMargin, -30 * pt);
    const auto band = [&](double top, double height) {
        return QRectF(room.left(), top, room.width(), height);
    };
    writeLine(m_painter, band(room.top(), 28 * pt), titleOf(m_sheet),
              {.size = 19 * pt, .weight = Weight::Bold});
    const QRectF second = band(room.top() + 34 * pt, 20 * pt);
    if (part == Part::Answers) {
        writeLine(m_painter, second, "Answers", {.size = 14 * pt});
    } else {
        paintBlank(m_painter, second.adjusted(0, 0, -0.36 * room.width(), 0), "Name");
        paintBlank(m_painter, second.adjusted(0.68 * room.width(), 0, 0, 0), "Date");
    }
    const QRectF footer = band(room.bottom() - 14 * pt, 14 * pt);
    writeLine(m_painter, footer.adjusted(0, 0, -40 * pt, 0),
              QString::fromStdString(recipeLine(m_sheet)), smallPrint);
    Lettering number = smallPrint;
    number.align = Qt::AlignRight;
    writeLine(m_painter, footer, QString::number(m_page), number);
    return room.adjusted(0, 64 * pt, 0, -24 * pt);
}

void Booklet::writeCaption(const QRectF& line, const Puzzle& puzzle,
                           const std::string& remark) const
{
    const QString name = QString("Maze %1").arg(puzzle.number);
    writeLine(m_painter, line, name, {.size = 11 * pt, .weight = Weight::Bold});
    const double taken = m_painter.fontMetrics().horizontalAdvance(name) + 8 * pt;
    std::string details = remark;
    if (puzzle.seed) {
        details += fmt::format("{}seed {}", remark.empty() ? "" : " · ", *puzzle.seed);
    }
    Lettering lettering = smallPrint;
    lettering.align = Qt::AlignRight;
    writeLine(m_painter, line.adjusted(taken, 1.4 * pt, 0, 0), QString::fromStdString(details),
              lettering);
}

void paintMazePages(Booklet& booklet, Part part, std::span<const Puzzle> puzzles,
                    const Progress& progress)
{
    constexpr QSizeF gap(28 * pt, 10 * pt);
    const int perPage = booklet.sheet().perPage;
    const int across = perPage > 2 ? 2 : 1;
    const int down = perPage / across;
    QRectF room;
    for (int place = 0; place < std::ssize(puzzles); ++place) {
        progress(place / static_cast<double>(puzzles.size()));
        if (place % perPage == 0) {
            room = booklet.beginPage(part);
        }
        const QSizeF pitch((room.width() + gap.width()) / across,
                           (room.height() + gap.height()) / down);
        const int row = place % perPage / across;
        const QPointF offset(place % across * pitch.width(), row * pitch.height());
        paintPuzzle(booklet, part, puzzles[place], {room.topLeft() + offset, pitch - gap});
    }
}

} // namespace clew
