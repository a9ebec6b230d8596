#include "algorithms/Catalogue.h"
#include "algorithms/engine/MeshSearch.h"
#include "algorithms/engine/Queue.h"
#include "algorithms/engine/Sentences.h"
#include "algorithms/engine/SquareSearch.h"

namespace clew {
namespace {

enum class Line { EnqueueEnds, Dequeue, Enqueue, Meet, TraceBack, NoRoute };

/// The start's queue and the goals' queue. They take turns to give out a whole layer: the cells
/// that are equally far from their own end. push() adds to the queue whose turn it is.
class TwoQueues {
public:
    explicit TwoQueues(Search& search)
        : m_search(search), m_fromStart(search),
          m_fromGoals(search, {.held = Mark::QueuedFromGoal, .released = Mark::VisitedFromGoal}, 1)
    {
    }

    /// Whether the queue that must give the next cell is empty.
    bool empty() const { return m_leftInLayer == 0 && m_other->empty(); }
    bool isSearchingFromGoal() const { return m_own == &m_fromGoals; }
    void switchEnds() { std::swap(m_own, m_other); }

    /// The cell must be marked.
    bool wasReachedFromOtherEnd(Place place) const
    {
        return place.isOnGoalSide() != isSearchingFromGoal();
    }

    void push(Place place)
    {
        m_own->push(place);
        m_search.countHeld(m_fromStart.size() + m_fromGoals.size());
        if (isSearchingFromGoal()) {
            m_search.markGoalSide(place);
        }
    }

    Place pop()
    {
        if (m_leftInLayer == 0) {
            switchEnds();
            m_leftInLayer = m_own->size();
        }
        --m_leftInLayer;
        return m_own->pop();
    }

private:
    Search& m_search;
    Queue<> m_fromStart;
    Queue<> m_fromGoals;
    Queue<>* m_own = &m_fromStart;
    Queue<>* m_other = &m_fromGoals;
    std::size_t m_leftInLayer = 0;
};

std::vector<PseudocodeLine> pseudocode()
{
    return {{"give start and exit a queue each", Line::EnqueueEnds},
            "in turn, for each queue's next layer:",
            {"  dequeue a cell and visit it", Line::Dequeue},
            "  for each open neighbour:",
            {"    if it is new, enqueue it", Line::Enqueue},
            {"    if the other reached it, they meet", Line::Meet},
            {"if they met, trace back", Line::TraceBack},
            {"else there is no route", Line::NoRoute}};
}

/// Breadth-first search from both ends (Pohl, 1971). Each takes a whole layer in its turn, which is
/// what makes the first meeting a shortest route.
template <typename Search>
Run bidirectional(Search& search)
{
    TwoQueues queues(search);
    search.mark(search.start());
    queues.push(search.start());
    queues.switchEnds();
    for (const Cell cell : search.maze().goals()) {
        if (const Place goal = search.at(search.grid().indexOf(cell)); !search.isMarked(goal)) {
            search.mark(goal);
            queues.push(goal);
        }
    }
    co_yield Line::EnqueueEnds;

    std::optional<Index> reached;
    while (!reached && !queues.empty()) {
        const Place here = queues.pop();
        co_yield Line::Dequeue;

        if (search.isGoal(here) && here == search.start()) {
            reached = here;
            break;
        }
        for (const Place next : search.neighbours(here)) {
            if (next.isNew()) {
                search.mark(next);
                queues.push(next);
                co_yield Line::Enqueue;
            } else if (queues.wasReachedFromOtherEnd(next)) {
                reached = queues.isSearchingFromGoal() ? search.joinHalves(next, here)
                                                       : search.joinHalves(here, next);
                search.point(here);
                search.point(next);
                co_yield Line::Meet;
                break;
            }
        }
    }

    if (reached) {
        for (const Index cell : search.traceBack(*reached)) {
            search.showOnRoute(cell);
            co_yield Line::TraceBack;
        }
    } else {
        co_yield Line::NoRoute;
    }
}

std::string_view queueOf(const Moment& moment)
{
    return moment.scene.key() == 0 ? "the start's queue" : "the exit's queue";
}

std::string explain(const Moment& moment)
{
    switch (moment.line<Line>()) {
    case Line::EnqueueEnds:
        return "Put the start in one queue and the exit in another.";
    case Line::Dequeue:
        return fmt::format("Dequeue {} from {}.", moment.here(), queueOf(moment));
    case Line::Enqueue:
        return fmt::format("{}, {}, is new, so it joins {}.", moment.here(),
                           toward(moment.crossing().way), queueOf(moment));
    case Line::Meet:
        return fmt::format("{} touches {}, which the other search has reached: they meet.",
                           toString(moment.firstCell()), moment.here());
    case Line::TraceBack:
        return explainTraceBack(moment);
    case Line::NoRoute:
        return "One queue became empty before the searches met, so there is no route.";
    }
    return {};
}

} // namespace

Solver bidirectionalSolver()
{
    return {.name = "bidirectional",
            .run = bidirectional<SquareSearch>,
            .runOnMesh = bidirectional<MeshSearch>,
            .narration = {.title = "Bidirectional",
                          .description = "Spreads from the start and from the exit in turn until "
                                         "they meet, and so finds the fewest moves.",
                          .structure = Structure::TwoQueues,
                          .structureTitle = "Two queues",
                          .pseudocode = pseudocode(),
                          .legend = {{Mark::Path, "route"},
                                     {Mark::Queued, "start's queue"},
                                     {Mark::QueuedFromGoal, "exit's queue"},
                                     {Mark::Visited, "from the start"},
                                     {Mark::VisitedFromGoal, "from the exit"}},
                          .explain = explain}};
}

} // namespace clew
