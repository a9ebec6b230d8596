#include "export/sheets/Worksheet.h"

#include "algorithms/ByHand.h"
#include "algorithms/Generate.h"
#include "export/sheets/Booklet.h"
#include "formats/write/Output.h"
#include "maze/Error.h"
#include "maze/Words.h"
#include "platform/FileNames.h"

#include <QImage>
#include <QPainter>
#include <fmt/core.h>

namespace clew {
namespace {

int longestSideOf(const Worksheet& sheet)
{
    return std::max(sheet.lastSize().rows, sheet.lastSize().cols);
}

void checkTracing(const Worksheet& sheet)
{
    if (longestSideOf(sheet) > longestTracingSide) {
        throw Error(fmt::format("a {} maze is too large to trace by hand; the most is {} rows and "
                                "{} columns",
                                toString(sheet.lastSize()), longestTracingSide,
                                longestTracingSide));
    }
    requireByHand(sheet.search(), "traced");
    if (sheet.perPage != 1 || sheet.answersPerPage.value_or(1) != 1) {
        throw Error("a tracing exercise's table takes a whole page, so they go one to a page");
    }
}

void checkPrintable(const Worksheet& sheet)
{
    if (longestSideOf(sheet) > longestWorksheetSide) {
        throw Error(fmt::format("a {} maze is too fine to print; the most on a worksheet is {} "
                                "rows and {} columns",
                                toString(sheet.lastSize()), longestWorksheetSide,
                                longestWorksheetSide));
    }
    const int answers = sheet.answersPerPage.value_or(sheet.perPage);
    if (answers < 1 || answers > mostAnswersPerPage) {
        throw Error(
            fmt::format("a page holds from 1 to {} answers, not {}", mostAnswersPerPage, answers));
    }
    // An answer may be as fine as the largest exercise is at six to a page.
    if (longestSideOf(sheet) * slotsAcross(answers) > 2 * longestWorksheetSide) {
        throw Error(fmt::format("{} answers of {} are too fine to print on one page; ask for fewer",
                                answers, toString(sheet.lastSize())));
    }
}

void checkGrowth(const Worksheet& sheet)
{
    if (sheet.maze) {
        throw Error("a ready-made maze cannot grow; give a size in place of the file");
    }
    if (sheet.growTo->rows < sheet.size().rows || sheet.growTo->cols < sheet.size().cols) {
        throw Error(fmt::format("mazes of {} cannot grow to {}; begin with fewer rows and columns",
                                toString(sheet.size()), toString(*sheet.growTo)));
    }
    if (sheet.count == 1 && *sheet.growTo != sheet.size()) {
        throw Error(fmt::format("one maze cannot grow from {} to {}; ask for more of them",
                                toString(sheet.size()), toString(*sheet.growTo)));
    }
}

/// The same for every name of a file, whether or not it exists yet.
std::filesystem::path trueNameOf(const std::string& path)
{
    std::error_code ignored;
    const auto whole = std::filesystem::absolute(platform::nativePath(path), ignored);
    const auto followed = std::filesystem::weakly_canonical(whole, ignored);
    return followed.empty() ? whole : followed;
}

void paintPart(Booklet& booklet, Part part, std::span<const Puzzle> puzzles,
               const Progress& progress)
{
    (booklet.sheet().exercise == Exercise::Mazes ? paintMazePages : paintTracingPages)(
        booklet, part, puzzles, progress);
}

void writeBooklet(FileOutput& output, const Worksheet& sheet, const std::vector<Part>& parts,
                  std::span<const Puzzle> puzzles, const Progress& progress)
{
    const auto pdf = pdfWriter(
        output.device(), {pageSizeOf(sheet.paper), QPageLayout::Portrait, {}}, titleOf(sheet));
    QPainter painter(pdf.get());
    Booklet booklet(painter, sheet, [&] { pdf->newPage(); });
    for (const Part part : parts) {
        paintPart(booklet, part, puzzles,
                  part == Part::Exercises ? partOf(progress, 0.1, 0.5) : partOf(progress, 0.5, 1));
    }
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
    if (sheet.growTo) {
        checkGrowth(sheet);
    }
    sheet.exercise == Exercise::Tracing ? checkTracing(sheet) : checkPrintable(sheet);
    if (!sheet.maze) {
        checkRecipe(sheet.recipe);
    }
}

void saveWorksheet(const std::string& path, const Worksheet& sheet, const Progress& progress)
{
    checkWorksheet(sheet);
    if (sheet.answersPath && trueNameOf(*sheet.answersPath) == trueNameOf(path)) {
        throw Error(fmt::format("{}: the exercises go in this file; give the answers another name",
                                *sheet.answersPath));
    }
    const std::vector<Puzzle> puzzles = choosePuzzles(sheet, partOf(progress, 0, 0.1));
    std::vector parts = {Part::Exercises};
    if (!sheet.answersPath && sheet.purpose != Purpose::Exam) {
        parts.push_back(Part::Answers);
    }
    // One save lies within the other, so that new exercises never stand beside old answers.
    saveFile(path, [&](FileOutput& output) {
        writeBooklet(output, sheet, parts, puzzles, progress);
        if (sheet.answersPath) {
            output.write(""); // Throws now if Qt could not write the exercises.
            saveFile(*sheet.answersPath, [&](FileOutput& answers) {
                writeBooklet(answers, sheet, {Part::Answers}, puzzles, progress);
            });
        }
    });
}

QImage worksheetPreview(const Worksheet& sheet, QSize room, const Progress& progress)
{
    checkWorksheet(sheet);
    const std::vector<Puzzle> puzzles = choosePuzzles(sheet, progress, sheet.perPage);
    const QSizeF paper = QSizeF(pageSizeOf(sheet.paper).sizePoints()) * pt;
    return pageImage(paper, room, [&](QPainter& painter) {
        // Any further page falls below the picture.
        Booklet booklet(painter, sheet, [&] { painter.translate(0, paper.height()); });
        paintPart(booklet, Part::Exercises, puzzles, progress);
    });
}

} // namespace clew
