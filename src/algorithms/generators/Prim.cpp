#include "algorithms/Catalogue.h"
#include "algorithms/engine/MeshCarving.h"
#include "algorithms/engine/Sentences.h"
#include "algorithms/engine/SquareCarving.h"

namespace clew {
namespace {

enum class Line { Start, Join, Extend };

/// The uncarved cells that touch the maze. They are flagged, so that none is added twice.
class Frontier {
public:
    explicit Frontier(Carving& carving) : m_carving(carving) {}

    void add(Move move)
    {
        m_carving.flag(move.to);
        m_cells.push_back(move.to);
        m_carving.record([=](Recorder& recorder) {
            recorder.push(move.to, move.back());
            recorder.paint(move.to, lookOf(Mark::Carving));
        });
    }

    Index takeAny()
    {
        const std::size_t place =
            m_carving.random().below(static_cast<std::uint32_t>(m_cells.size()));
        const Index cell = std::exchange(m_cells[place], m_cells.back());
        m_cells.pop_back();
        m_carving.unflag(cell);
        m_carving.record([=](Recorder& recorder) {
            recorder.swapWithLast(place);
            recorder.popBack(cell);
        });
        return cell;
    }

private:
    Carving& m_carving;
    std::vector<Index> m_cells;
};

std::vector<PseudocodeLine> pseudocode()
{
    return {{"put the start in the maze", Line::Start},
            "until every cell is in the maze:",
            {"  add new neighbours to the frontier", Line::Extend},
            {"  join a random one to the maze", Line::Join}};
}

/// Prim's algorithm (1957), but with a random frontier cell instead of the lightest edge.
template <typename Carving>
Run prim(Carving& carving)
{
    Frontier frontier(carving);
    Index cell = carving.start();
    carving.carve(cell);
    co_yield Line::Start;

    while (!carving.allCarved()) {
        for (const Side side : carving.untouchedSides(cell)) {
            frontier.add(carving.move(cell, side));
            co_yield Line::Extend;
        }
        cell = frontier.takeAny();
        carving.attach(cell);
        co_yield Line::Join;
    }
}

std::string explain(const Moment& moment)
{
    switch (moment.line<Line>()) {
    case Line::Start:
        return fmt::format("The maze begins as one cell, {}.", moment.here());
    case Line::Extend:
        return fmt::format("{} now touches the maze, so add it to the frontier.", moment.here());
    case Line::Join:
        return fmt::format("Take {} from the frontier at random, and join it to {}.", moment.here(),
                           toString(moment.crossing().from));
    }
    return {};
}

} // namespace

Generator primGenerator()
{
    return {.name = "prim",
            .run = prim<SquareCarving>,
            .runOnMesh = prim<MeshCarving>,
            .narration = {.title = "Prim",
                          .description =
                              "Grows outward by taking a random frontier cell each time, which "
                              "makes many short dead ends.",
                          .structure = Structure::List,
                          .structureTitle = "Frontier",
                          .pseudocode = pseudocode(),
                          .legend = carvingLegend("frontier"),
                          .explain = explain}};
}

} // namespace clew
