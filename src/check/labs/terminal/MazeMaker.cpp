#include "check/labs/terminal/MazeMaker.h"

#include "check/labs/CheckLab.h"
#include "maze/Random.h"
#include "maze/Statistics.h"

#include <fmt/core.h>

#include <algorithm>

namespace clew {
namespace {

constexpr Size smallProbe{5, 7};
constexpr Size largeProbe{10, 12}; ///< For a program that turns small mazes down.
constexpr auto levelSizes = std::to_array<Size>({{5, 5}, {5, 20}, {20, 20}});

Size transposedSize(Size size)
{
    return {size.cols, size.rows};
}

/// It asked again, or gave up without an exception.
bool turnsDown(const Observation& seen)
{
    return seen.end == Observation::End::Starved ||
           (seen.end == Observation::End::Returned && seen.cells.empty());
}

std::int64_t imperfectionOf(const CellStates& cells)
{
    const Statistics statistics = statisticsOf(cells.maze({0, 0}, {0, 0}));
    return statistics.regions + statistics.loops;
}

} // namespace

MazeMaker::MazeMaker(const Submission& submission, Observer& observer) : m_observer(observer)
{
    const std::vector<CallArguments> calls = submission.calls("makeMaze");
    chooseWayOfAsking(calls);
    learnLayout();
    learnCounting();
    findOwnSizes(calls);
    checkEndsAreKept();
}

void MazeMaker::chooseWayOfAsking(const std::vector<CallArguments>& calls)
{
    for (const LabMethod& method : m_observer.methods()) {
        if (method.name == "makeMaze" && method.parameters <= 4) {
            m_parameters = std::max(m_parameters, method.parameters);
        }
        m_choosesEnds = m_choosesEnds || (method.name == "<init>" && method.parameters >= 4);
    }
    if (!calls.empty()) {
        m_parameters = static_cast<int>(calls.back().size());
    }
    m_choosesEnds = m_choosesEnds || m_parameters >= 4;
    m_probeSize = smallProbe;
    m_order = orderOfParameters({}, m_parameters > 0 ? m_parameters : 4);
    for (const LabMethod& method : m_observer.methods()) {
        if (method.name == "makeMaze" && m_parameters > 0 && method.parameters == m_parameters) {
            m_order = orderOfParameters(method, m_parameters);
        }
    }
    if (m_parameters == 1) {
        m_asking = Asking::Square;
        const bool isSide = ask({7, 7}, {}, 0).cells.size() == Size{7, 7};
        m_asking = isSide ? Asking::Square : Asking::Level;
    } else if (m_parameters == 0) {
        m_asking = Asking::Typed;
        if (!chooseTyping()) {
            m_probeSize = largeProbe;
            m_probeSize = chooseTyping() ? largeProbe : smallProbe;
        }
    }
}

/// The size may be read by makeMaze() itself, or by main into fields.
bool MazeMaker::chooseTyping()
{
    for (const auto way : {RunRequest::Way::Call, RunRequest::Way::Main}) {
        for (const char* typing : {"{0}\n{1}\n", "{0} {1}\n", "{0},{1}\n", "{0}x{1}\n", "2\n"}) {
            m_way = m_observer.method("main") != nullptr ? way : RunRequest::Way::Call;
            m_typing = typing;
            const Observation seen = ask(m_probeSize, {}, 0);
            if (seen.cells.size() == transposedSize(m_probeSize) && m_typing.size() > 5) {
                std::swap(m_typing[1], m_typing[5]); // It asks for the columns first.
            }
            if (!seen.cells.empty() || m_observer.hasBeenEnded()) {
                return true;
            }
        }
    }
    m_way = RunRequest::Way::Call;
    m_typing = "{0}\n{1}\n";
    return false;
}

void MazeMaker::learnLayout()
{
    if (m_observer.hasBeenEnded()) {
        return;
    }
    const Size asked = m_asking == Asking::Level    ? levelSizes[1]
                       : m_asking == Asking::Square ? Size{7, 7}
                                                    : m_probeSize;
    const Observation seen = ask(asked, {1, 2}, 0);
    const Size got = seen.cells.size();
    const unsigned walls = Sides(Direction::South).with(Direction::East).bits();
    if (!seen.cells.empty() && (seen.flagsFound & walls) != walls) {
        throw NoLab("this is not the terminal lab as Clew knows it: its cells must have boolean "
                    "fields for the right and the bottom wall");
    }
    m_choosesEnds = m_choosesEnds || startRowIn(seen).value_or(0) > 0 ||
                    (startRowIn(seen) && endRowIn(seen).value_or(0) > 0);
    if (seen.cells.empty() || got == asked || got == Size{asked.rows + 2, asked.cols + 2} ||
        m_observer.hasBeenEnded()) {
        return;
    }
    if (got == transposedSize(asked)) {
        const std::int64_t asItLies = imperfectionOf(inMazeTerms(seen.cells));
        m_isTransposed = true;
        m_isTransposed = imperfectionOf(inMazeTerms(seen.cells)) < asItLies;
    }
    const bool isClose =
        std::abs(got.rows - asked.rows) <= 1 && std::abs(got.cols - asked.cols) <= 1;
    const bool isGiven = m_asking == Asking::Arguments || (m_asking == Asking::Typed && isClose);
    // One that raises a small size to its own least follows a larger one exactly.
    constexpr Size larger{12, 15};
    const Size next = isGiven && !m_isTransposed ? ask(larger, {1, 2}, 0).cells.size() : got;
    if (next != got && next != larger) {
        const LabMethod* constructor = m_observer.method("<init>");
        m_layoutFault = m_observer.blaming(
            constructor != nullptr ? constructor->statement : Statement(),
            {Fault::WrongSize, fmt::format("Asked for {} rows and {} columns, your program makes a "
                                           "maze of {}.",
                                           asked.rows, asked.cols, toString(got))});
    }
}

/// A lab may count its entrance and exit rows from 1. The cell that it marks first shows that.
void MazeMaker::learnCounting()
{
    bool fieldsFromOne = m_choosesEnds;
    bool argumentsFromOne = m_choosesEnds;
    const Size size = m_asking == Asking::Level ? levelSizes[1] : m_probeSize;
    for (int row = 1; row <= 4 && (fieldsFromOne || argumentsFromOne); ++row) {
        if (m_observer.hasBeenEnded()) {
            return;
        }
        const Rows rows{row, 2};
        const Observation seen =
            read(ask(size, rows, static_cast<std::uint32_t>(row)), size, rows).seen;
        const auto mark = std::ranges::find_if(seen.deeds, [&](const Deed& deed) {
            return deed.kind == Deed::Kind::Mark && deed.on &&
                   seen.cells.size().contains(deed.cell);
        });
        const int fromOne = mark == seen.deeds.end() ? -1 : mark->cell.row + 1;
        fieldsFromOne = fieldsFromOne && startRowIn(seen) == fromOne;
        argumentsFromOne = argumentsFromOne && row == fromOne;
    }
    m_firstInFields = fieldsFromOne ? 1 : 0;
    m_firstInArguments = argumentsFromOne ? 1 : 0;
}

void MazeMaker::findOwnSizes(const std::vector<CallArguments>& calls)
{
    constexpr std::size_t mostSizes = 3;
    constexpr std::int64_t mostCells = 40'000;
    if (m_asking == Asking::Level) {
        m_ownSizes.assign(levelSizes.begin(), levelSizes.end());
        return;
    }
    for (const CallArguments& written : calls) {
        CallArguments call = written;
        for (std::size_t place = 0; place < call.size() && call.size() == m_order.size(); ++place) {
            call[static_cast<std::size_t>(m_order[place])] = written[place];
        }
        const std::size_t forCols = call.size() > 1 ? 1 : 0;
        const Size size =
            call.empty() ? Size() : Size{call[0].value_or(0), call[forCols].value_or(0)};
        if (size.rows < 2 || size.cols < 2 || size.cells() > mostCells ||
            m_ownSizes.size() == mostSizes || std::ranges::count(m_ownSizes, size) > 0) {
            continue;
        }
        m_ownSizes.push_back(size);
        if (call.size() == 4 && call[2] && call[3]) {
            m_fixedEnds.push_back({*call[2] - m_firstInArguments, *call[3] - m_firstInArguments});
        }
    }
    if (m_fixedEnds.size() != m_ownSizes.size()) {
        m_fixedEnds.clear();
    }
    if (m_ownSizes.empty()) {
        m_ownSizes = usualSizes();
    }
}

/// The lab's, or others if the program sets limits of its own on what it is asked for.
std::vector<Size> MazeMaker::usualSizes()
{
    const auto taught = std::to_array<Size>({{5, 20}, {7, 5}});
    std::vector<Size> sizes;
    for (const Size size : {taught[0], taught[1], m_probeSize, transposedSize(m_probeSize)}) {
        if (sizes.size() < taught.size() && !m_observer.hasBeenEnded() &&
            !turnsDown(ask(size, {1, 2}, 0))) {
            sizes.push_back(size);
        }
    }
    return sizes.empty() ? std::vector(taught.begin(), taught.end()) : sizes;
}

/// A lab may choose other ends than it is given. One whose field stays 0 has failed to set it.
void MazeMaker::checkEndsAreKept()
{
    const auto isAsked = [&](int Rows::* row) {
        return m_parameters == 4 && (m_fixedEnds.empty() || m_fixedEnds.front().*row != 0);
    };
    bool losesStart = isAsked(&Rows::start);
    bool losesEnd = isAsked(&Rows::end);
    constexpr std::uint32_t tries = 8;
    for (std::uint32_t seed = 0; seed < tries && (losesStart || losesEnd); ++seed) {
        const Observation seen =
            m_observer.hasBeenEnded() ? Observation() : inMazeTerms(ask(m_probeSize, {2, 3}, seed));
        const bool isMade = !seen.cells.empty() && seen.end == Observation::End::Returned;
        losesStart = losesStart && isMade && startRowIn(seen) == 0;
        losesEnd = losesEnd && isMade && endRowIn(seen) == 0;
    }
    const LabMethod* constructor = m_observer.method("<init>");
    if ((losesStart || losesEnd) && !m_layoutFault && constructor != nullptr) {
        m_layoutFault = m_observer.blaming(
            constructor->statement,
            {Fault::Opening,
             fmt::format("Asked for the {} in row {}, your program leaves it in row 0.",
                         losesStart ? "entrance" : "exit", losesStart ? 2 : 3)});
    }
}

MazeMaker::Rows MazeMaker::rowsFor(Size size, std::uint32_t number, Ends ends) const
{
    if (ends == Ends::Any || m_fixedEnds.empty()) {
        Random random(number + 1);
        const auto rows = static_cast<std::uint32_t>(size.rows);
        const auto start = static_cast<int>(random.below(rows));
        return {start, static_cast<int>(random.below(rows))};
    }
    const auto place =
        static_cast<std::size_t>(std::ranges::find(m_ownSizes, size) - m_ownSizes.begin());
    const std::size_t own = place < m_ownSizes.size() ? place : 0;
    const auto fitted = [&](int row) {
        return row == m_ownSizes[own].rows - 1 ? size.rows - 1 : std::clamp(row, 0, size.rows - 1);
    };
    return {fitted(m_fixedEnds[own].start), fitted(m_fixedEnds[own].end)};
}

Observation MazeMaker::ask(Size size, Rows rows, std::uint32_t seed)
{
    rows = {rows.start + m_firstInArguments, rows.end + m_firstInArguments};
    const std::array asTaught = {size.rows, size.cols, rows.start, rows.end};
    std::vector<int> numbers(m_order.size());
    std::ranges::transform(m_order, numbers.begin(), [&](MazeNumber meaning) {
        return asTaught[static_cast<std::size_t>(meaning)];
    });
    if (m_asking == Asking::Level) {
        numbers[0] = 1 + static_cast<int>(std::ranges::find(levelSizes, size) - levelSizes.begin());
    }
    if (m_parameters > 0) { // Otherwise they are for the constructor, if makeMaze() is not static.
        numbers.resize(static_cast<std::size_t>(m_parameters));
    }
    const std::string typed = fmt::format(fmt::runtime(m_typing), size.rows, size.cols) +
                              fmt::format("{}\n{}\n1\n1\n", rows.start, rows.end);
    // A program that chooses its own size must not be cut short on a larger maze than was asked
    // for.
    const bool isSure = m_asking == Asking::Arguments;
    m_observer.start(seed, isSure ? size : Size{std::max(size.rows, 30), std::max(size.cols, 30)},
                     typed);
    if (m_observer.method("makeMaze") == nullptr) {
        return {Observation::End::Returned};
    }
    return m_observer.run({.way = m_way,
                           .method = "makeMaze",
                           .numbers = numbers,
                           .never = {"solveMaze", "printMaze"}});
}

std::optional<MazeMaker::Made> MazeMaker::make(Size size, std::uint32_t number, Ends ends)
{
    if (m_asking == Asking::Level && std::ranges::count(levelSizes, size) == 0) {
        return std::nullopt;
    }
    const Rows rows = rowsFor(size, number, ends);
    Observation seen = ask(size, rows, number);
    const bool refuses =
        seen.end == Observation::End::Starved || (seen.cells.empty() && !m_observer.hasBeenEnded());
    if (refuses && size != m_ownSizes.front()) {
        return std::nullopt;
    }
    return read(std::move(seen), size, rows);
}

MazeMaker::Made MazeMaker::construct(Size size, std::uint32_t number)
{
    const Rows rows = rowsFor(size, number, Ends::Own);
    m_observer.start(number, size, "");
    return read(m_observer.run({.way = RunRequest::Way::Construct,
                                .numbers = {size.rows, size.cols, rows.start + m_firstInFields,
                                            rows.end + m_firstInFields},
                                .never = {"solveMaze", "printMaze"}}),
                size, rows);
}

MazeMaker::Made MazeMaker::read(Observation seen, Size asked, Rows rows)
{
    m_array = seen.cells;
    m_border = m_array.size() == Size{asked.rows + 2, asked.cols + 2} ? 1 : 0;
    Made made{inMazeTerms(std::move(seen))};
    const Size size = made.seen.cells.empty() ? asked : made.seen.cells.size();
    if (m_choosesEnds) {
        const auto start = startRowIn(made.seen);
        const auto end = endRowIn(made.seen);
        rows = {start ? *start - m_firstInFields : rows.start,
                end ? *end - m_firstInFields : rows.end};
    } else {
        rows = {0, size.rows - 1};
    }
    for (const int row : {rows.start, rows.end}) {
        made.strayRow = row < 0 || row >= size.rows ? row : made.strayRow;
    }
    made.start = {std::clamp(rows.start, 0, size.rows - 1), 0};
    made.goal = {std::clamp(rows.end, 0, size.rows - 1), size.cols - 1};
    m_numbers = {size.rows, size.cols, rows.start + m_firstInFields, rows.end + m_firstInFields};
    return made;
}

Observation MazeMaker::call(const std::string& method, std::vector<int> numbers,
                            std::vector<std::string> never, const CellStates& cells)
{
    const LabMethod* called = m_observer.method(method);
    if (called == nullptr) {
        return {Observation::End::Returned};
    }
    const auto meanings = meaningsOfParameters(*called);
    for (std::size_t place = 0; place < meanings.size(); ++place) {
        if (const auto meaning = meanings[place]) {
            numbers.resize(std::max(numbers.size(), place));
            numbers.insert(numbers.begin() + static_cast<std::ptrdiff_t>(place),
                           m_numbers[static_cast<std::size_t>(*meaning)]);
        }
    }
    CellStates array = cells.empty() ? CellStates() : m_array;
    for (Cell cell; cell.row < cells.size().rows; ++cell.row) {
        for (cell.col = 0; cell.col < cells.size().cols; ++cell.col) {
            array.setMark(placeInArray(cell), cells.isMarked(cell));
            for (const Direction side : compass) {
                array.setWall(placeInArray(cell), side, cells.hasWall(cell, side));
            }
        }
    }
    return inMazeTerms(m_observer.run({.method = method,
                                       .numbers = std::move(numbers),
                                       .never = std::move(never),
                                       .cells = array}));
}

Cell MazeMaker::placeInArray(Cell cell) const
{
    return m_isTransposed ? Cell{cell.col + m_border, cell.row + m_border}
                          : Cell{cell.row + m_border, cell.col + m_border};
}

/// The lab's cells have only a right and a bottom wall, so each lends them to its neighbours.
CellStates MazeMaker::inMazeTerms(const CellStates& array) const
{
    const Size inner{array.size().rows - 2 * m_border, array.size().cols - 2 * m_border};
    if (inner.rows <= 0 || inner.cols <= 0) {
        return {};
    }
    CellStates cells(m_isTransposed ? transposedSize(inner) : inner);
    for (Cell cell; cell.row < cells.size().rows; ++cell.row) {
        for (cell.col = 0; cell.col < cells.size().cols; ++cell.col) {
            cells.setMark(cell, array.isMarked(placeInArray(cell)));
            for (const Direction side : {Direction::South, Direction::East}) {
                const bool wall = array.hasWall(placeInArray(cell), side);
                cells.setWall(cell, side, wall);
                if (cells.size().contains(neighbour(cell, side))) {
                    cells.setWall(neighbour(cell, side), opposite(side), wall);
                }
            }
        }
    }
    return cells;
}

Observation MazeMaker::inMazeTerms(Observation seen) const
{
    seen.cells = inMazeTerms(seen.cells);
    if (seen.drawn) {
        seen.drawn = inMazeTerms(*seen.drawn);
    }
    for (Deed& deed : seen.deeds) {
        if (!deed.usesContainer() || deed.item == Deed::Item::Cell) {
            const Cell inner{deed.cell.row - m_border, deed.cell.col - m_border};
            deed.cell = m_isTransposed ? Cell{inner.col, inner.row} : inner;
        }
    }
    return seen;
}

} // namespace clew
