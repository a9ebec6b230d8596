#include "check/lab/MazeMaker.h"

#include "check/lab/CheckLab.h"
#include "maze/Random.h"
#include "maze/Statistics.h"
#include "text/Text.h"

#include <fmt/core.h>

#include <algorithm>

namespace clew {
namespace {

constexpr Size probeSize{5, 7};
constexpr auto levelSizes = std::to_array<Size>({{5, 5}, {5, 20}, {20, 20}});

Size transposedSize(Size size)
{
    return {size.cols, size.rows};
}

std::optional<int> rowFieldIn(const Observation& seen,
                              std::initializer_list<std::string_view> starts)
{
    for (const bool exactly : {true, false}) {
        for (const auto& [field, value] : seen.numbers) {
            const std::string name = lowered(field);
            for (const std::string_view start : starts) {
                if (exactly ? name == std::string(start) + "row"
                            : name.starts_with(start) && name.find("col") == name.npos) {
                    return value;
                }
            }
        }
    }
    return std::nullopt;
}

std::optional<int> startRowIn(const Observation& seen)
{
    return rowFieldIn(seen, {"start", "entr", "begin", "rowstart", "srow"});
}

std::optional<int> endRowIn(const Observation& seen)
{
    return rowFieldIn(seen, {"end", "exit", "finish", "rowend", "erow"});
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
    if (m_parameters == 1) {
        m_asking = Asking::Square;
        const bool isSide = ask({7, 7}, {}, 0).cells.size() == Size{7, 7};
        m_asking = isSide ? Asking::Square : Asking::Level;
    } else if (m_parameters == 0) {
        m_asking = Asking::Typed;
        chooseTyping();
    }
}

/// The size may be read by makeMaze() itself, or by main into fields.
void MazeMaker::chooseTyping()
{
    for (const auto way : {RunRequest::Way::Call, RunRequest::Way::Main}) {
        for (const char* typing : {"{0}\n{1}\n", "{0} {1}\n", "{0},{1}\n", "{0}x{1}\n", "2\n"}) {
            m_way = m_observer.method("main") != nullptr ? way : RunRequest::Way::Call;
            m_typing = typing;
            const Observation seen = ask(probeSize, {}, 0);
            if (seen.cells.size() == transposedSize(probeSize) && m_typing.size() > 5) {
                std::swap(m_typing[1], m_typing[5]); // It asks for the columns first.
            }
            if (!seen.cells.empty() || m_observer.hasBeenEnded()) {
                return;
            }
        }
    }
    m_way = RunRequest::Way::Call;
    m_typing = "{0}\n{1}\n";
}

void MazeMaker::learnLayout()
{
    if (m_observer.hasBeenEnded()) {
        return;
    }
    const Size asked = m_asking == Asking::Level    ? levelSizes[1]
                       : m_asking == Asking::Square ? Size{7, 7}
                                                    : probeSize;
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
        m_sizeFault = m_observer.blaming(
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
    const Size size = m_asking == Asking::Level ? levelSizes[1] : probeSize;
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
    for (const CallArguments& call : calls) {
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
        m_ownSizes = {{5, 20}, {7, 5}};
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
    std::vector<int> numbers = {size.rows, size.cols, rows.start, rows.end};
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
    return made;
}

Observation MazeMaker::call(const std::string& method, std::vector<int> numbers,
                            std::vector<std::string> never, const CellStates& cells)
{
    if (m_observer.method(method) == nullptr) {
        return {Observation::End::Returned};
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
