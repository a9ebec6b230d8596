#include "algorithms/Solve.h"
#include "export/Booklet.h"
#include "export/Tracing.h"

#include <QPainter>

namespace clew {
namespace {

constexpr double briefHeight = 140 * pt;
constexpr double headingHeight = 18 * pt;
/// Room for handwriting.
constexpr double lowestRow = 19 * pt;
constexpr double padding = 4 * pt;
constexpr Lettering entry{.size = 8.5 * pt, .align = Qt::AlignLeft | Qt::AlignVCenter};

/// The numbered maze, with the rules beside it.
void paintBrief(const Booklet& booklet, const Scene& scene, const Tracing& tracing,
                const QRectF& room)
{
    constexpr double gutter = 14 * pt;
    constexpr double largestCell = 34 * pt;
    QPainter& painter = booklet.painter();
    const Size size = scene.maze().size();
    QRectF frame(room.left() + gutter, room.top() + gutter, 200 * pt, room.height() - gutter);
    frame.setWidth(placeOnPage(size, frame, largestCell).width());
    const QRectF maze =
        paintOnPage(painter, scene, frame, largestCell, {.colouring = booklet.sheet().colouring});
    const double cell = maze.width() / size.cols;
    Lettering number = smallPrint;
    number.align = Qt::AlignHCenter;
    for (int row = 0; row < size.rows; ++row) {
        writeLine(painter, {room.left() - 2 * pt, maze.top() + row * cell, gutter, cell},
                  QString::number(row), number);
    }
    for (int col = 0; col < size.cols; ++col) {
        writeLine(painter, {maze.left() + col * cell, room.top() - pt, cell, gutter},
                  QString::number(col), number);
    }
    writeParagraph(painter, {QPointF(maze.right() + 24 * pt, maze.top()), room.bottomRight()},
                   QString::fromStdString(tracing.rules), {.size = 10 * pt});
}

class TracingTable {
public:
    TracingTable(QPainter& painter, const Tracing& tracing, Structure structure, const QRectF& room)
        : m_painter(painter), m_tracing(tracing)
    {
        const bool stack = structure == Structure::Stack;
        m_edges = {room.left(), room.left() + 33 * pt, room.left() + (stack ? 102 : 87) * pt,
                   room.left() + (stack ? 140 : 198) * pt, room.right()};
        // Every row is as high as the fullest, so that the blank ones give nothing away.
        for (const Tracing::Row& row : tracing.rows) {
            const double needed = paragraphHeight(painter, m_edges[4] - m_edges[3] - 2 * padding,
                                                  QString::fromStdString(row.back()), entry);
            m_rowHeight = std::max(m_rowHeight, needed + padding / 2);
        }
    }

    /// Paints the rows from `first` that fit the room, and returns how many that is.
    int paint(Part part, int first, const QRectF& room) const
    {
        const auto total = static_cast<int>(m_tracing.rows.size());
        int rows = std::max(1, static_cast<int>((room.height() - headingHeight) / m_rowHeight));
        rows = part == Part::Answers ? std::min(rows, total - first) : rows;
        const auto top = [&](int row) { return room.top() + headingHeight + row * m_rowHeight; };

        m_painter.fillRect(QRectF(room.left(), room.top(), room.width(), headingHeight),
                           QColor(0xFFECECEC));
        Lettering heading = entry;
        heading.weight = Weight::Bold;
        writeRow(m_tracing.headings, room.top(), headingHeight, heading);
        for (int row = 0; row < rows; ++row) {
            // An exercise has its first row filled in, as an example.
            const bool filled = part == Part::Answers || first + row == 0;
            writeRow(filled ? m_tracing.rows[first + row]
                            : Tracing::Row{std::to_string(first + row + 1)},
                     top(row), m_rowHeight, entry);
        }
        m_painter.setPen(QPen(QColor(0xFF909090), 0.5 * pt));
        m_painter.drawLine(room.topLeft(), room.topRight());
        for (int row = 0; row <= rows; ++row) {
            m_painter.drawLine(QPointF(room.left(), top(row)), QPointF(room.right(), top(row)));
        }
        for (const double edge : m_edges) {
            m_painter.drawLine(QPointF(edge, room.top()), QPointF(edge, top(rows)));
        }
        return rows;
    }

private:
    void writeRow(const Tracing::Row& row, double top, double height,
                  const Lettering& lettering) const
    {
        for (std::size_t column = 0; column < row.size(); ++column) {
            const QRectF box(QPointF(m_edges[column] + padding, top),
                             QPointF(m_edges[column + 1] - padding, top + height));
            const QString text = QString::fromStdString(row[column]);
            column + 1 < row.size() ? writeLine(m_painter, box, text, lettering)
                                    : writeParagraph(m_painter, box, text, lettering);
        }
    }

    QPainter& m_painter;
    const Tracing& m_tracing;
    std::array<double, 5> m_edges{};
    double m_rowHeight = lowestRow;
};

void paintTracing(Booklet& booklet, Part part, const Puzzle& puzzle)
{
    const Worksheet& sheet = booklet.sheet();
    const Solver& solver = sheet.solver != nullptr ? *sheet.solver : solverNamed("dfs");
    const auto maze = mazeOf(sheet, puzzle);
    const Tracing tracing = tracingOf(*maze, solver, sheet.order);
    const auto beginPage = [&](const std::string& remark) {
        const QRectF room = booklet.beginPage(part);
        booklet.writeCaption({room.topLeft(), QSizeF(room.width(), captionHeight)}, puzzle, remark);
        return room.adjusted(0, captionHeight, 0, 0);
    };

    QRectF room = beginPage({});
    const Snapshot shown(part == Part::Answers
                             ? Subject{maze->size(), solvingPlan(maze, solver, sheet.order)}
                             : bareMaze(maze),
                         ignoreProgress);
    const double height = briefHeight + (maze->rows() > 5 ? 50 * pt : 0);
    paintBrief(booklet, shown.scene(), tracing, {room.topLeft(), QSizeF(room.width(), height)});
    room.adjust(0, height + 12 * pt, 0, 0);

    const TracingTable table(booklet.painter(), tracing, solver.narration.structure, room);
    for (int done = table.paint(part, 0, room); done < std::ssize(tracing.rows);) {
        done += table.paint(part, done, beginPage("continued"));
    }
}

} // namespace

void paintTracingPages(Booklet& booklet, Part part, std::span<const Puzzle> puzzles,
                       const Progress& progress)
{
    for (const Puzzle& puzzle : puzzles) {
        progress((puzzle.number - 1) / static_cast<double>(puzzles.size()));
        paintTracing(booklet, part, puzzle);
    }
}

} // namespace clew
