#include "export/Worksheet.h"

#include "export/Booklet.h"
#include "export/Tracing.h"
#include "formats/write/Output.h"
#include "maze/Error.h"
#include "maze/Words.h"

#include <QImage>
#include <QPainter>
#include <fmt/core.h>

namespace clew {
namespace {

void checkTracing(const Worksheet& sheet)
{
    if (std::max(sheet.size().rows, sheet.size().cols) > longestTracingSide) {
        throw Error(fmt::format("a {} maze is too large to trace by hand; the most is {} rows and "
                                "{} columns",
                                toString(sheet.size()), longestTracingSide, longestTracingSide));
    }
    if (sheet.solver != nullptr && !canBeTraced(*sheet.solver)) {
        throw Error(fmt::format("a tracing exercise follows a stack or a queue; choose dfs or bfs, "
                                "not {}",
                                sheet.solver->name));
    }
    if (sheet.perPage != 1) {
        throw Error("a tracing exercise's table takes a whole page, so they go one to a page");
    }
}

void paintPart(Booklet& booklet, Part part, std::span<const Puzzle> puzzles,
               const Progress& progress)
{
    (booklet.sheet().exercise == Exercise::Mazes ? paintMazePages : paintTracingPages)(
        booklet, part, puzzles, progress);
}

} // namespace

void checkWorksheet(const Worksheet& sheet)
{
    if (sheet.count < 1 || sheet.count > mostWorksheetMazes) {
        throw Error(fmt::format("a worksheet has from 1 to {} mazes, not {}",
                                grouped(mostWorksheetMazes), sheet.count));
    }
    if (std::ranges::count(mazesPerPage, sheet.perPage) == 0) {
        throw Error(fmt::format("a page holds 1, 2, 4 or 6 mazes, not {}", sheet.perPage));
    }
    if (sheet.maze && sheet.count > 1) {
        throw Error(fmt::format("a file holds one maze, not {}; for different mazes, give a size "
                                "in place of the file",
                                sheet.count));
    }
    if (sheet.maze && !sheet.maze->hasEndpoints()) {
        throw Error("a worksheet's maze needs a start and a goal");
    }
    if (sheet.exercise == Exercise::Tracing) {
        checkTracing(sheet);
    } else if (std::max(sheet.size().rows, sheet.size().cols) > longestWorksheetSide) {
        throw Error(
            fmt::format("a {} maze is too fine to print; the most on a worksheet is {} rows "
                        "and {} columns",
                        toString(sheet.size()), longestWorksheetSide, longestWorksheetSide));
    }
}

void saveWorksheet(const std::string& path, const Worksheet& sheet, const Progress& progress)
{
    checkWorksheet(sheet);
    const std::vector<Puzzle> puzzles = choosePuzzles(sheet, partOf(progress, 0, 0.1));
    saveFile(path, [&](FileOutput& output) {
        const auto pdf = pdfWriter(
            output.device(), {pageSizeOf(sheet.paper), QPageLayout::Portrait, {}}, titleOf(sheet));
        QPainter painter(pdf.get());
        Booklet booklet(painter, sheet, [&] { pdf->newPage(); });
        paintPart(booklet, Part::Exercises, puzzles, partOf(progress, 0.1, 0.5));
        paintPart(booklet, Part::Answers, puzzles, partOf(progress, 0.5, 1));
    });
}

QImage worksheetPreview(Worksheet sheet, QSize room, const Progress& progress)
{
    checkWorksheet(sheet);
    sheet.count = std::min(sheet.count, sheet.perPage);
    const QSizeF paper = QSizeF(pageSizeOf(sheet.paper).sizePoints()) * pt;
    // Painting it larger and shrinking it keeps hairline walls even.
    const double scale = 3 * std::min(room.width() / paper.width(), room.height() / paper.height());
    QImage image = blankImage((paper * scale).toSize());
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(scale, scale);
    // Any further page falls below the picture.
    Booklet booklet(painter, sheet, [&] { painter.translate(0, paper.height()); });
    paintPart(booklet, Part::Exercises, choosePuzzles(sheet, progress), progress);
    painter.end();
    return image.scaled(room, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

} // namespace clew
