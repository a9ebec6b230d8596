#include "algorithms/Catalogue.h"
#include "algorithms/engine/Carving.h"
#include "algorithms/engine/Sentences.h"
#include "algorithms/engine/Shuffle.h"

namespace clew {
namespace {

enum class Line { Start, Join, Keep };

/// Disjoint sets, with union by size and path halving.
class Sets {
public:
    explicit Sets(const Grid& grid) : m_parents(grid.length(), -1) {}

    /// Returns false if the two cells were in one set already.
    bool merge(Index a, Index b)
    {
        int larger = rootOf(a);
        int smaller = rootOf(b);
        if (larger == smaller) {
            return false;
        }
        if (m_parents[larger] > m_parents[smaller]) {
            std::swap(larger, smaller);
        }
        m_parents[larger] += m_parents[smaller];
        m_parents[smaller] = larger;
        return true;
    }

    void expect(Index cell) const { prefetch(&m_parents[slot(cell)]); }
    void expectParent(Index cell) const
    {
        prefetch(&m_parents[std::max(m_parents[slot(cell)], 0)]);
    }

private:
    int rootOf(Index cell)
    {
        int place = static_cast<int>(cell);
        for (int parent = m_parents[place]; parent >= 0; parent = m_parents[place]) {
            if (m_parents[parent] < 0) {
                return parent;
            }
            place = m_parents[place] = m_parents[parent];
        }
        return place;
    }

    std::vector<int> m_parents; ///< A root holds minus the size of its set.
};

/// Every inner wall, dealt in a random order. They are drawn a hand at a time, so that their sets
/// can be fetched from memory together.
class Deck {
public:
    Deck(Carving& carving, const Sets& sets)
        : m_carving(carving), m_sets(sets),
          m_shuffle(static_cast<std::uint32_t>(2 * carving.size().cells()), carving.random())
    {
    }

    Move deal()
    {
        while (m_dealt == m_hand.size()) {
            drawHand();
        }
        return m_hand[m_dealt++];
    }

private:
    /// Each cell has two numbers: an even one for its north wall, and an odd one for its west.
    void drawHand()
    {
        const auto cols = static_cast<std::uint32_t>(m_carving.size().cols);
        m_hand.clear();
        m_dealt = 0;
        for (const std::uint32_t number : m_shuffle.next()) {
            const Cell cell{static_cast<int>(number / 2 / cols),
                            static_cast<int>(number / 2 % cols)};
            const Direction side = std::array{Direction::South, Direction::East}[number % 2];
            if (std::array{cell.row, cell.col}[number % 2] > 0) {
                m_hand.push_back({m_carving.at(cell), side});
            }
        }
        for (const Move wall : m_hand) {
            for (const Index cell : {wall.to, m_carving.origin(wall)}) {
                m_sets.expect(cell);
                m_carving.expect(cell);
            }
        }
        for (const Move wall : m_hand) {
            m_sets.expectParent(wall.to);
            m_sets.expectParent(m_carving.origin(wall));
        }
    }

    Carving& m_carving;
    const Sets& m_sets;
    Shuffle m_shuffle;
    std::vector<Move> m_hand;
    std::size_t m_dealt = 0;
};

/// Kruskal's algorithm (1956), with the walls in a random order.
Run kruskal(Carving& carving)
{
    Sets sets(carving.grid());
    Deck walls(carving, sets);
    auto setCount = static_cast<int>(carving.size().cells());
    carving.addSets(setCount);
    if (setCount == 1) {
        carving.carve(carving.at({0, 0}));
    }
    co_yield Line::Start;

    while (setCount > 1) {
        const Move wall = walls.deal();
        if (sets.merge(carving.origin(wall), wall.to)) {
            --setCount;
            carving.addSets(-1);
            carving.join(wall);
            co_yield Line::Join;
        } else {
            carving.point(carving.origin(wall));
            carving.point(wall.to);
            co_yield Line::Keep;
        }
    }
}

std::string explain(const Moment& moment)
{
    switch (moment.line<Line>()) {
    case Line::Start:
        return "Every cell begins in a set of its own, and the walls are shuffled.";
    case Line::Join:
        return fmt::format(
            "{} and {} are in different sets: open the wall between them and merge the sets.",
            toString(moment.crossing().from), toString(moment.crossing().to));
    case Line::Keep:
        return fmt::format(
            "{} and {} are in one set already, so their wall stays: opening it would make a loop.",
            toString(moment.firstCell()), moment.here());
    }
    return {};
}

} // namespace

Generator kruskalGenerator()
{
    return {.name = "kruskal",
            .run = kruskal,
            .narration = {
                .title = "Kruskal",
                .description =
                    "Opens walls in a random order wherever that joins two separate sets of cells.",
                .structure = Structure::Sets,
                .structureTitle = "Sets",
                .pseudocode =
                    {
                        {"put each cell in its own set", Line::Start},
                        "for each wall, in a random order:",
                        "  if it parts two sets:",
                        {"    open it and merge them", Line::Join},
                        {"  else keep it", Line::Keep},
                    },
                .legend = {{Mark::Uncarved, "alone in its set"}},
                .explain = explain,
            }};
}

} // namespace clew
