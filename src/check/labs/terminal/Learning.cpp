// What the MazeMaker learns by watching the program, before any part is judged.

#include "check/judge/Printout.h"
#include "check/labs/terminal/JudgedDrawing.h"
#include "check/labs/terminal/MazeMaker.h"
#include "check/labs/terminal/MazeNumbers.h"
#include "check/run/java/Fields.h"
#include "maze/Statistics.h"
#include "text/Text.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace clew {
namespace {

using Calls = std::vector<Recording::Call>;

Size transposedSize(Size size)
{
    return {size.cols, size.rows};
}

/// The program asked again, or gave up without an exception.
bool refusesSize(const Recording& seen)
{
    return seen.end == Recording::End::OutOfInput ||
           (seen.end == Recording::End::Returned && seen.cells.empty());
}

/// It is 0 for a perfect maze.
std::int64_t imperfectionOf(const CellStates& cells)
{
    if (cells.empty()) {
        return 1;
    }
    const Statistics statistics = statisticsOf(cells.maze({0, 0}, {0, 0}));
    return statistics.regions - 1 + statistics.loops;
}

Calls callsOf(const std::string& method, Calls calls)
{
    std::erase_if(calls, [&](const Recording::Call& call) { return call.method != method; });
    return calls;
}

using Row = std::optional<int>;

Row rowOfFirstMark(const Recording& seen)
{
    const auto mark = std::ranges::find_if(seen.events, [&](const Recording::Event& event) {
        return event.kind == Recording::Event::Kind::Mark && event.on && event.cell.col == 0;
    });
    return mark == seen.events.end() ? Row() : mark->cell.row;
}

Row rowOfLastMark(const Recording& seen)
{
    const auto mark =
        std::find_if(seen.events.rbegin(), seen.events.rend(), [&](const Recording::Event& event) {
            return event.kind == Recording::Event::Kind::Mark && event.on &&
                   event.cell.col == seen.cells.size().cols - 1;
        });
    return mark == seen.events.rend() ? Row() : mark->cell.row;
}

/// The one row for which this holds.
Row onlyRow(int rows, const std::function<bool(int)>& holds)
{
    Row found;
    for (int row = 0; row < rows; ++row) {
        if (holds(row) && std::exchange(found, row)) {
            return {};
        }
    }
    return found;
}

Row agreedBy(Row one, Row two, Row three)
{
    return one && (one == two || one == three) ? one : two == three ? two : Row();
}

/// One maze, and the rows of its ends on which two of the program's three parts agree.
struct EndsSeen {
    std::map<std::string, int> numbers;
    int lastRow = 0;
    Row start;
    Row end;
    Row firstCarved;
};

} // namespace

MazeMaker::MazeMaker(Jvm& jvm, const JavaProgram& program) : m_jvm(jvm), m_program(program)
{
    const int right = program.flagNamed({"getRight", "right"});
    const int bottom = program.flagNamed({"getBottom", "bottom"});
    const int mark = program.flagNamed({"getVisited", "visited"});
    // Until the walls are known, any field that is cleared may be one.
    jvm.watchFlags(std::min(right, bottom) < 0 ? Jvm::FlagPlaces{0, 1, 2, 3, -1}
                                               : Jvm::FlagPlaces{-1, bottom, right, -1, mark});

    const std::string wanted = program.method(m_names.make) != nullptr ? m_names.make : "<init>";
    const Recording survey = surveyMain(jvm, program, wanted, m_request, 0, "5\n20\n1\n2\n");
    findNames(survey);
    // What is typed, or chosen at random, differs in a second run.
    RunRequest quick{.never = {m_names.solve, m_names.print}};
    const Calls again =
        callsOf(m_names.make, surveyMain(jvm, program, wanted, quick, 1, "7\n11\n3\n4\n").calls);
    const Calls calls = callsOf(m_names.make, survey.calls);

    chooseWayOfAsking(calls);
    if (std::min({right, bottom, mark}) < 0) {
        findWallsByUse(mark);
    }
    learnLayout();
    learnEnds();
    learnShift();
    findOwnSizes(calls, again);
}

void MazeMaker::findNames(const Recording& survey)
{
    const auto settle = [&](std::string& name,
                            const std::function<bool(const Recording::Call&)>& fits) {
        const JavaProgram::Method* named = m_program.method(name);
        const std::vector<std::string> called = outermostCalls(survey, fits);
        const bool isOwn =
            named != nullptr && (named->repeats || !callsOf(name, survey.calls).empty());
        name = isOwn || called.empty() ? name : called.front();
    };
    settle(m_names.make, [](const Recording::Call& call) {
        return call.wallsOpened > 2 && call.linesPrinted < 5;
    });
    settle(m_names.solve, [&](const Recording::Call& call) {
        return call.wallsOpened <= 2 && call.moves > 4 && call.method != m_names.print &&
               call.method != m_names.make && !callsOf(m_names.make, survey.calls).empty() &&
               call.depth <= callsOf(m_names.make, survey.calls).front().depth;
    });
    settle(m_names.print,
           [](const Recording::Call& call) { return call.moves == 0 && call.linesPrinted >= 5; });

    const auto solved = std::ranges::find(survey.calls, m_names.solve, &Recording::Call::method);
    const JavaProgram::Method* printer = m_program.method(m_names.print);
    // A main that waits at a menu, or never solves, cannot be followed that far.
    m_mainPrints = solved != survey.calls.end() && survey.end == Recording::End::Returned
                       ? !callsOf(m_names.print, {solved, survey.calls.end()}).empty()
                       : printer != nullptr && printer->isCalled && !m_program.mains.empty();
}

void MazeMaker::chooseWayOfAsking(const Calls& calls)
{
    const std::string main = std::exchange(m_request, {}).main;
    const JavaProgram::Method* chosen = nullptr;
    for (const JavaProgram::Method& method : m_program.methods) {
        const auto rank = [&](const JavaProgram::Method& one) {
            const std::size_t count = one.parameters.size();
            return std::pair(!calls.empty() && count == calls.back().arguments.size(),
                             count <= 4 ? count : 0);
        };
        chosen = method.name == m_names.make && (chosen == nullptr || rank(method) > rank(*chosen))
                     ? &method
                     : chosen;
    }
    if (chosen == nullptr) {
        return;
    }
    m_parameters = chosen->parameters;
    m_request.arguments = calls.empty() ? std::vector<std::string>() : calls.back().arguments;
    const auto ints = std::ranges::count(m_parameters, "int", &JavaProgram::Parameter::type);
    if (ints == 1 && ask({7, 7}, {}, 0).cells.size() == Size{7, 7}) {
        m_probeSize = {7, 7};
        return;
    }
    if (ints > 1) {
        return;
    }
    m_asking = Asking::Typed;
    m_request.main = main.empty() && !m_program.mains.empty() ? m_program.mains.front() : main;
    if (m_parameters.empty() && chooseTyping()) {
        return;
    }
    std::vector<std::string> words = {"1", "2", "3"};
    words.insert(words.end(), m_program.answers.begin(), m_program.answers.end());
    for (const Recording::Call& call : calls) {
        words.insert(words.begin(), call.arguments.begin(),
                     call.arguments.begin() + (call.arguments.empty() ? 0 : 1));
    }
    findChoices(std::move(words));
}

/// The size may be read by makeMaze() itself, or by main into fields. Says whether the maze then
/// follows what is typed.
bool MazeMaker::chooseTyping()
{
    constexpr Size large{10, 12}; // For a program that refuses small mazes.
    const Size small = m_probeSize;
    for (const Size size : {small, large}) {
        for (const auto way : {RunRequest::Way::Call, RunRequest::Way::Main}) {
            m_request.way = m_request.main.empty() ? RunRequest::Way::Call : way;
            for (const char* between : {"\n", " ", ",", "x"}) {
                m_typing = {between};
                const Size got = ask(size, {}, 0).cells.size();
                const auto isClose = [&](Size asked) {
                    return std::abs(got.rows - asked.rows) <= 1 &&
                           std::abs(got.cols - asked.cols) <= 1;
                };
                m_typing.isColsFirst = got == transposedSize(size);
                if (isClose(size) || m_typing.isColsFirst ||
                    got == Size{size.rows + 2, size.cols + 2} || m_jvm.hasBeenEnded()) {
                    m_probeSize = size;
                    return true;
                }
            }
        }
    }
    m_request.way = RunRequest::Way::Call;
    m_typing = {};
    return false;
}

/// Each word that gives a maze of a new size is a choice.
void MazeMaker::findChoices(std::vector<std::string> words)
{
    constexpr std::size_t mostWords = 24;
    constexpr std::size_t mostChoices = 3;
    words.resize(std::min(words.size(), mostWords));
    std::vector<Choice> found;
    bool wantsInput = true;
    for (const auto way : {RunRequest::Way::Call, RunRequest::Way::Main}) {
        if (way == RunRequest::Way::Main &&
            (!found.empty() || m_request.main.empty() || !m_parameters.empty())) {
            break;
        }
        m_request.way = way;
        for (const std::string& word : words) {
            m_choices = {{word, m_probeSize}};
            const Recording seen = m_jvm.hasBeenEnded() ? Recording() : ask(m_probeSize, {}, 0);
            const Size size = seen.cells.size();
            if (!seen.cells.empty() && found.size() < mostChoices &&
                std::ranges::count(found, size, &Choice::size) == 0) {
                found.push_back({word, size});
            }
            wantsInput = wantsInput && (seen.end == Recording::End::OutOfInput ||
                                        seen.detail.find("InputMismatch") != std::string::npos ||
                                        seen.detail.find("NumberFormat") != std::string::npos);
        }
    }
    m_choices = std::move(found);
    if (!m_choices.empty()) {
        m_asking = Asking::Choices;
        m_probeSize = m_choices.front().size;
    } else if (wantsInput) {
        throw NeedsReview(
            fmt::format("{}() asks for input, and Clew does not know what to type. It tried rows "
                        "and columns, a level, and the words in the program.",
                        m_names.make));
    } else {
        m_request.way = RunRequest::Way::Call;
    }
}

/// The walls are the two fields that make the program's own maze perfect, and the mark is another
/// that it sets.
void MazeMaker::findWallsByUse(int mark)
{
    const int flags = std::min(static_cast<int>(m_program.flags.size()), 10);
    int right = m_program.flagNamed({"getRight", "right"});
    int bottom = m_program.flagNamed({"getBottom", "bottom"});
    for (int pair = 0; pair < flags * flags && std::min(right, bottom) < 0; ++pair) {
        m_jvm.watchFlags({-1, pair / flags, pair % flags, -1, -1});
        if (imperfectionOf(read(ask(m_probeSize, {1, 2}, 0), m_probeSize, {}).seen.cells) == 0) {
            bottom = pair / flags;
            right = pair % flags;
        }
    }
    if (std::min(right, bottom) < 0) {
        throw NeedsReview("Clew cannot tell which fields of a cell are its walls. The course calls "
                          "them right and bottom.");
    }
    for (int flag = 0; flag < flags && mark < 0; ++flag) {
        m_jvm.watchFlags({-1, bottom, right, -1, flag});
        mark = flag != right && flag != bottom && rowOfFirstMark(ask(m_probeSize, {1, 2}, 0)) ? flag
                                                                                              : -1;
    }
    m_jvm.watchFlags({-1, bottom, right, -1, mark});
}

void MazeMaker::learnLayout()
{
    const Size asked = m_probeSize;
    const CellStates array = m_jvm.hasBeenEnded() ? CellStates() : ask(asked, {1, 2}, 0).cells;
    const Size got = array.size();
    if (array.empty() || got == asked || got == Size{asked.rows + 2, asked.cols + 2} ||
        m_jvm.hasBeenEnded()) {
        return;
    }
    m_layout.isTransposed = got == transposedSize(asked) &&
                            imperfectionOf(ArrayLayout{.isTransposed = true}.inMaze(array)) <
                                imperfectionOf(ArrayLayout().inMaze(array));
    // A program with a minimum size makes a small maze larger, but gets a large size right.
    constexpr Size larger{12, 15};
    const Size next = m_asking != Asking::Choices && !m_layout.isTransposed
                          ? ask(larger, {1, 2}, 0).cells.size()
                          : got;
    m_followsSizeWrongly = next != got && next != larger;
}

/// "right" means the left wall if the generator and the drawing both use it so.
void MazeMaker::learnShift()
{
    constexpr std::uint32_t tries = 3;
    for (std::uint32_t seed = 0; seed < tries && !m_jvm.hasBeenEnded(); ++seed) {
        if (const CellStates cells =
                read(ask(m_probeSize, {1, 2}, seed), m_probeSize, {}).seen.cells;
            cells.empty() || imperfectionOf(cells) == 0) {
            return;
        }
        ArrayLayout other = m_layout;
        for (const Sides sides : {Sides(Direction::East), Sides(Direction::South),
                                  Sides(Direction::East).with(Direction::South)}) {
            other.shifted = sides;
            const CellStates cells = other.inMaze(m_array);
            const auto drawing = imperfectionOf(cells) == 0
                                     ? drawingIn(textOf(print(Stars::Without)), cells.size())
                                     : std::nullopt;
            if (drawing && CellStates(drawing->maze).maze({}, {}) == cells.maze({}, {})) {
                m_layout = other;
                return;
            }
        }
    }
}

/// Finds where the ends are. In order, it tries the fields that the hand-out names, the fields that
/// the program is seen to use, the constructor's arguments, and the corners.
void MazeMaker::learnEnds()
{
    // Each is a row of the test maze, whether rows count from 0 or from 1.
    constexpr auto asked = std::to_array<Rows>({{1, 3}, {2, 4}, {3, 1}, {4, 2}});
    std::vector<EndsSeen> mazes;
    for (const Rows rows : asked) {
        // In two sizes, so that the number of rows is not taken for the last row.
        const bool mayVary = m_asking != Asking::Choices && m_probeSize.rows != m_probeSize.cols;
        const Size probe{m_probeSize.rows + (mayVary ? rows.start % 2 : 0), m_probeSize.cols};
        const Recording made =
            m_jvm.hasBeenEnded()
                ? Recording()
                : read(ask(probe, rows, static_cast<std::uint32_t>(rows.start)), probe, rows).seen;
        if (made.cells.empty()) {
            break;
        }
        const Size size = made.cells.size();
        const auto drawing = drawingIn(textOf(print(Stars::Without)), size);
        const auto gapOn = [&](Direction side, int col) {
            return onlyRow(size.rows, [&](int row) {
                return drawing && drawing->maze.isOpen({row, col}, side);
            });
        };
        const Recording solved = solve(Printing::Skipped);
        const Row opened = onlyRow(size.rows, [&](int row) {
            return !made.cells.hasWall({row, size.cols - 1}, Direction::East);
        });
        mazes.push_back(
            {made.numbers, size.rows - 1,
             agreedBy(rowOfFirstMark(made), gapOn(Direction::West, 0), rowOfFirstMark(solved)),
             agreedBy(opened, gapOn(Direction::East, size.cols - 1), rowOfLastMark(solved)),
             rowOfFirstMark(made)});
    }
    // A lab whose makeMaze() gives nothing is tried on what its constructor makes.
    const std::map<std::string, int> numbers =
        mazes.empty() ? construct(m_probeSize, 0).seen.numbers : mazes.front().numbers;
    const auto always = [&](const std::function<bool(const EndsSeen&, Rows)>& holds) {
        return std::ranges::equal(mazes, asked, holds);
    };
    const auto valueIn = [](const EndsSeen& maze, const std::string& field) {
        return maze.numbers.contains(field) ? Row(maze.numbers.at(field)) : Row();
    };
    const auto given = [&](MazeNumber wanted) {
        for (const JavaProgram::Method& method : m_program.methods) {
            const auto meanings = meaningsOf(method.parameters);
            const std::string key =
                fmt::format("<{}>", std::ranges::find(meanings, wanted) - meanings.begin());
            if (method.name == "<init>" && std::ranges::count(meanings, wanted) > 0 &&
                numbers.contains(key)) {
                return key;
            }
        }
        return std::string();
    };
    const auto fieldFor = [&](std::string_view taught, Row EndsSeen::* row, MazeNumber meaning,
                              int first) {
        const bool isCorner = always([&](const EndsSeen& maze, Rows /*rows*/) {
            return maze.*row == (meaning == MazeNumber::StartRow ? 0 : maze.lastRow);
        });
        std::string used;
        for (const auto& number : numbers) {
            const std::string& field = number.first;
            if (lowered(field) == taught) {
                return field;
            }
            const bool follows = always([&](const EndsSeen& maze, Rows /*rows*/) {
                return maze.*row && valueIn(maze, field) == *(maze.*row) + first;
            });
            used = follows && (!isCorner || !given(meaning).empty()) &&
                           (used.empty() || field == given(meaning))
                       ? field
                       : used;
        }
        return used.empty() ? given(meaning) : used;
    };
    // Rows count from 0, unless the start shows that they count from 1.
    for (const int first : {0, 1, 0}) {
        m_rowFields = {fieldFor("startrow", &EndsSeen::start, MazeNumber::StartRow, first),
                       fieldFor("endrow", &EndsSeen::end, MazeNumber::EndRow, first), first};
        if (always([&](const EndsSeen& maze, Rows /*rows*/) {
                const Row start = maze.start ? maze.start : maze.firstCarved;
                return start && valueIn(maze, m_rowFields.start) == *start + first;
            })) {
            break;
        }
    }

    const auto rowsOf = [&](const EndsSeen& maze) {
        return Rows{valueIn(maze, m_rowFields.start).value_or(-1) - m_rowFields.first,
                    valueIn(maze, m_rowFields.end).value_or(-1) - m_rowFields.first};
    };
    m_firstInArguments = always([&](const EndsSeen& maze, Rows rows) {
        return rowsOf(maze).start == rows.start - 1;
    })
                             ? 1
                             : 0;
    // A lab may choose other ends than it is given. But an end that is always in row 0 was lost.
    const auto meanings = meaningsOf(m_parameters);
    m_losesEnds =
        std::ranges::count(meanings, MazeNumber::EndRow) > 0 &&
        (always([&](const EndsSeen& maze, Rows /*rows*/) { return rowsOf(maze).start == 0; }) ||
         always([&](const EndsSeen& maze, Rows /*rows*/) { return rowsOf(maze).end == 0; }) ||
         always([&](const EndsSeen& maze, Rows rows) {
             return rowsOf(maze) == Rows{rows.end, rows.start};
         }));
    const bool movesStart =
        always([](const EndsSeen& maze, Rows /*rows*/) { return maze.start.has_value(); }) &&
        std::ranges::any_of(
            mazes, [&](const EndsSeen& maze) { return maze.start != mazes.front().start; });
    if (movesStart && m_rowFields.start.empty()) {
        throw NeedsReview("The entrance moves from one maze to the next, but Clew cannot find the "
                          "field that holds its row. The course calls it startRow.");
    }
}

void MazeMaker::findOwnSizes(const Calls& calls, const Calls& again)
{
    constexpr std::size_t mostSizes = 3;
    constexpr std::int64_t mostCells = 40'000;
    std::ranges::transform(m_choices, std::back_inserter(m_ownSizes), &Choice::size);
    const auto meanings = meaningsOf(m_parameters);
    for (std::size_t at = 0;
         at < std::min(calls.size(), again.size()) && m_asking == Asking::Arguments; ++at) {
        std::array<Row, 4> fixed;
        const std::vector<std::string>& arguments = calls[at].arguments;
        for (std::size_t place = 0;
             place < meanings.size() && arguments.size() == meanings.size() &&
             again[at].arguments.size() == meanings.size();
             ++place) {
            if (meanings[place] && arguments[place] == again[at].arguments[place]) {
                fixed[static_cast<std::size_t>(*meanings[place])] = numberIn(arguments[place]);
            }
        }
        const auto [rows, cols, start, end] = fixed;
        const Size size{rows.value_or(0),
                        (m_probeSize.rows == m_probeSize.cols ? rows : cols).value_or(0)};
        if (size.rows < 2 || size.cols < 2 || size.cells() > mostCells ||
            m_ownSizes.size() == mostSizes || std::ranges::count(m_ownSizes, size) > 0) {
            continue;
        }
        m_ownSizes.push_back(size);
        if (start && end) {
            m_fixedEnds.push_back({*start - m_firstInArguments, *end - m_firstInArguments});
        }
    }
    // Lost or swapped ends must be found, even if the ends that main asks for would hide them.
    if (m_fixedEnds.size() != m_ownSizes.size() || m_losesEnds) {
        m_fixedEnds.clear();
    }
    if (!m_ownSizes.empty()) {
        return;
    }
    // Use the hand-out's sizes, or others if the program refuses those.
    constexpr auto taught = std::to_array<Size>({{5, 20}, {7, 5}});
    for (const Size size : {taught[0], taught[1], m_probeSize, transposedSize(m_probeSize)}) {
        if (m_ownSizes.size() < taught.size() && !m_jvm.hasBeenEnded() &&
            !refusesSize(ask(size, {1, 2}, 0))) {
            m_ownSizes.push_back(size);
        }
    }
    m_ownSizes = m_ownSizes.empty() ? std::vector(taught.begin(), taught.end()) : m_ownSizes;
}

} // namespace clew
