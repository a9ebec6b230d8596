#include "export/sheets/SlidePage.h"

#include "maze/Words.h"
#include "render/Symbols.h"
#include "trace/VisitOrder.h"
#include "trace/Waiting.h"

#include <QFontMetricsF>
#include <QPainter>

namespace clew {
namespace {

constexpr QRgb greyText = 0xFF555555;
constexpr Lettering columnHeading{.size = 15 * pt, .weight = Weight::Bold};
constexpr double slideRow = 25 * pt;

constexpr QRectF inPoints(double left, double top, double right, double bottom)
{
    return {left * pt, top * pt, (right - left) * pt, (bottom - top) * pt};
}

constexpr QRectF headingRoom = inPoints(36, 16, 924, 52);
constexpr QRectF captionRoom = inPoints(36, 52, 924, 120);

QRectF rowOf(const QRectF& room, int row, double height = slideRow)
{
    return {room.left(), room.top() + row * height, room.width(), height};
}

void paintSlideMaze(QPainter& painter, const QRectF& room, const SlideRun& run, Colouring colouring)
{
    constexpr double largestCell = 76 * pt;
    const Scene& scene = run.timeline().scene();
    const Layout& layout = scene.maze().layout();
    const double spare = room.height() - placeOnPage(layout, room, largestCell).height();
    const QRectF place = paintOnPage(painter, scene, room.translated(0, spare / 2), largestCell,
                                     {.colouring = colouring,
                                      .current = currentCell(run.timeline(), run.narration()),
                                      .overlay = run.overlay()});
    numberRowsAndColumns(painter, place, scene.maze(), {.size = 12 * pt, .colour = greyText});
}

void paintPseudocode(QPainter& painter, const QRectF& codeRoom, const SlideRun& run,
                     Colouring colouring)
{
    const LineId lit = currentLine(run.timeline());
    constexpr double indent = 7 * pt;
    constexpr double inset = 8 * pt;
    const std::vector<PseudocodeLine>& lines = run.narration().pseudocode;
    const auto indentOf = [](const PseudocodeLine& line) {
        return indent * static_cast<double>(line.text.find_first_not_of(' '));
    };
    // All the lines shrink together, until the longest fits.
    Lettering lettering{.size = 16 * pt};
    const QFontMetricsF metrics(lettering.font(), painter.device());
    double scale = 1;
    for (const PseudocodeLine& line : lines) {
        scale = std::min(scale, 0.98 * (codeRoom.width() - inset - indentOf(line)) /
                                    metrics.horizontalAdvance(oneLine(line.text)));
    }
    lettering.size *= scale;
    const double height =
        std::min(slideRow + 3 * pt, codeRoom.height() / static_cast<double>(lines.size() + 1));

    writeLine(painter, rowOf(codeRoom, 0), "Pseudocode", columnHeading);
    int row = 0;
    for (const PseudocodeLine& line : lines) {
        const QRectF box = rowOf(codeRoom, ++row, height);
        if (line.id == lit && lit != LineId::None) {
            const bool grey = colouring == Colouring::BlackAndWhite;
            painter.fillRect(box, QColor(grey ? 0xFFDDDDDD : 0xFFFFE9A8));
            painter.fillRect(QRectF(box.topLeft(), QSizeF(4 * pt, height)),
                             QColor(Colours::of(colouring).current));
        }
        writeLine(painter, box.adjusted(inset + indentOf(line), 0, 0, 0), oneLine(line.text),
                  lettering);
    }
}

void paintSlideLegend(QPainter& painter, const QRectF& legendRoom, const SlideRun& run,
                      Colouring colouring)
{
    constexpr Lettering lettering{.size = 12 * pt, .colour = greyText};
    const QFontMetricsF metrics(lettering.font(), painter.device());
    constexpr double side = 17 * pt;
    // Symbols are drawn for a cell of this many units.
    constexpr QRectF floor(0, 0, 32, 32);
    const Colours& colours = Colours::of(colouring);
    QRectF rest = rowOf(legendRoom, 0, 24 * pt); // The free part of the current line.
    const auto add = [&](const std::string& label, QRgb fill, const auto& paintSign) {
        const double width = side + 8 * pt + metrics.horizontalAdvance(oneLine(label));
        if (rest.left() + width > legendRoom.right()) {
            rest.translate(0, rest.height());
            rest.setLeft(legendRoom.left());
        }
        const QRectF box(rest.topLeft(), QSizeF(width, rest.height()));
        rest.setLeft(box.right() + 9 * pt);
        painter.save();
        painter.translate(box.left(), box.center().y() - side / 2);
        painter.scale(side / floor.width(), side / floor.width());
        painter.setPen(QPen(QColor(0xFF909090), 1));
        painter.setBrush(QColor(fill));
        painter.drawRect(floor);
        paintSign();
        painter.restore();
        writeLine(painter, box.adjusted(side + 5 * pt, 0, -2 * pt, 0), oneLine(label), lettering);
    };
    add("start", colours.paper(), [&] { paintStart(painter, floor, colours); });
    add("exit", colours.goal, [&] { paintGoal(painter, floor, colours); });
    for (const LegendEntry& entry : run.narration().legend) {
        add(entry.label, colours.fill(entry.mark), [&] {
            paintMarkSymbol(painter, floor.adjusted(-10, -10, 10, 10), entry.mark, colours);
        });
    }
    if (run.timeline().scene().maze().hasCosts()) {
        add("mud", colours.mudFill(), [&] { paintMud(painter, floor, mudCost, colours); });
    }
}

/// The label of the entry that leaves next. Empty if the structure has no such entry.
QString nextEndOf(Structure structure)
{
    switch (structure) {
    case Structure::Stack:
        return "top";
    case Structure::Queue:
        return "front";
    case Structure::PriorityQueue:
    case Structure::PriorityQueueNewestFirst:
        return "next";
    default:
        return {};
    }
}

void paintEntry(QPainter& painter, const QRectF& row, const SlideRun& run, Colouring colouring,
                const Waiting& entry, const QString& end)
{
    const Narration& narration = run.narration();
    const Scene& scene = run.timeline().scene();
    const QRectF box = row.adjusted(0, 1.5 * pt, -34 * pt, -1.5 * pt);
    const Colours& colours = Colours::of(colouring);
    painter.setPen(QPen(QColor(0xFF909090), 0.6 * pt));
    painter.setBrush(QColor(blend(colours.paper(), colours.fill(scene.mark(entry.cell)), 0.5)));
    painter.drawRect(box);
    const QRectF inside = box.adjusted(5 * pt, 0, -5 * pt, 0);
    const QString name = oneLine(entryText(narration, entry.cell));
    if (narration.keyTitle.empty()) {
        writeLine(painter, inside, name, {.size = 15 * pt, .align = Qt::AlignHCenter});
    } else {
        writeLine(painter, inside.adjusted(0, 0, -0.58 * inside.width(), 0), name,
                  {.size = 14 * pt});
        writeLine(painter, inside.adjusted(0.45 * inside.width(), 0, 0, 0),
                  oneLine(keyText(narration, scene.maze(), entry.cell, entry.key)),
                  {.size = 13 * pt, .align = Qt::AlignRight});
    }
    writeLine(painter, row.adjusted(box.width() + 5 * pt, 0, 0, 0), end,
              {.size = 12 * pt, .colour = greyText});
}

void paintStructure(QPainter& painter, const QRectF& structureRoom, const SlideRun& run,
                    Colouring colouring)
{
    const Narration& narration = run.narration();
    const Scene& scene = run.timeline().scene();
    const Structure structure = narration.structure;
    QRectF room = structureRoom.adjusted(0, slideRow, 0, 0);
    const Lettering remark{.size = 13 * pt, .colour = greyText};
    if (structure == Structure::None) {
        writeParagraph(painter, structureRoom, oneLine(narration.structureTitle), remark);
        return;
    }
    writeLine(painter, rowOf(structureRoom, 0),
              oneLine(narration.structureTitle + " (" + grouped(scene.counts().size) + ")"),
              columnHeading);
    if (!narration.keyTitle.empty()) {
        writeLine(painter, rowOf(room, 0).adjusted(0, 0, -39 * pt, 0), oneLine(narration.keyTitle),
                  {.size = remark.size, .align = Qt::AlignRight, .colour = greyText});
        room.adjust(0, slideRow, 0, 0);
    }
    const std::vector<Waiting> entries = waitingIn(scene, structure);
    const auto total = static_cast<int>(entries.size());
    const auto rows = static_cast<int>(room.height() / slideRow);
    // A stack is drawn from the bottom up, so that a push moves none of its entries.
    const int top = structure == Structure::Stack ? std::max(0, rows - total) : 0;
    if (scene.counts().size == 0) {
        writeLine(painter, rowOf(room, std::min(top, rows - 1)), "empty", remark);
    }
    // If the entries do not all fit, the last few are shown after a gap.
    constexpr int farRows = 2;
    const int gap = total > rows ? rows - farRows - 1 : rows;
    for (int row = 0; row < std::min(total, rows); ++row) {
        if (row == gap) {
            writeLine(painter, rowOf(room, row).adjusted(0, 0, -34 * pt, 0),
                      oneLine("and " + grouped(total - rows + 1) + " more"),
                      {.size = remark.size, .align = Qt::AlignHCenter, .colour = greyText});
        } else {
            paintEntry(painter, rowOf(room, top + row), run, colouring,
                       entries[row < gap ? row : total - rows + row],
                       row == 0 ? nextEndOf(structure) : QString());
        }
    }
}

void paintSentence(QPainter& painter, const QRectF& room, const SlideRun& run, double size)
{
    writeToFit(painter, room, oneLine(sentenceAt(run.timeline(), run.narration())),
               {.size = size, .align = Qt::AlignLeft | Qt::AlignVCenter});
}

/// Returns where the rest of the slide begins, in points.
double paintCaption(QPainter& painter, const std::string& caption)
{
    if (caption.empty()) {
        return 62;
    }
    QStringList lines;
    for (const QString& line : QString::fromStdString(caption).split('\n')) {
        lines << oneLine(line.toStdString());
    }
    constexpr int mostLines = 5;
    const QString text = lines.join(lines.size() > mostLines ? ' ' : '\n');
    constexpr Lettering lettering{.size = 15 * pt};
    writeToFit(painter, captionRoom, text, lettering);
    const double height = paragraphHeight(painter, captionRoom.width(), text, lettering);
    return (captionRoom.top() + std::min(height, captionRoom.height())) / pt + 10;
}

void paintAlone(QPainter& painter, double top, const SlideRun& run, Colouring colouring)
{
    paintSlideMaze(painter, inPoints(58, top + 18, 436, 458), run, colouring);
    paintPseudocode(painter, inPoints(460, top, 732, 380), run, colouring);
    paintSlideLegend(painter, inPoints(460, 386, 732, 458), run, colouring);
    paintStructure(painter, inPoints(752, top, 924, 462), run, colouring);
    paintSentence(painter, inPoints(36, 470, 924, 528), run, 21 * pt);
}

/// Paints one side of a race, in one half of the slide.
void paintRacer(QPainter& painter, double left, double top, const SlideRun& run,
                Colouring colouring)
{
    const double right = left + 432;
    const bool finished = run.timeline().step() == run.length();
    const QRectF name = inPoints(left, top, right, top + 24);
    writeLine(painter, name.adjusted(0, 0, -170 * pt, 0), oneLine(run.narration().title),
              {.size = 17 * pt, .weight = Weight::Bold});
    if (finished) {
        writeLine(painter, name, oneLine("finished at step " + grouped(run.length())),
                  {.size = 14 * pt, .align = Qt::AlignRight, .colour = greyText});
    }
    paintSlideMaze(painter, inPoints(left + 22, top + 46, left + 262, 416), run, colouring);
    paintStructure(painter, inPoints(left + 272, top + 26, right, 420), run, colouring);
    paintSlideLegend(painter, inPoints(left, 422, right, 470), run, colouring);
    paintSentence(painter, inPoints(left, 472, right, 530), run, 16 * pt);
}

} // namespace

SlideRun::SlideRun(const RunPlan& plan, Shading shading)
    : m_narration(plan.narration), m_length(countSteps(plan)),
      m_replay(std::make_unique<Replay>(plan)), m_shading(shading)
{
    const Maze& maze = timeline().scene().maze();
    if (shading == Shading::VisitOrder) {
        Timeline whole = recordAll(plan);
        whole.seek(whole.lastStep());
        m_numbers = VisitOrder().numbersFor(whole);
    } else if (shading != Shading::None && maze.hasStart() && !timeline().scene().isCarving()) {
        m_numbers = (shading == Shading::Cost ? costsFrom : distancesFrom)(maze, maze.start());
        for (const std::uint32_t number : m_numbers) {
            m_highest = std::max(m_highest, number == noNumber ? 0 : number);
        }
    }
}

Overlay SlideRun::overlay() const
{
    const auto visited = static_cast<std::uint32_t>(timeline().scene().counts().visited);
    return {m_numbers.empty() ? Overlay::Kind::None : Overlay::Kind::Heat, m_numbers,
            m_shading == Shading::VisitOrder ? visited : m_highest};
}

QString titleOf(const Slides& slides)
{
    const QString title = oneLine(slides.title);
    return !title.isEmpty()
               ? title
               : oneLine(slides.plan.narration.title +
                         (slides.rival ? " against " + slides.rival->narration.title : ""));
}

void paintSlide(QPainter& painter, const Slides& slides, std::span<SlideRun> runs, Step step)
{
    Step length = 0;
    for (SlideRun& run : runs) {
        run.advanceTo(step);
        length = std::max(length, run.length());
    }
    writeLine(painter, headingRoom.adjusted(0, 0, -200 * pt, 0), titleOf(slides),
              {.size = 24 * pt, .weight = Weight::Bold});
    writeLine(painter, headingRoom, oneLine("Step " + grouped(step) + " of " + grouped(length)),
              {.size = 16 * pt, .align = Qt::AlignRight, .colour = greyText});
    const double top = paintCaption(painter, slides.caption);
    if (runs.size() == 1) {
        paintAlone(painter, top, runs[0], slides.colouring);
        return;
    }
    paintRacer(painter, 36, top, runs[0], slides.colouring);
    painter.fillRect(inPoints(479.7, top, 480.3, 528), QColor(0xFFCCCCCC));
    paintRacer(painter, 492, top, runs[1], slides.colouring);
}

} // namespace clew
