#include "check/solver/Solvers.h"

#include "algorithms/Generate.h"

#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <set>
#include <utility>

namespace clew {
namespace {

/// Written as students write searches, and sharing nothing with the judge.
class Simulation {
public:
    Simulation(const Maze& maze, const Habits& habits, Random& random)
        : m_maze(maze), m_habits(habits), m_random(random), m_goal(maze.goals().front())
    {
    }

    std::vector<SolverStep> run()
    {
        const Cell start = m_maze.start();
        if (start == m_goal && m_habits.stopping == Stopping::NextDoor) {
            return {};
        }
        if (m_habits.form == Form::Recursion) {
            recurse(start, start);
        } else if (m_habits.form == Form::Leaving) {
            walk(start);
        } else if (!push(start, start)) {
            if (m_habits.marking == Marking::WhenPushedButNotTheStart) {
                m_marked.clear();
            }
            while (!m_waiting.empty() && !takeTurn()) {
            }
        }
        while (m_habits.unwinds && !m_waiting.empty()) {
            pop();
        }
        return m_steps;
    }

private:
    struct Entry {
        Cell cell;
        Cell parent;
        bool opened = false;
        std::vector<Cell> untried;
    };

    bool marksEarly() const { return m_habits.marking <= Marking::WhenPushedButNotTheStart; }
    bool isStack() const { return m_habits.kind == SearchKind::DepthFirst; }
    Entry& next() { return isStack() ? m_waiting.back() : m_waiting.front(); }

    std::vector<Cell> neighbours(Cell cell)
    {
        std::vector<Cell> cells;
        for (const Direction side : m_maze.passages(cell)) {
            cells.push_back(neighbour(cell, side));
        }
        m_random.shuffle(std::span(cells));
        if (cell == m_goal && m_habits.stopping == Stopping::NeverButNotPastTheGoal) {
            cells.clear();
        }
        return cells;
    }

    bool wants(Cell cell, Cell parent) const
    {
        return m_habits.marking == Marking::NoTest ||
               (m_habits.marking == Marking::NoTestButParent ? cell != parent
                                                             : !m_marked.contains(cell));
    }

    /// Says whether the cell is to be explored.
    bool comesUp(Cell cell)
    {
        return m_marked.insert(cell).second || marksEarly() ||
               m_habits.marking == Marking::WhenPoppedLikeTheLab;
    }

    bool stopsAt(Cell cell, Stopping when) const
    {
        return cell == m_goal && m_habits.stopping == when;
    }

    // From here on, a function returns true when the search is over.

    bool push(Cell cell, Cell parent)
    {
        m_waiting.push_back({cell, parent});
        m_steps.push_back({Action::Push, cell});
        if (marksEarly()) {
            m_marked.insert(cell);
        }
        return stopsAt(cell, Stopping::Pushed);
    }

    Entry pop()
    {
        Entry entry = next();
        isStack() ? m_waiting.pop_back() : m_waiting.pop_front();
        m_steps.push_back({Action::Pop, entry.cell});
        return entry;
    }

    bool recurse(Cell cell, Cell parent)
    {
        if (push(cell, parent)) {
            return true;
        }
        if (!stopsAt(cell, Stopping::Popped) && comesUp(cell)) {
            for (const Cell other : neighbours(cell)) {
                if (stopsAt(other, Stopping::NextDoor) ||
                    (wants(other, parent) && recurse(other, cell))) {
                    return true;
                }
            }
        }
        pop();
        return stopsAt(cell, Stopping::Popped);
    }

    /// Keeps the current cell in a variable.
    void walk(Cell current)
    {
        if (m_random.coin()) { // As the lab's skeleton does.
            push(current, current);
            if (m_random.coin()) {
                pop();
            }
        }
        for (m_marked.insert(current); !stopsAt(current, Stopping::Popped);) {
            std::vector<Cell> ways = neighbours(current);
            std::erase_if(ways, [&](Cell other) { return m_marked.contains(other); });
            if (!ways.empty()) {
                push(current, current);
                m_marked.insert(current = ways.front());
            } else if (m_waiting.empty()) {
                return;
            } else {
                current = pop().cell;
            }
        }
    }

    bool pushAll(Cell cell, Cell parent)
    {
        return std::ranges::any_of(neighbours(cell), [&](Cell other) {
            return stopsAt(other, Stopping::NextDoor) ||
                   (wants(other, parent) && push(other, cell));
        });
    }

    bool pushBackAndOne(Entry entry)
    {
        if (!std::exchange(entry.opened, true) && comesUp(entry.cell)) {
            entry.untried = neighbours(entry.cell);
        }
        std::erase_if(entry.untried, [&](Cell other) { return !wants(other, entry.parent); });
        if (entry.untried.empty()) {
            return false;
        }
        const Cell other = entry.untried.back();
        entry.untried.pop_back();
        if (stopsAt(other, Stopping::NextDoor)) {
            return true;
        }
        m_waiting.push_back(entry);
        m_steps.push_back({Action::Push, entry.cell});
        return push(other, entry.cell);
    }

    bool takeTurn()
    {
        if (m_habits.form != Form::PeekAll) {
            const Entry entry = pop();
            return stopsAt(entry.cell, Stopping::Popped) ||
                   (m_habits.form == Form::PushBack
                        ? pushBackAndOne(entry)
                        : comesUp(entry.cell) && pushAll(entry.cell, entry.parent));
        }
        if (std::exchange(next().opened, true) || !comesUp(next().cell)) {
            pop();
            return false;
        }
        return stopsAt(next().cell, Stopping::Popped) || pushAll(next().cell, next().parent);
    }

    const Maze& m_maze;
    Habits m_habits;
    Random& m_random;
    Cell m_goal;
    std::deque<Entry> m_waiting;
    std::set<Cell> m_marked;
    std::vector<SolverStep> m_steps;
};

} // namespace

std::vector<Habits> allHabits()
{
    using enum SearchKind;
    std::vector<Habits> all;
    for (const auto& [kind, form] : {std::pair{DepthFirst, Form::Recursion},
                                     {DepthFirst, Form::PushBack},
                                     {DepthFirst, Form::PopAll},
                                     {DepthFirst, Form::PeekAll},
                                     {BreadthFirst, Form::PopAll},
                                     {BreadthFirst, Form::PeekAll}}) {
        for (int marks = 0; marks <= static_cast<int>(Marking::NoTestButParent); ++marks) {
            const auto marking = static_cast<Marking>(marks);
            if (marking == Marking::WhenPushedButNotTheStart && form != Form::PopAll) {
                continue;
            }
            for (int stops = 0; stops <= static_cast<int>(Stopping::NeverButNotPastTheGoal);
                 ++stops) {
                all.push_back({kind, form, marking, static_cast<Stopping>(stops), false});
                all.push_back({kind, form, marking, static_cast<Stopping>(stops), true});
            }
        }
    }
    for (const Stopping stopping : {Stopping::Popped, Stopping::Never}) {
        all.push_back({DepthFirst, Form::Leaving, Marking::WhenPushed, stopping, false});
        all.push_back({DepthFirst, Form::Leaving, Marking::WhenPushed, stopping, true});
    }
    return all;
}

std::string toString(const Habits& habits)
{
    return fmt::format("{}, form {}, marking {}, stopping {}, unwinds {}", nameOf(habits.kind),
                       static_cast<int>(habits.form), static_cast<int>(habits.marking),
                       static_cast<int>(habits.stopping), habits.unwinds);
}

std::vector<SolverStep> simulate(const Maze& maze, const Habits& habits, Random& random)
{
    return Simulation(maze, habits, random).run();
}

Maze anyMaze(Random& random)
{
    const auto below = [&](int bound) {
        return static_cast<int>(random.below(static_cast<std::uint32_t>(bound)));
    };
    const Size size{1 + below(5), 1 + below(6)};
    const auto anyCell = [&] { return Cell{below(size.rows), below(size.cols)}; };
    Maze maze = generate({size, random.coin() ? "backtracker" : "kruskal", random.next()});
    for (int change = below(3) * below(8); change > 0; --change) {
        const Cell cell = anyCell();
        const Direction side = compass[random.below(4)];
        below(5) == 0 ? maze.close(cell, side) : maze.open(cell, side);
    }
    maze.setStart(anyCell());
    maze.setGoals({anyCell()});
    return maze;
}

StudentRun judged(const Maze& maze, SearchKind kind, std::string_view output,
                  const Termination& termination)
{
    const Task task(maze, kind);
    Transcript transcript(task);
    transcript.add(output);
    return transcript.finish(termination);
}

} // namespace clew
