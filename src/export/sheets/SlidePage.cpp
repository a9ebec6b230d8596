#include "export/sheets/SlidePage.h"

#include "maze/Words.h"
#include "render/Symbols.h"
#include "trace/Waiting.h"

#include <QFontMetricsF>
#include <QPainter>

namespace clew {
namespace {

constexpr QRgb quietInk = 0xFF555555;
constexpr Lettering columnHeading{.size = 15 * pt, .weight = Weight::Bold};
constexpr double slideRow = 25 * pt;

constexpr QRectF inPoints(double left, double top, double right, double bottom)
{
    return {left * pt, top * pt, (right - left) * pt, (bottom - top) * pt};
}

constexpr QRectF headingRoom = inPoints(36, 16, 924, 52);
constexpr QRectF mazeRoom = inPoints(58, 80, 436, 458);
constexpr QRectF codeRoom = inPoints(460, 62, 732, 380);
constexpr QRectF legendRoom = inPoints(460, 386, 732, 458);
constexpr QRectF structureRoom = inPoints(752, 62, 924, 462);
constexpr QRectF sentenceRoom = inPoints(36, 470, 924, 528);

QRectF rowOf(const QRectF& room, int row, double height = slideRow)
{
    return {room.left(), room.top() + row * height, room.width(), height};
}

void paintSlideMaze(QPainter& painter, const Slides& slides, const Timeline& timeline)
{
    constexpr double largestCell = 76 * pt;
    const double spare =
        mazeRoom.height() - placeOnPage(slides.size, mazeRoom, largestCell).height();
    const QRectF place = paintOnPage(
        painter, timeline.scene(), mazeRoom.translated(0, spare / 2), largestCell,
        {.colouring = slides.colouring, .current = currentCell(timeline, slides.plan.narration)});
    numberRowsAndColumns(painter, place, slides.size, {.size = 12 * pt, .colour = quietInk});
}

void paintPseudocode(QPainter& painter, const Slides& slides, LineId lit)
{
    constexpr double indent = 7 * pt;
    constexpr double inset = 8 * pt;
    const std::vector<PseudocodeLine>& lines = slides.plan.narration.pseudocode;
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
            const bool grey = slides.colouring == Colouring::BlackAndWhite;
            painter.fillRect(box, QColor(grey ? 0xFFDDDDDD : 0xFFFFE9A8));
            painter.fillRect(QRectF(box.topLeft(), QSizeF(4 * pt, height)),
                             QColor(Colours::of(slides.colouring).current));
        }
        writeLine(painter, box.adjusted(inset + indentOf(line), 0, 0, 0), oneLine(line.text),
                  lettering);
    }
}

void paintSlideLegend(QPainter& painter, const Slides& slides, const Maze& maze)
{
    constexpr Lettering lettering{.size = 12 * pt, .colour = quietInk};
    const QFontMetricsF metrics(lettering.font(), painter.device());
    constexpr double side = 17 * pt;
    // Symbols are drawn for a cell of this many units.
    constexpr QRectF floor(0, 0, 32, 32);
    const Colours& colours = Colours::of(slides.colouring);
    QRectF rest = rowOf(legendRoom, 0, 24 * pt); // Of the line that is being filled.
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
    for (const LegendEntry& entry : slides.plan.narration.legend) {
        add(entry.label, colours.fill(entry.mark), [&] {
            paintMarkSymbol(painter, floor.adjusted(-10, -10, 10, 10), entry.mark, colours);
        });
    }
    if (maze.hasCosts()) {
        add("mud", colours.mudFill(), [&] { paintMud(painter, floor, mudCost, colours); });
    }
}

/// What the entry that leaves next is called, if one does.
QString nextEndOf(Structure structure)
{
    switch (structure) {
    case Structure::Stack:
        return "top";
    case Structure::Queue:
        return "front";
    case Structure::PriorityQueue:
    case Structure::PriorityStack:
        return "next";
    default:
        return {};
    }
}

void paintEntry(QPainter& painter, const Slides& slides, const Scene& scene, const Waiting& entry,
                const QRectF& row, const QString& end)
{
    const Narration& narration = slides.plan.narration;
    const QRectF box = row.adjusted(0, 1.5 * pt, -34 * pt, -1.5 * pt);
    const Colours& colours = Colours::of(slides.colouring);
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
              {.size = 12 * pt, .colour = quietInk});
}

void paintStructure(QPainter& painter, const Slides& slides, const Scene& scene)
{
    const Narration& narration = slides.plan.narration;
    const Structure structure = narration.structure;
    QRectF room = structureRoom.adjusted(0, slideRow, 0, 0);
    const Lettering remark{.size = 13 * pt, .colour = quietInk};
    if (structure == Structure::None) {
        writeParagraph(painter, structureRoom, oneLine(narration.structureTitle), remark);
        return;
    }
    writeLine(painter, rowOf(structureRoom, 0),
              oneLine(narration.structureTitle + " (" + grouped(scene.counts().size) + ")"),
              columnHeading);
    if (!narration.keyTitle.empty()) {
        writeLine(painter, rowOf(room, 0).adjusted(0, 0, -39 * pt, 0), oneLine(narration.keyTitle),
                  {.size = remark.size, .align = Qt::AlignRight, .colour = quietInk});
        room.adjust(0, slideRow, 0, 0);
    }
    const std::vector<Waiting> entries = waitingIn(scene, structure);
    const auto total = static_cast<int>(entries.size());
    const auto rows = static_cast<int>(room.height() / slideRow);
    // A stack stands on its bottom, so that a push moves none of its entries.
    const int top = structure == Structure::Stack ? std::max(0, rows - total) : 0;
    if (scene.counts().size == 0) {
        writeLine(painter, rowOf(room, std::min(top, rows - 1)), "empty", remark);
    }
    // Of a long one, the far end is shown too.
    constexpr int farRows = 2;
    const int gap = total > rows ? rows - farRows - 1 : rows;
    for (int row = 0; row < std::min(total, rows); ++row) {
        if (row == gap) {
            writeLine(painter, rowOf(room, row).adjusted(0, 0, -34 * pt, 0),
                      oneLine("and " + grouped(total - rows + 1) + " more"),
                      {.size = remark.size, .align = Qt::AlignHCenter, .colour = quietInk});
        } else {
            paintEntry(painter, slides, scene, entries[row < gap ? row : total - rows + row],
                       rowOf(room, top + row), row == 0 ? nextEndOf(structure) : QString());
        }
    }
}

void paintSentence(QPainter& painter, const QString& sentence)
{
    Lettering lettering{.size = 21 * pt, .align = Qt::AlignLeft | Qt::AlignVCenter};
    while (lettering.size > 10 * pt && paragraphHeight(painter, sentenceRoom.width(), sentence,
                                                       lettering) > sentenceRoom.height()) {
        lettering.size -= pt;
    }
    writeParagraph(painter, sentenceRoom, sentence, lettering);
}

} // namespace

QString titleOf(const Slides& slides)
{
    const QString title = oneLine(slides.title);
    return title.isEmpty() ? oneLine(slides.plan.narration.title) : title;
}

void paintSlide(QPainter& painter, const Slides& slides, const Timeline& timeline, Step length)
{
    writeLine(painter, headingRoom.adjusted(0, 0, -200 * pt, 0), titleOf(slides),
              {.size = 24 * pt, .weight = Weight::Bold});
    writeLine(painter, headingRoom,
              oneLine("Step " + grouped(timeline.step()) + " of " + grouped(length)),
              {.size = 16 * pt, .align = Qt::AlignRight, .colour = quietInk});
    paintSlideMaze(painter, slides, timeline);
    paintPseudocode(painter, slides, currentLine(timeline));
    paintSlideLegend(painter, slides, timeline.scene().maze());
    paintStructure(painter, slides, timeline.scene());
    paintSentence(painter, oneLine(sentenceAt(timeline, slides.plan.narration)));
}

} // namespace clew
