#include "algorithms/Solve.h"
#include "export/sheets/Booklet.h"
#include "export/sheets/Tracing.h"

#include <QPainter>

namespace clew {
namespace {

constexpr double briefHeight = 140 * pt;
constexpr double headingHeight = 18 * pt;
/// Room for handwriting.
constexpr double lowestRow = 19 * pt;
constexpr double padding = 4 * pt;
/// The columns from this one on hold lists, which may take several lines.
constexpr std::size_t firstWrapped = 2;
constexpr Lettering entry{.size = 8.5 * pt, .align = Qt::AlignLeft | Qt::AlignVCenter};

/// The numbered maze, with the rules beside it. Returns the height that they take.
double paintBrief(const Booklet& booklet, const Scene& scene, const Tracing& tracing,
                  const QRectF& room)
{
    constexpr double gutter = 14 * pt;
    constexpr double largestCell = 34 * pt;
    QPainter& painter = booklet.painter();
    const Size size = scene.maze().size();
    const double height = briefHeight + (size.rows > 5 ? 50 * pt : 0);
    QRectF frame(room.left() + gutter, room.top() + gutter, 200 * pt, height - gutter);
    frame.setWidth(placeOnPage(size, frame, largestCell).width());
    const QRectF maze = booklet.paintMaze(scene, frame, largestCell);
    numberRowsAndColumns(painter, maze, size, smallPrint);
    const QRectF beside(QPointF(maze.right() + 24 * pt, maze.top()), room.bottomRight());
    const QString rules = QString::fromStdString(tracing.rules);
    constexpr Lettering plain{.size = 10 * pt};
    writeParagraph(painter, beside, rules, plain);
    return std::max(height, gutter + paragraphHeight(painter, beside.width(), rules, plain));
}

/// Where the table's second and third columns end.
std::pair<double, double> columnEndsFor(Structure structure)
{
    switch (structure) {
    case Structure::Stack:
        return {102 * pt, 140 * pt};
    case Structure::Queue:
        return {87 * pt, 198 * pt};
    default:
        return {95 * pt, 248 * pt};
    }
}

class TracingTable {
public:
    TracingTable(QPainter& painter, const Tracing& tracing, Structure structure, const QRectF& room)
        : m_painter(painter), m_tracing(tracing)
    {
        const auto [second, third] = columnEndsFor(structure);
        m_edges = {room.left(), room.left() + 33 * pt, room.left() + second, room.left() + third,
                   room.right()};
        // Every row is as high as the fullest, so that the blank ones give nothing away.
        for (const Tracing::Row& row : tracing.rows) {
            for (std::size_t column = firstWrapped; column < row.size(); ++column) {
                const double width = m_edges[column + 1] - m_edges[column] - 2 * padding;
                const double needed =
                    paragraphHeight(painter, width, QString::fromStdString(row[column]), entry);
                m_rowHeight = std::max(m_rowHeight, needed + padding / 2);
            }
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
            column < firstWrapped ? writeLine(m_painter, box, text, lettering)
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
    const Solver& solver = sheet.search();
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
    room.adjust(0, paintBrief(booklet, shown.scene(), tracing, room) + 12 * pt, 0, 0);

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
