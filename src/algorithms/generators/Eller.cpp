#include "algorithms/Catalogue.h"
#include "algorithms/engine/Sentences.h"
#include "algorithms/engine/SquareCarving.h"

#include <numeric>

namespace clew {
namespace {

enum class Line { Begin, SameSet, Join, Keep, Descend, Stay };

/// The sets of one row's columns. In a planar maze two sets cannot cross, so each can be a circular
/// list in column order, and every operation takes constant time.
class RowSets {
public:
    explicit RowSets(const SquareCarving& carving)
        : m_carving(carving), m_next(carving.size().cols), m_newSets(carving.size().cols)
    {
        std::iota(m_next.begin(), m_next.end(), 0);
        m_previous = m_next;
    }

    /// The columns that were separated in the last row are the new sets of this one.
    void beginRow() { m_carving.countSets(std::exchange(m_newSets, 0)); }

    bool joinedToEast(int col) const { return m_next[col] == col + 1; }
    bool isAlone(int col) const { return m_next[col] == col; }

    void joinToEast(int col)
    {
        chain(m_previous[col + 1], m_next[col]);
        chain(col, col + 1);
        m_carving.countSets(-1);
    }

    void separate(int col)
    {
        chain(m_previous[col], m_next[col]);
        chain(col, col);
        ++m_newSets;
    }

private:
    void chain(int first, int second)
    {
        m_next[first] = second;
        m_previous[second] = first;
    }

    const SquareCarving& m_carving;
    std::vector<int> m_next;
    std::vector<int> m_previous;
    int m_newSets;
};

std::vector<PseudocodeLine> pseudocode()
{
    return {"for each row:",
            {"  give new cells their own sets", Line::Begin},
            "  for each wall along the row:",
            {"    within one set, keep it", Line::SameSet},
            {"    else maybe open it and merge", Line::Join},
            {"    or keep it", Line::Keep},
            "  for each cell (once a set at least):",
            {"    maybe open south", Line::Descend},
            {"    or keep that wall", Line::Stay},
            "the last row merges all its sets"};
}

/// Eller's algorithm (1982), which remembers one row.
Run eller(SquareCarving& carving)
{
    const Size size = carving.size();
    RowSets sets(carving);
    for (int row = 0; row < size.rows; ++row) {
        const bool lastRow = row + 1 == size.rows;
        sets.beginRow();
        for (int col = size.cols - 1; col >= 0; --col) { // So that the step ends on the left.
            carving.carve(carving.at({row, col}));
        }
        co_yield Line::Begin;

        for (int col = 0; col + 1 < size.cols; ++col) {
            if (sets.joinedToEast(col)) {
                carving.point(carving.at({row, col + 1}));
                co_yield Line::SameSet;
            } else if (lastRow || carving.random().coin()) {
                sets.joinToEast(col);
                carving.open({carving.at({row, col + 1}), Direction::East});
                co_yield Line::Join;
            } else {
                carving.point(carving.at({row, col + 1}));
                co_yield Line::Keep;
            }
        }

        for (int col = 0; col < size.cols && !lastRow; ++col) {
            if (sets.isAlone(col) || carving.random().coin()) {
                carving.open({carving.at({row, col}), Direction::North});
                co_yield Line::Descend;
            } else {
                sets.separate(col);
                carving.point(carving.at({row, col}));
                co_yield Line::Stay;
            }
        }
    }
}

std::string explain(const Moment& moment)
{
    switch (moment.line<Line>()) {
    case Line::Begin:
        return fmt::format(
            "Begin row {}: each cell that was not entered from above gets a new set.",
            moment.cell().row);
    case Line::Join:
        return fmt::format("{} and {} are in different sets: open the wall and merge them.",
                           toString(moment.crossing().from), moment.here());
    case Line::SameSet:
        return fmt::format(
            "Both sides of the wall west of {} are in one set, so opening it would make a loop.",
            moment.here());
    case Line::Keep:
        return fmt::format("The wall west of {} separates two sets, but the coin says keep it.",
                           moment.here());
    case Line::Descend:
        return fmt::format("Open south from {}, which carries its set into the next row.",
                           moment.here());
    case Line::Stay:
        return fmt::format("Keep the wall south of {}: another cell can carry its set down.",
                           moment.here());
    }
    return {};
}

} // namespace

Generator ellerGenerator()
{
    return {
        .name = "eller",
        .run = eller,
        .narration = {
            .title = "Eller",
            .description =
                "Builds one row at a time, remembering only which of that row's cells are joined.",
            .structure = Structure::RowSets,
            .structureTitle = "Sets in this row",
            .pseudocode = pseudocode(),
            .legend = {{Mark::Uncarved, "not carved"}},
            .explain = explain}};
}

} // namespace clew
