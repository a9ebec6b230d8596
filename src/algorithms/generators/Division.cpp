#include "algorithms/Catalogue.h"
#include "algorithms/engine/Sentences.h"
#include "algorithms/engine/SquareCarving.h"

namespace clew {
namespace {

enum class Line { Start, Across, Down };

struct Chamber {
    Cell first;
    Size size;

    Cell last() const { return {first.row + size.rows - 1, first.col + size.cols - 1}; }
};

/// The chambers that wait to be divided. A coroutine cannot recurse, so this is the call stack.
class Chambers {
public:
    explicit Chambers(SquareCarving& carving) : m_carving(carving) {}

    bool empty() const { return m_chambers.empty(); }

    /// A chamber one cell wide is a corridor, and is finished at once.
    void push(Chamber chamber)
    {
        if (chamber.size.rows == 1 || chamber.size.cols == 1) {
            m_carving.carveAll(chamber.first, chamber.size);
            return;
        }
        m_chambers.push_back(chamber);
        m_carving.record([&](Recorder& recorder) {
            recorder.push(m_carving.at(chamber.first));
            recorder.resize(-1); // Two corners count as one entry.
            recorder.push(m_carving.at(chamber.last()));
        });
    }

    Chamber pop()
    {
        const Chamber chamber = m_chambers.back();
        m_chambers.pop_back();
        m_carving.record([&](Recorder& recorder) {
            recorder.popBack(m_carving.at(chamber.last()));
            recorder.resize(1);
            recorder.popBack(m_carving.at(chamber.first));
        });
        return chamber;
    }

private:
    SquareCarving& m_carving;
    std::vector<Chamber> m_chambers;
};

/// Builds a wall of `length` on one side of the cells from `first` onward, with one door in it.
template <Direction along, Direction side>
void buildWall(SquareCarving& carving, Cell first, int length)
{
    const auto door = static_cast<int>(carving.random().below(length));
    const auto cellAt = [&](int place) {
        return carving.at(along == Direction::East ? Cell{first.row, first.col + place}
                                                   : Cell{first.row + place, first.col});
    };
    for (int piece = 0; piece < length - 1; ++piece) {
        const int place = piece + (piece >= door ? 1 : 0); // It steps over the door.
        carving.close(carving.move(cellAt(place), side));
    }
    carving.point(cellAt(door));
}

std::vector<PseudocodeLine> pseudocode()
{
    return {{"push the whole grid", Line::Start},
            "while a chamber is left, pop it:",
            {"  if it is tall, wall it across", Line::Across},
            {"  if it is wide, wall it down", Line::Down},
            "  leave one door in the wall",
            "  push halves wider than a corridor"};
}

/// Recursive division: the only generator here that adds walls.
Run division(SquareCarving& carving)
{
    Chambers chambers(carving);
    chambers.push({{0, 0}, carving.size()});
    co_yield Line::Start;

    while (!chambers.empty()) {
        const auto [first, size] = chambers.pop();
        if (size.rows > size.cols || (size.rows == size.cols && carving.random().coin())) {
            const int upper = 1 + static_cast<int>(carving.random().below(size.rows - 1));
            const Cell lower{first.row + upper, first.col};
            chambers.push({lower, {size.rows - upper, size.cols}});
            chambers.push({first, {upper, size.cols}});
            buildWall<Direction::East, Direction::North>(carving, lower, size.cols);
            co_yield Line::Across;
        } else {
            const int left = 1 + static_cast<int>(carving.random().below(size.cols - 1));
            const Cell right{first.row, first.col + left};
            chambers.push({right, {size.rows, size.cols - left}});
            chambers.push({first, {size.rows, left}});
            buildWall<Direction::South, Direction::West>(carving, right, size.rows);
            co_yield Line::Down;
        }
    }
}

std::string explain(const Moment& moment)
{
    switch (moment.line<Line>()) {
    case Line::Start:
        return "The whole grid is one open chamber.";
    case Line::Across:
        return fmt::format("Build a wall across the chamber, north of row {}, with a door at {}.",
                           moment.cell().row, moment.here());
    case Line::Down:
        return fmt::format("Build a wall down the chamber, west of column {}, with a door at {}.",
                           moment.cell().col, moment.here());
    }
    return {};
}

} // namespace

Generator divisionGenerator()
{
    return {.name = "division",
            .run = division,
            .fill = Fill::Open,
            .narration = {.title = "Recursive division",
                          .description =
                              "Begins with an open room and keeps cutting it in two with a wall "
                              "that has one door.",
                          .structure = Structure::Chambers,
                          .structureTitle = "Chambers",
                          .pseudocode = pseudocode(),
                          .legend = {{Mark::Uncarved, "still to divide"}, {Mark::None, "finished"}},
                          .explain = explain}};
}

} // namespace clew
