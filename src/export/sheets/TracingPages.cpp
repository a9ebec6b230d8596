#include "algorithms/Solve.h"
#include "export/sheets/Booklet.h"
#include "export/sheets/Tracing.h"

#include <QFontMetricsF>
#include <QPainter>

#include <cmath>
#include <utility>

namespace clew {
namespace {

constexpr double mazeHeight = 140 * pt;
constexpr double headingHeight = 18 * pt;
/// The height of a line of handwriting, and a font that is about as wide as handwriting.
constexpr double lowestRow = 19 * pt;
constexpr Lettering handwriting{.size = 13 * pt};
constexpr double padding = 4 * pt;
/// The columns from this one on hold lists, which may take several lines.
constexpr std::size_t firstWrapped = 2;
constexpr Lettering tableText{.size = 8.5 * pt, .align = Qt::AlignLeft | Qt::AlignVCenter};

/// The numbered maze, with the rules beside it. Returns the height that they take.
double paintMazeAndRules(const Booklet& booklet, const Scene& scene, const Tracing& tracing,
                         const QRectF& room)
{
    constexpr double gutter = 14 * pt;
    constexpr double largestCell = 34 * pt;
    QPainter& painter = booklet.painter();
    const Size size = scene.maze().size();
    const double height = mazeHeight + (size.rows > 5 ? 50 * pt : 0);
    QRectF frame(room.left() + gutter, room.top() + gutter, 0.4 * room.width(), height - gutter);
    frame.setWidth(placeOnPage(size, frame, largestCell).width());
    const QRectF maze = booklet.paintMaze(scene, frame, largestCell);
    numberRowsAndColumns(painter, maze, scene.maze(), smallPrint);
    const QRectF beside(QPointF(maze.right() + 24 * pt, maze.top()), room.bottomRight());
    const QString rules = QString::fromStdString(tracing.rules);
    constexpr Lettering plain{.size = 10 * pt};
    writeParagraph(painter, beside, rules, plain);
    return std::max(height, gutter + paragraphHeight(painter, beside.width(), rules, plain));
}

/// Where the table's first three columns end, as shares of its width.
std::array<double, 3> columnEndsFor(Structure structure)
{
    switch (structure) {
    case Structure::Stack:
        return {0.065, 0.2, 0.295};
    case Structure::Queue:
        return {0.065, 0.175, 0.42};
    default:
        return {0.065, 0.2, 0.52};
    }
}

class TracingTable {
public:
    TracingTable(QPainter& painter, const Tracing& tracing, Structure structure, Part part,
                 const QRectF& room)
        : m_painter(painter), m_tracing(tracing), m_part(part)
    {
        const auto [first, second, third] = columnEndsFor(structure);
        m_edges = {0, first * room.width(), second * room.width(), third * room.width(),
                   room.width()};
        for (std::size_t column = firstWrapped; column < m_lists.size(); ++column) {
            measure(column);
        }
    }

    /// Paints the rows from `first` that fit the room, and returns how many that is.
    int paint(int first, const QRectF& room) const
    {
        m_painter.save();
        m_painter.translate(room.topLeft());
        m_painter.fillRect(QRectF(0, 0, room.width(), headingHeight), QColor(0xFFECECEC));
        Lettering heading = tableText;
        heading.weight = Weight::Bold;
        writeRow(m_tracing.headings, 0, headingHeight, heading);
        std::vector<double> rules = {0, headingHeight};
        // An exercise's rows fill the page, and the first row is filled in as an example.
        int row = first;
        for (; row == first || (rules.back() + heightOf(row) <= room.height() &&
                                (m_part == Part::Exercises || row < std::ssize(m_tracing.rows)));
             ++row) {
            const bool filled = m_part == Part::Answers || row == 0;
            writeRow(filled ? m_tracing.rows[row] : Tracing::Row{std::to_string(row + 1)},
                     rules.back(), heightOf(row), tableText);
            rules.push_back(rules.back() + heightOf(row));
        }
        m_painter.setPen(QPen(QColor(0xFF909090), 0.5 * pt));
        for (const double y : rules) {
            m_painter.drawLine(QPointF(0, y), QPointF(room.width(), y));
        }
        for (const double x : m_edges) {
            m_painter.drawLine(QPointF(x, 0), QPointF(x, rules.back()));
        }
        m_painter.restore();
        return row - first;
    }

private:
    /// The lists of entries in one column.
    struct Lists {
        int longest = 1;
        int mostAdded = 1; ///< From one row to the next.
        int perLine = 1;   ///< In handwriting.
    };

    double widthOf(std::size_t column) const
    {
        return m_edges[column + 1] - m_edges[column] - 2 * padding;
    }

    void measure(std::size_t column)
    {
        const QFontMetricsF metrics(handwriting.font(), m_painter.device());
        Lists& lists = m_lists[column];
        double widest = 0;
        int before = 0;
        for (const Tracing::Row& row : m_tracing.rows) {
            const QStringList entries = QString::fromStdString(row[column]).split(' ');
            const auto count = static_cast<int>(entries.size());
            lists.longest = std::max(lists.longest, count);
            lists.mostAdded = std::max(lists.mostAdded, count - std::exchange(before, count));
            for (const QString& text : entries) {
                widest = std::max(widest, metrics.horizontalAdvance(text + ' '));
            }
        }
        lists.perLine = std::max(1, static_cast<int>(widthOf(column) / widest));
    }

    /// A blank row has room for the longest possible list, so that its height gives no hint.
    double heightOf(int row) const
    {
        double height = lowestRow;
        for (std::size_t column = firstWrapped; column < m_lists.size(); ++column) {
            if (m_part == Part::Answers && row < std::ssize(m_tracing.rows)) {
                const QString text = QString::fromStdString(m_tracing.rows[row][column]);
                height = std::max(
                    height, paragraphHeight(m_painter, widthOf(column), text, tableText) + padding);
            } else {
                const Lists& lists = m_lists[column];
                const double entries = std::min(lists.longest, 1 + row * lists.mostAdded);
                height = std::max(height, std::ceil(entries / lists.perLine) * lowestRow);
            }
        }
        return height;
    }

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
    Part m_part;
    std::array<double, 5> m_edges{};
    std::array<Lists, 4> m_lists{};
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
                             ? Subject{maze->layout(), solvingPlan(maze, solver, sheet.order)}
                             : bareMaze(maze),
                         ignoreProgress);
    room.adjust(0, paintMazeAndRules(booklet, shown.scene(), tracing, room) + 12 * pt, 0, 0);

    const TracingTable table(booklet.painter(), tracing, solver.narration.structure, part, room);
    for (int done = table.paint(0, room); done < std::ssize(tracing.rows);) {
        done += table.paint(done, beginPage("continued"));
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
