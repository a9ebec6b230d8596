#include "algorithms/Carving.h"
#include "algorithms/Sentences.h"
#include "algorithms/Table.h"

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

/// Every inner wall, dealt in a random order. The shuffle goes a hand at a time, so that the next
/// walls' sets can be fetched from memory together, and a large maze starts at once.
class Deck {
public:
    Deck(Carving& carving, const Sets& sets) : m_carving(carving), m_sets(sets)
    {
        m_walls.reserve(static_cast<std::size_t>(2 * carving.size().cells()));
        for (int row = 0; row < carving.size().rows; ++row) {
            for (int col = 0; col < carving.size().cols; ++col) {
                const auto cell = static_cast<std::uint32_t>(carving.at({row, col}));
                if (row > 0) {
                    m_walls.push_back(2 * cell);
                }
                if (col > 0) {
                    m_walls.push_back(2 * cell + 1);
                }
            }
        }
    }

    Move deal()
    {
        if (m_dealt == m_shuffled) {
            shuffleHand();
        }
        return crossing(m_walls[m_dealt++]);
    }

private:
    /// A wall is the cell south or east of it, and one bit for which.
    static Move crossing(std::uint32_t wall)
    {
        return {static_cast<Index>(wall / 2), wall % 2 == 0 ? Direction::South : Direction::East};
    }

    void shuffleHand()
    {
        const auto count = static_cast<std::uint32_t>(m_walls.size());
        for (const auto end = std::min(m_shuffled + 128, count); m_shuffled < end; ++m_shuffled) {
            std::swap(m_walls[m_shuffled],
                      m_walls[m_shuffled + m_carving.random().below(count - m_shuffled)]);
        }
        for (std::uint32_t place = m_dealt; place < m_shuffled; ++place) {
            const Move wall = crossing(m_walls[place]);
            m_sets.expect(wall.to);
            m_sets.expect(m_carving.origin(wall));
            m_carving.expect(wall.to);
            m_carving.expect(m_carving.origin(wall));
        }
    }

    Carving& m_carving;
    const Sets& m_sets;
    std::vector<std::uint32_t> m_walls;
    std::uint32_t m_dealt = 0;
    std::uint32_t m_shuffled = 0;
};

/// Kruskal's algorithm (1956), with the walls in a random order.
Run kruskal(Carving& carving)
{
    Sets sets(carving.grid());
    Deck walls(carving, sets);
    auto setCount = static_cast<int>(carving.size().cells());
    carving.addSets(setCount);
    carving.carve(carving.at({0, 0}));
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
            .script = {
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
