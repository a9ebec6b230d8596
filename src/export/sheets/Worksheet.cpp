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

#include <algorithm>

namespace clew {
namespace {

void checkTracing(const Worksheet& sheet, const Layout& largest)
{
    if (longerSideOf(largest) > longestTracingSide) {
        throw Error(fmt::format("a {} maze is too large to trace by hand; the limit is {} rows and "
                                "{} columns",
                                toString(largest), longestTracingSide, longestTracingSide));
    }
    requireByHand(sheet.search(), "traced");
    if (sheet.perPage != 1 || sheet.answersPerPage.value_or(1) != 1) {
        throw Error("a tracing exercise's table takes a whole page, so a page holds only one");
    }
}

void checkPrintable(const Worksheet& sheet, const Layout& largest)
{
    if (longerSideOf(largest) > longestWorksheetSide) {
        throw Error(fmt::format("a {} maze is too large to print; the limit on a worksheet is {} "
                                "rows and {} columns",
                                toString(largest), longestWorksheetSide, longestWorksheetSide));
    }
    const int answers = sheet.answersPerPage.value_or(sheet.perPage);
    if (answers < 1 || answers > mostAnswersPerPage) {
        throw Error(
            fmt::format("a page holds from 1 to {} answers, not {}", mostAnswersPerPage, answers));
    }
    // The smallest allowed cell: that of the largest maze, printed six to an A4 page.
    const double finest = Paper().width / (2 * longestWorksheetSide);
    for (const int perPage : {sheet.perPage, answers}) {
        if (longerSideOf(largest) * slotsAcross(perPage, sheet.paper) * finest >
            sheet.paper.width) {
            throw Error(
                fmt::format("mazes of {} are too large to print {} to a page; ask for fewer "
                            "to a page, or for larger paper",
                            toString(largest), perPage));
        }
    }
}

/// Checks each maze's recipe, and the largest maze against the page.
void checkMazes(const Worksheet& sheet)
{
    const std::vector<Recipe> recipes = contentsOf(sheet).recipes;
    std::vector<Layout> layouts;
    std::ranges::transform(recipes, std::back_inserter(layouts), &Recipe::layout);
    if (sheet.maze) {
        layouts.push_back(sheet.maze->layout());
    }
    const Layout largest = std::ranges::max(layouts, {}, longerSideOf);
    if (sheet.exercise == Exercise::Tracing) {
        for (const Layout& layout : layouts) {
            requireSquare(layout, "tracing exercises");
        }
        checkTracing(sheet, largest);
    } else {
        checkPrintable(sheet, largest);
    }
    // The first maze of each shape and grid is the smallest, so only those are checked.
    const std::size_t pairs = std::max<std::size_t>(sheet.shapes.size(), 1) *
                              std::max<std::size_t>(sheet.grids.size(), 1);
    std::ranges::for_each(std::span(recipes).first(std::min(pairs, recipes.size())), checkRecipe);
}

void checkGrowth(const Worksheet& sheet)
{
    if (sheet.maze) {
        throw Error("a maze from a file cannot grow; give a size in place of the file");
    }
    const bool hasColumns = sheet.grids.size() > 1 || sheet.recipe.layout().kind().takesShapes();
    if (sheet.growTo->rows < sheet.size().rows ||
        (hasColumns && sheet.growTo->cols < sheet.size().cols)) {
        throw Error(fmt::format("mazes of {} cannot grow to {}; begin with fewer rows and columns",
                                toString(sheet.size()), toString(*sheet.growTo)));
    }
    if (sheet.count == 1 && *sheet.growTo != sheet.size()) {
        throw Error(fmt::format("one maze cannot grow from {} to {}; ask for more of them",
                                toString(sheet.size()), toString(*sheet.growTo)));
    }
}

/// A path that is the same for every name of a file, whether or not the file exists yet.
std::filesystem::path canonicalPathOf(const std::string& path)
{
    std::error_code ignored;
    const auto whole = std::filesystem::absolute(platform::nativePath(path), ignored);
    const auto followed = std::filesystem::weakly_canonical(whole, ignored);
    return followed.empty() ? whole : followed;
}

/// The index of the maze on the title page. In a book from easy to hard, the first is too plain.
int titlePuzzleOf(const Worksheet& sheet)
{
    return sheet.growTo ? sheet.count / 3 : 0;
}

void paintPart(Booklet& booklet, Part part, std::span<const Puzzle> puzzles,
               const Progress& progress)
{
    (booklet.sheet().exercise == Exercise::Mazes ? paintMazePages : paintTracingPages)(
        booklet, part, puzzles, progress);
}

std::vector<std::string> notesOn(const Worksheet& sheet, std::span<const Puzzle> puzzles)
{
    std::vector<std::string> notes = contentsOf(sheet).notes;
    int ties = 0;
    for (const Puzzle& puzzle : puzzles) {
        for (const std::string& note : puzzle.notes) {
            notes.push_back(fmt::format("maze {}: {}", puzzle.number, note));
        }
        ties +=
            puzzle.level && puzzle.number > 1 && puzzle.steps == puzzles[puzzle.number - 2].steps
                ? 1
                : 0;
    }
    if (ties > 0) {
        notes.push_back(fmt::format("{} of the mazes {} only as hard as the one before; for a "
                                    "harder one on every page, grow to a larger size",
                                    ties, ties == 1 ? "is" : "are"));
    }
    return notes;
}

void writeBooklet(FileOutput& output, const Worksheet& sheet, const std::vector<Part>& parts,
                  std::span<const Puzzle> puzzles, const Progress& progress)
{
    const auto pdf = pdfWriter(
        output.device(), pageLayoutOf({sheet.paper.width, sheet.paper.height}), titleOf(sheet));
    QPainter painter(pdf.get());
    Booklet booklet(painter, sheet, [&] { pdf->newPage(); });
    if (parts[0] == Part::Exercises && sheet.titlePage == OnPaper::Yes) {
        booklet.paintTitlePage(puzzles[titlePuzzleOf(sheet)]);
    }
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
    if (sheet.gutter > sheet.paper.width / 4) {
        throw Error("the gutter takes more than a quarter of the page's width; ask for less");
    }
    checkMazes(sheet);
}

std::vector<std::string> saveWorksheet(const std::string& path, const Worksheet& sheet,
                                       const Progress& progress)
{
    checkWorksheet(sheet);
    if (sheet.answersPath && canonicalPathOf(*sheet.answersPath) == canonicalPathOf(path)) {
        throw Error(fmt::format("{}: the exercises go in this file; give the answers another name",
                                *sheet.answersPath));
    }
    const std::vector<Puzzle> puzzles = choosePuzzles(sheet, partOf(progress, 0, 0.1));
    std::vector parts = {Part::Exercises};
    if (!sheet.answersPath && sheet.purpose != Purpose::Exam) {
        parts.push_back(Part::Answers);
    }
    // The saves are nested, so that new exercises are never left beside old answers.
    saveFile(path, [&](FileOutput& output) {
        writeBooklet(output, sheet, parts, puzzles, progress);
        if (sheet.answersPath) {
            output.write(""); // Throws now if Qt could not write the exercises.
            saveFile(*sheet.answersPath, [&](FileOutput& answers) {
                writeBooklet(answers, sheet, {Part::Answers}, puzzles, progress);
            });
        }
    });
    return notesOn(sheet, puzzles);
}

QImage worksheetPreview(const Worksheet& sheet, QSize room, const Progress& progress)
{
    checkWorksheet(sheet);
    const std::vector<Puzzle> puzzles =
        choosePuzzles(sheet, progress, std::max(sheet.perPage, titlePuzzleOf(sheet) + 1));
    const QSizeF paper = QSizeF(sheet.paper.width, sheet.paper.height) * pt;
    const int pages = sheet.titlePage == OnPaper::Yes ? 2 : 1;
    return pageImage({pages * paper.width(), paper.height()}, room, [&](QPainter& painter) {
        painter.fillRect(QRectF(paper.width(), 0, 2 * pt, paper.height()), Qt::gray);
        // Any further page is painted to the right, outside the picture.
        const double width = paper.width() * painter.transform().m11();
        Booklet booklet(painter, sheet, [&] {
            painter.setTransform(painter.transform() * QTransform::fromTranslate(width, 0));
        });
        if (sheet.titlePage == OnPaper::Yes) {
            booklet.paintTitlePage(puzzles[titlePuzzleOf(sheet)]);
        }
        paintPart(booklet, Part::Exercises,
                  std::span(puzzles).first(std::min(sheet.perPage, sheet.count)), progress);
    });
}

} // namespace clew
