#include "check/practice/Practice.h"

#include "algorithms/ByHand.h"
#include "check/judge/MazeCells.h"
#include "check/judge/Reasons.h"
#include "maze/Words.h"

#include <fmt/core.h>

#include <algorithm>

namespace clew {

Practice::Practice(std::shared_ptr<const Maze> maze, const Solver& solver, const Order& order)
    : m_maze(std::move(maze)), m_solver(solver), m_order(order)
{
    requireByHand(solver, "practised");
    requireSquare(*m_maze, "practice runs");
    replay(1);
    finishIfOver();
}

/// Begins the run again, with the ties as they now are, and goes to a step.
void Practice::replay(Step step)
{
    m_activity.reset();
    m_plan = solvingPlan(m_maze, m_solver, m_order, m_ties);
    m_timeline.emplace(m_plan.opening());
    m_recorder = std::make_unique<Recorder>(scene());
    m_activity = m_plan.begin(m_recorder.get());
    m_status = Status::Running;
    moveAt(step);
    m_timeline->seek(step);
}

std::optional<Event> Practice::moveAt(Step step)
{
    while (m_timeline->lastStep() < step && m_status == Status::Running) {
        m_status = m_activity->advance(1);
        if (ChunkPtr chunk = m_recorder->take(); chunk->steps > 0) {
            m_timeline->append(std::move(chunk));
        }
    }
    return step <= m_timeline->lastStep() ? pushOrPop(m_timeline->chunks()[step - 1]->events)
                                          : std::nullopt;
}

/// When no move is left, this plays the steps that trace the route back.
void Practice::finishIfOver()
{
    m_finished = !moveAt(step() + 1);
    if (m_finished) {
        moveAt(std::numeric_limits<Step>::max());
        m_timeline->seek(m_timeline->lastStep());
    }
}

std::vector<Cell> Practice::duePushes()
{
    std::vector<Cell> cells;
    // On a stack, each pushed cell is explored at once.
    const std::size_t most = structure() == Structure::Stack ? 1 : compass.size();
    for (Step next = step() + 1; cells.size() < most; ++next) {
        const auto move = moveAt(next);
        if (!move || move->isPop()) {
            break;
        }
        cells.push_back(cellOf(*move));
    }
    return cells;
}

std::optional<Cell> Practice::current() const
{
    if (structure() == Structure::Stack) {
        return scene().lane().empty() ? std::nullopt
                                      : std::optional(m_maze->grid().cellAt(scene().lane().back()));
    }
    return m_taken.empty() ? std::nullopt : std::optional(m_taken.back());
}

const Terms& Practice::terms() const
{
    static constexpr Terms keyed = {"priority queue", "add", "take", "added", "taken"};
    switch (structure()) {
    case Structure::Stack:
        return termsOf(SearchKind::DepthFirst);
    case Structure::Queue:
        return termsOf(SearchKind::BreadthFirst);
    default:
        return keyed;
    }
}

Practice::Reply Practice::add(Direction side)
{
    return push(neighbour(current().value_or(m_maze->start()), side));
}

Practice::Reply Practice::takeNext()
{
    return takeEntry(0);
}

Practice::Reply Practice::choose(Cell cell)
{
    const std::vector<Waiting> waiting = waitingIn(scene(), structure());
    const auto entry = std::ranges::find(waiting, cell, &Waiting::cell);
    // A* may add a cell that is waiting already.
    if (entry == waiting.end() || std::ranges::count(duePushes(), cell) > 0) {
        return push(cell);
    }
    return takeEntry(static_cast<std::size_t>(entry - waiting.begin()));
}

Practice::Reply Practice::push(Cell cell)
{
    if (m_finished) {
        return {.message = sentence()};
    }
    const std::vector<Cell> due = duePushes();
    return !due.empty() && due.front() == cell ? accept() : refuse(whyNotPush(cell, due), cell);
}

std::string Practice::whyNotPush(Cell cell, const std::vector<Cell>& due) const
{
    if (!current()) {
        return fmt::format("{} Take the start out of the {} first.", pushedTooSoon(terms(), cell),
                           terms().container);
    }
    const Cell from = *current();
    if (!m_maze->contains(cell)) {
        return fmt::format("the maze ends to the {} of {}, and a search stays inside it.",
                           nameOf(sideBetween(from, cell).value_or(Direction::North)),
                           toString(from));
    }
    if (!areJoined(*m_maze, from, cell)) {
        return pushedWithoutPassage(terms(), from, cell);
    }
    const std::string did = youPushed(terms(), cell);
    const Mark mark = scene().mark(cell);
    if (!due.empty() && (mark == Mark::None || std::ranges::count(due, cell) > 0)) {
        return fmt::format("{}, but {} comes before {} in the order, and that way is still to "
                           "be tried.",
                           did, nameOf(*sideBetween(from, due.front())),
                           nameOf(*sideBetween(from, cell)));
    }
    if (mark == Mark::Queued) {
        return fmt::format(
            "{}, but it is in the {} already{}.", did, terms().container,
            structure() == Structure::PriorityQueueNewestFirst ? ", from this same cell" : "");
    }
    return fmt::format("{}, but it has been visited.{}", did,
                       structure() == Structure::Stack && mark == Mark::Path
                           ? " A search goes back by popping."
                           : "");
}

Practice::Reply Practice::takeEntry(std::size_t place)
{
    if (m_finished) {
        return {.message = sentence()};
    }
    const std::vector<Waiting> waiting = waitingIn(scene(), structure());
    const std::vector<Cell> due = duePushes();
    const auto tooSoon = [&] {
        return refuse(leftUntried(terms(), *current(), due.front()), due.front());
    };
    if (waiting.empty()) { // The search is not over, so a push is due.
        return tooSoon();
    }
    const Waiting& taken = waiting.at(place);
    const Waiting& next = waiting.front();
    const bool keyed = !m_plan.narration.keyTitle.empty();
    if (keyed && taken.key != next.key) {
        return refuse(youTookBut(terms(), taken.cell) +
                          fmt::format("{} has a lower key: {}, against {}.", toString(next.cell),
                                      grouped(next.key), grouped(taken.key)),
                      next.cell);
    }
    if (!keyed && place > 0) {
        const SearchKind kind =
            structure() == Structure::Stack ? SearchKind::DepthFirst : SearchKind::BreadthFirst;
        const PlaceInLine inLine =
            place + 1 == waiting.size() ? PlaceInLine::LastToLeave : PlaceInLine::Between;
        return refuse(youTookBut(terms(), taken.cell) + notItsTurn(kind, next.cell, inLine),
                      next.cell);
    }
    if (!due.empty()) {
        return tooSoon();
    }
    if (place > 0) {
        m_ties[std::ssize(m_taken)] = place;
        replay(step());
    }
    return accept();
}

Practice::Reply Practice::accept()
{
    noteTry(true);
    m_stepsBeforeMoves.push_back(step());
    if (const auto move = moveAt(step() + 1); move->isPop()) {
        m_taken.push_back(cellOf(*move));
    }
    m_timeline->seek(step() + 1);
    finishIfOver();
    return {.message = sentence()};
}

Practice::Reply Practice::refuse(const std::string& reason, std::optional<Cell> cell)
{
    noteTry(false);
    return {Reply::Kind::Wrong, capitalised(reason),
            cell && m_maze->contains(*cell) ? cell : std::nullopt};
}

Practice::Reply Practice::hint()
{
    if (m_finished) {
        return {.message = sentence()};
    }
    noteTry(false);
    const Step now = step();
    const Cell cell = cellOf(*moveAt(now + 1));
    m_timeline->seek(now + 1);
    Reply reply{Reply::Kind::Hint, sentence(), cell};
    m_timeline->seek(now);
    return reply;
}

void Practice::noteTry(bool right)
{
    if (m_firstTries.size() == movesMade()) {
        m_firstTries.push_back(right);
    }
}

void Practice::undo()
{
    if (!canUndo()) {
        return;
    }
    const Step before = m_stepsBeforeMoves.back();
    m_stepsBeforeMoves.pop_back();
    m_finished = false;
    m_timeline->seek(before);
    if (moveAt(before + 1)->isPop()) {
        m_taken.pop_back();
        if (m_ties.erase(std::ssize(m_taken)) > 0) {
            replay(before);
        }
    }
}

Practice::Score Practice::score() const
{
    const auto made = static_cast<int>(movesMade());
    return {static_cast<int>(std::count(m_firstTries.begin(), m_firstTries.begin() + made, true)),
            made};
}

std::string Practice::sentence() const
{
    return m_finished ? m_activity->summary().outcome + "."
                      : sentenceAt(*m_timeline, m_plan.narration);
}

} // namespace clew
