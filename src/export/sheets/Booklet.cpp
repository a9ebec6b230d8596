#include "export/sheets/Booklet.h"

#include "maze/Words.h"

#include <QPainter>
#include <QStringList>
#include <fmt/core.h>

#include <algorithm>

namespace clew {
namespace {

/// Text has its usual size on paper from paperback size to US Letter, and is scaled on other sizes.
double scaleOf(const Worksheet& sheet)
{
    const double shorter = std::min(sheet.paper.width, sheet.paper.height);
    const double fewestInches = sheet.exercise == Exercise::Tracing ? 7 : 5.5;
    return shorter / std::clamp(shorter, fewestInches * pointsPerInch, 8.5 * pointsPerInch);
}

std::string printed(const Layout& layout)
{
    if (!layout.kind().takesShapes()) {
        return fmt::format("{}, {}", layout.kind().name, counted(layout.rows, "ring"));
    }
    return fmt::format("{} × {}", layout.rows, layout.cols) +
           (layout.isSquare() ? "" : fmt::format(", {} grid", layout.kind().name));
}

/// Such as "20 × 20, hex grid, heart".
std::string outlineOf(const Recipe& recipe)
{
    return printed(recipe.layout()) +
           (recipe.shape.isRectangle() ? "" : ", " + recipe.shape.name());
}

std::string mudNote()
{
    return fmt::format("a cell with ripples costs {} to enter", mudCost);
}

QString nameOf(const Puzzle& puzzle)
{
    return QString("Maze %1").arg(puzzle.number);
}

/// This line and a maze's caption are enough to make the maze again.
std::string recipeLine(const Worksheet& sheet, const Contents& contents)
{
    std::string line =
        (contents.varies() ? "" : outlineOf(contents.recipes[0]) + ", ") + sheet.recipe.generator;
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

/// A word, followed by a line to write on.
void paintBlank(QPainter& painter, const QRectF& box, const QString& word)
{
    writeLine(painter, box, word, {.size = 11 * pt});
    const double left = box.left() + painter.fontMetrics().horizontalAdvance(word) + 6 * pt;
    const double y = box.center().y() + 5 * pt;
    painter.setPen(QPen(Qt::black, 0.5 * pt));
    painter.drawLine(QPointF(left, y), QPointF(box.right(), y));
}

} // namespace

QString titleOf(const Worksheet& sheet)
{
    const QString title = oneLine(sheet.title);
    return title.isEmpty() ? QString::fromUtf8(usualTitle(sheet.exercise)) : title;
}

Booklet::Booklet(QPainter& painter, const Worksheet& sheet, std::function<void()> turnPage)
    : m_painter(painter), m_sheet(sheet), m_turnPage(std::move(turnPage)),
      m_contents(contentsOf(sheet)), m_scale(scaleOf(sheet))
{
    m_painter.scale(m_scale, m_scale);
}

QRectF Booklet::turnPage()
{
    if (m_page++ > 0) {
        m_turnPage();
    }
    const QRectF page({}, QSizeF(m_sheet.paper.width, m_sheet.paper.height) * pt / m_scale);
    const double margin = page.width() > 7 * pointsPerInch * pt ? 46 * pt : 32 * pt;
    const double gutter = m_sheet.gutter * pt / m_scale;
    return page.adjusted(margin, 36 * pt, -margin - gutter, -30 * pt)
        .translated(isLeftPage() ? 0 : gutter, 0);
}

void Booklet::paintTitlePage(const Puzzle& sample)
{
    const QRectF room = turnPage();
    const auto between = [&](double top, double bottom) {
        return QRectF(room.left(), room.top() + top * room.height(), room.width(),
                      (bottom - top) * room.height());
    };
    writeToFit(
        m_painter, between(0.02, 0.24), titleOf(m_sheet),
        {.size = 34 * pt, .weight = Weight::Bold, .align = Qt::AlignHCenter | Qt::AlignBottom});
    writeToFit(m_painter, between(0.26, 0.34), oneLine(m_sheet.author),
               {.size = 16 * pt, .align = Qt::AlignHCenter});
    const double inset = room.width() / 8;
    paintMaze(Scene(mazeOf(m_sheet, sample)), between(0.37, 0.82).adjusted(inset, 0, -inset, 0),
              48 * pt);
    std::string words = counted(m_sheet.count, "maze");
    if (m_sheet.growTo) {
        words +=
            fmt::format(", from easy to hard\nThe higher the level, the {}.",
                        m_sheet.exercise == Exercise::Mazes ? "longer the route" : "more steps");
    }
    writeToFit(m_painter, between(0.87, 1), QString::fromStdString(words),
               {.size = 12 * pt, .align = Qt::AlignHCenter, .colour = smallPrint.colour});
}

QRectF Booklet::beginPage(Part part)
{
    const QRectF room = turnPage();
    m_part = part;
    const auto band = [&](double top, double height) {
        return QRectF(room.left(), top, room.width(), height);
    };
    writeLine(m_painter, band(room.top(), 28 * pt), titleOf(m_sheet),
              {.size = 19 * pt, .weight = Weight::Bold});
    const QRectF second = band(room.top() + 34 * pt, 20 * pt);
    double heading = 64 * pt;
    if (part == Part::Answers) {
        writeLine(m_painter, second, "Answers", {.size = 14 * pt});
    } else if (m_sheet.nameLine == OnPaper::No) {
        heading = 38 * pt;
    } else {
        paintBlank(m_painter, second.adjusted(0, 0, -0.36 * room.width(), 0), "Name");
        paintBlank(m_painter, second.adjusted(0.68 * room.width(), 0, 0, 0), "Date");
    }
    const QRectF footer = band(room.bottom() - 14 * pt, 14 * pt);
    // A bound page has its number at the outer edge.
    Lettering number = smallPrint;
    Lettering note = smallPrint;
    (isLeftPage() ? note : number).align = Qt::AlignRight;
    writeLine(m_painter,
              footer.adjusted(0, 0, -30 * pt, 0).translated(isLeftPage() ? 30 * pt : 0, 0),
              footnote(), note);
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
    return m_sheet.seeds == OnPaper::Yes &&
           (m_sheet.purpose != Purpose::Exam || m_part == Part::Answers);
}

QString Booklet::footnote() const
{
    if (showsRecipe() && !m_sheet.maze) {
        return QString::fromStdString(recipeLine(m_sheet, m_contents));
    }
    // The cost of mud is always printed, because the student needs it.
    const bool muddy = m_sheet.maze ? m_sheet.maze->hasCosts() : m_sheet.recipe.mud > 0;
    const std::string size = showsRecipe() ? printed(m_sheet.maze->layout()) : "";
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
    if (puzzle.level && m_part == Part::Exercises) {
        details << QString("Level %1 of %2")
                       .arg(*puzzle.level)
                       .arg(std::min(mostLevels, m_sheet.count));
    }
    // The size is printed once: beside the exercise, or in an exam beside the answer.
    const Part sized = m_sheet.purpose == Purpose::Exam ? Part::Answers : Part::Exercises;
    if (showsRecipe() && puzzle.recipe) {
        if (m_part == sized && m_contents.varies()) {
            details << QString::fromStdString(outlineOf(*puzzle.recipe));
        }
        details << QString("seed %1").arg(puzzle.recipe->seed);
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
    // An answer omits the details, which are beside its exercise, except in an exam.
    const QString details = m_part == Part::Exercises || m_sheet.purpose == Purpose::Exam
                                ? detailsOf(puzzle, remark)
                                : QString::fromStdString(remark);
    writeLine(m_painter, name.translated(0, 11 * pt), details,
              {.size = 7.5 * pt, .align = Qt::AlignHCenter, .colour = smallPrint.colour});
}

} // namespace clew
