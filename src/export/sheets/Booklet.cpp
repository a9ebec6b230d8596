#include "export/sheets/Booklet.h"

#include "algorithms/Solve.h"
#include "maze/Words.h"

#include <QPainter>
#include <QStringList>
#include <fmt/core.h>

namespace clew {
namespace {

constexpr double pageMargin = 46 * pt;
constexpr double narrowestCaption = 180 * pt;

std::string printed(Size size)
{
    return fmt::format("{} × {}", size.rows, size.cols);
}

std::string mudNote()
{
    return fmt::format("a cell with ripples costs {} to enter", mudCost);
}

QString nameOf(const Puzzle& puzzle)
{
    return QString("Maze %1").arg(puzzle.number);
}

/// With a maze's seed, this is all that it takes to make it again.
std::string recipeLine(const Worksheet& sheet)
{
    std::string line = printed(sheet.size());
    if (sheet.lastSize() != sheet.size()) {
        line += " to " + printed(sheet.lastSize());
    }
    line += ", " + sheet.recipe.generator;
    if (!sheet.recipe.shape.isRectangle()) {
        line += ", " + sheet.recipe.shape.name();
    }
    if (sheet.endpoints.farthest) {
        line += ", ends farthest";
    }
    if (sheet.endpoints.openEnds) {
        line += ", open ends";
    }
    if (sheet.recipe.braid > 0) {
        line += fmt::format(", braid {}", sheet.recipe.braid);
    }
    if (sheet.recipe.mud > 0) {
        line += fmt::format(", mud {} ({})", sheet.recipe.mud, mudNote());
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
    const bool narrow = slot.width() < narrowestCaption;
    const double heading = narrow ? 26 * pt : captionHeight;
    QRectF room = slot.adjusted(0, heading, 0, 0);
    // A little above the middle is where the eye expects it.
    room.translate(0,
                   0.3 * (room.height() - placeOnPage(maze->size(), room, largestCell).height()));
    const QRectF place = booklet.paintMaze(scene, room, largestCell);
    const double width = std::max(place.width(), std::min(slot.width(), narrowestCaption));
    const QRectF caption(place.center().x() - width / 2, place.top() - heading, width, heading);
    narrow ? booklet.writeSmallCaption(caption, puzzle, remark)
           : booklet.writeCaption(caption, puzzle, remark);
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
    m_part = part;
    const QSizeF paper = QSizeF(pageSizeOf(m_sheet.paper).sizePoints()) * pt;
    const QRectF room = QRectF({}, paper).adjusted(pageMargin, 36 * pt, -pageMargin, -30 * pt);
    const auto band = [&](double top, double height) {
        return QRectF(room.left(), top, room.width(), height);
    };
    writeLine(m_painter, band(room.top(), 28 * pt), titleOf(m_sheet),
              {.size = 19 * pt, .weight = Weight::Bold});
    const QRectF second = band(room.top() + 34 * pt, 20 * pt);
    double heading = 64 * pt;
    if (part == Part::Answers) {
        writeLine(m_painter, second, "Answers", {.size = 14 * pt});
    } else if (m_sheet.nameLine == NameLine::Omitted) {
        heading = 38 * pt;
    } else {
        paintBlank(m_painter, second.adjusted(0, 0, -0.36 * room.width(), 0), "Name");
        paintBlank(m_painter, second.adjusted(0.68 * room.width(), 0, 0, 0), "Date");
    }
    const QRectF footer = band(room.bottom() - 14 * pt, 14 * pt);
    writeLine(m_painter, footer.adjusted(0, 0, -40 * pt, 0), footnote(), smallPrint);
    Lettering number = smallPrint;
    number.align = Qt::AlignRight;
    writeLine(m_painter, footer, QString::number(m_page), number);
    return room.adjusted(0, heading, 0, -24 * pt);
}

QRectF Booklet::paintMaze(const Scene& scene, const QRectF& room, double largestCell) const
{
    // Even a sheet in colour is likely to be printed or copied in grey.
    return paintOnPage(m_painter, scene, room, largestCell,
                       {.colouring = m_sheet.colouring, .routeLine = RouteLine::Dotted},
                       m_sheet.wallShare);
}

bool Booklet::showsRecipe() const
{
    return m_sheet.purpose != Purpose::Exam || m_part == Part::Answers;
}

QString Booklet::footnote() const
{
    if (showsRecipe() && !m_sheet.maze) {
        return QString::fromStdString(recipeLine(m_sheet));
    }
    // What mud costs is part of the question.
    const bool muddy = m_sheet.maze ? m_sheet.maze->hasCosts() : m_sheet.recipe.mud > 0;
    const std::string size = showsRecipe() ? printed(m_sheet.size()) : "";
    if (!muddy) {
        return QString::fromStdString(size);
    }
    return QString::fromStdString(
        capitalised(size + (size.empty() ? "" : ", ") + mudNote() +
                    (m_sheet.maze ? ", or the number in its corner" : "")));
}

QString Booklet::detailsOf(const Puzzle& puzzle, const std::string& remark) const
{
    QStringList details;
    if (!remark.empty()) {
        details << QString::fromStdString(remark);
    }
    // The size stands once: beside the exercise, or in an exam beside the answer.
    const Part sized = m_sheet.purpose == Purpose::Exam ? Part::Answers : Part::Exercises;
    if (m_part == sized && m_sheet.lastSize() != m_sheet.size()) {
        details << QString::fromStdString(printed(puzzle.size));
    }
    if (showsRecipe() && puzzle.seed) {
        details << QString("seed %1").arg(*puzzle.seed);
    }
    return details.join(" · ");
}

void Booklet::writeCaption(const QRectF& line, const Puzzle& puzzle,
                           const std::string& remark) const
{
    writeLine(m_painter, line, nameOf(puzzle), {.size = 11 * pt, .weight = Weight::Bold});
    const double taken = m_painter.fontMetrics().horizontalAdvance(nameOf(puzzle)) + 8 * pt;
    Lettering lettering = smallPrint;
    lettering.align = Qt::AlignRight;
    writeLine(m_painter, line.adjusted(taken, 1.4 * pt, 0, 0), detailsOf(puzzle, remark),
              lettering);
}

void Booklet::writeSmallCaption(const QRectF& box, const Puzzle& puzzle,
                                const std::string& remark) const
{
    const QRectF name(box.left(), box.top(), box.width(), 12 * pt);
    writeLine(m_painter, name, nameOf(puzzle),
              {.size = 9.5 * pt, .weight = Weight::Bold, .align = Qt::AlignHCenter});
    // The exercise has the rest, unless it is an exam's.
    const QString details = m_sheet.purpose == Purpose::Exam ? detailsOf(puzzle, remark)
                                                             : QString::fromStdString(remark);
    writeLine(m_painter, name.translated(0, 11 * pt), details,
              {.size = 7.5 * pt, .align = Qt::AlignHCenter, .colour = smallPrint.colour});
}

int slotsAcross(int perPage)
{
    // A page has room for about three squares down for every two across.
    int across = 1;
    while (across * ((3 * across + 1) / 2) < perPage) {
        ++across;
    }
    return across;
}

void paintMazePages(Booklet& booklet, Part part, std::span<const Puzzle> puzzles,
                    const Progress& progress)
{
    const Worksheet& sheet = booklet.sheet();
    const int perPage =
        part == Part::Answers ? sheet.answersPerPage.value_or(sheet.perPage) : sheet.perPage;
    const int across = slotsAcross(perPage);
    const int down = (perPage + across - 1) / across;
    const QSizeF gap(across > 2 ? 16 * pt : 28 * pt, 10 * pt);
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
