#include "algorithms/Catalogue.h"
#include "algorithms/engine/Carving.h"
#include "algorithms/engine/Sentences.h"

#include <numeric>

namespace clew {
namespace {

enum class Line { Begin, SameSet, Join, Keep, Descend, Stay };

/// The sets of one row's columns. In a flat maze two sets cannot cross, so each can be a circular
/// list in column order, and every operation takes constant time.
class RowSets {
public:
    explicit RowSets(int cols) : m_next(cols), m_previous(cols)
    {
        std::iota(m_next.begin(), m_next.end(), 0);
        m_previous = m_next;
    }

    bool joinedToEast(int col) const { return m_next[col] == col + 1; }
    bool isAlone(int col) const { return m_next[col] == col; }

    void joinToEast(int col)
    {
        chain(m_previous[col + 1], m_next[col]);
        chain(col, col + 1);
    }

    void separate(int col)
    {
        chain(m_previous[col], m_next[col]);
        chain(col, col);
    }

private:
    void chain(int first, int second)
    {
        m_next[first] = second;
        m_previous[second] = first;
    }

    std::vector<int> m_next;
    std::vector<int> m_previous;
};

/// Eller's algorithm (1982), which remembers one row.
Run eller(Carving& carving)
{
    const Size size = carving.size();
    RowSets sets(size.cols);
    int newSets = size.cols;
    for (int row = 0; row < size.rows; ++row) {
        const bool lastRow = row + 1 == size.rows;
        carving.addSets(std::exchange(newSets, 0));
        for (int col = size.cols - 1; col >= 0; --col) {
            carving.carve(carving.at({row, col}));
        }
        co_yield Line::Begin;

        for (int col = 0; col + 1 < size.cols; ++col) {
            if (sets.joinedToEast(col)) {
                carving.point(carving.at({row, col + 1}));
                co_yield Line::SameSet;
            } else if (lastRow || carving.random().coin()) {
                sets.joinToEast(col);
                carving.addSets(-1);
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
                ++newSets;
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
        return fmt::format("The wall west of {} parts two sets, but the coin says keep it.",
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
            .pseudocode =
                {
                    "for each row:",
                    {"  give new cells their own sets", Line::Begin},
                    "  for each wall along the row:",
                    {"    within one set, keep it", Line::SameSet},
                    {"    else maybe open it and merge", Line::Join},
                    {"    or keep it", Line::Keep},
                    "  for each cell (once a set at least):",
                    {"    maybe open south", Line::Descend},
                    {"    or keep that wall", Line::Stay},
                    "the last row merges all its sets",
                },
            .legend = {{Mark::Uncarved, "not carved"}},
            .explain = explain,
        }};
}

} // namespace clew
