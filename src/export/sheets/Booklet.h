#pragma once

#include "export/Lettering.h"
#include "export/Pages.h"
#include "export/sheets/Contents.h"
#include "export/sheets/Puzzles.h"

namespace clew {

enum class Part { Exercises, Answers };

/// For captions and the footer.
inline constexpr Lettering smallPrint{.size = 9 * pt, .colour = 0xFF555555};

/// The pages of a worksheet, each with its heading and its footer.
class Booklet {
public:
    /// `turnPage` is called between one page and the next. On very small or large paper, this
    /// scales the painter, so that the type suits the page.
    Booklet(QPainter& painter, const Worksheet& sheet, std::function<void()> turnPage);

    QPainter& painter() const { return m_painter; }
    const Worksheet& sheet() const { return m_sheet; }

    /// It shows the maze of `sample`.
    void paintTitlePage(const Puzzle& sample);
    /// Starts a page, and returns the area between its heading and its footer.
    QRectF beginPage(Part part);
    /// As paintOnPage(), in the sheet's colours and with its walls.
    QRectF paintMaze(const Scene& scene, const QRectF& room, double largestCell) const;
    /// "Maze 3" on the left of a line, and on the right `remark`, its level and its seed.
    void writeCaption(const QRectF& line, const Puzzle& puzzle, const std::string& remark) const;
    /// Like writeCaption(), but on two lines, for a small maze.
    void writeSmallCaption(const QRectF& box, const Puzzle& puzzle,
                           const std::string& remark) const;

private:
    /// Starts the next page, and returns the area inside its margins.
    QRectF turnPage();
    bool isLeftPage() const { return m_sheet.gutter > 0 && m_page % 2 == 0; }
    /// Whether this page may say how to make its mazes again.
    bool showsRecipe() const;
    QString detailsOf(const Puzzle& puzzle, const std::string& remark) const;
    QString footnote() const;

    QPainter& m_painter;
    const Worksheet& m_sheet;
    std::function<void()> m_turnPage;
    Contents m_contents;
    double m_scale;
    int m_page = 0;
    Part m_part = Part::Exercises;
};

inline constexpr double captionHeight = 22 * pt;

QString titleOf(const Worksheet& sheet);

/// How many columns a page of this many mazes has.
int slotsAcross(int perPage, Paper paper);

/// Whole pages of mazes to solve, or of their answers.
void paintMazePages(Booklet& booklet, Part part, std::span<const Puzzle> puzzles,
                    const Progress& progress);
/// The same for tracing exercises, each of which takes one page or more.
void paintTracingPages(Booklet& booklet, Part part, std::span<const Puzzle> puzzles,
                       const Progress& progress);

} // namespace clew
