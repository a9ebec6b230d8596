// How makeMaze() and the other methods are called. Learning.cpp finds that out.

#include "check/labs/terminal/MazeMaker.h"

#include "check/labs/terminal/MazeNumbers.h"
#include "maze/Random.h"

#include <fmt/core.h>

#include <algorithm>

namespace clew {

MazeMaker::Rows MazeMaker::rowsFor(Size size, std::uint32_t number, Ends ends) const
{
    if (ends != Ends::Own || m_fixedEnds.empty()) {
        Random random(number + 1);
        const auto rows = static_cast<std::uint32_t>(size.rows);
        const auto start = static_cast<int>(random.below(rows));
        return {start, ends == Ends::Level ? start : static_cast<int>(random.below(rows))};
    }
    const auto place =
        static_cast<std::size_t>(std::ranges::find(m_ownSizes, size) - m_ownSizes.begin());
    const std::size_t own = place < m_ownSizes.size() ? place : 0;
    const auto fitted = [&](int row) {
        return row == m_ownSizes[own].rows - 1 ? size.rows - 1 : std::clamp(row, 0, size.rows - 1);
    };
    return {fitted(m_fixedEnds[own].start), fitted(m_fixedEnds[own].end)};
}

Recording MazeMaker::ask(Size size, Rows rows, std::uint32_t seed)
{
    const std::array numbers = {size.rows, size.cols, rows.start + m_firstInArguments,
                                rows.end + m_firstInArguments};
    RunRequest request = m_request;
    request.method = m_names.make;
    request.never = {m_names.solve, m_names.print};
    request.mayWaitForEnter = false;
    std::string typed = fmt::format("{}{}{}\n", m_typing.isColsFirst ? size.cols : size.rows,
                                    m_typing.between, m_typing.isColsFirst ? size.rows : size.cols);
    request.arguments.resize(m_parameters.size());
    const auto meanings = meaningsOf(m_parameters);
    for (std::size_t place = 0; place < meanings.size(); ++place) {
        if (const auto meaning = meanings[place]) {
            request.arguments[place] = std::to_string(numbers[static_cast<std::size_t>(*meaning)]);
        }
    }
    if (const auto choice = std::ranges::find(m_choices, size, &Choice::size);
        choice != m_choices.end()) {
        typed = choice->word + '\n';
        if (!m_parameters.empty()) {
            request.arguments.front() = choice->word;
        }
    }
    if (m_parameters.empty()) { // They are for the constructor, if makeMaze() is not static.
        std::ranges::transform(numbers, std::back_inserter(request.arguments),
                               [](int one) { return std::to_string(one); });
    }
    // A program that chooses its own size must not be cut short on a larger maze than was asked
    // for.
    const bool isSure = m_asking == Asking::Arguments;
    m_jvm.start(seed, isSure ? size : Size{std::max(size.rows, 30), std::max(size.cols, 30)},
                typed + fmt::format("{}\n{}\n1\n1\n", numbers[2], numbers[3]));
    return m_program.method(m_names.make) == nullptr ? Recording{.sources = m_program.sources}
                                                     : m_jvm.run(request);
}

std::optional<MazeMaker::Made> MazeMaker::make(Size size, std::uint32_t number, Ends ends,
                                               std::optional<std::uint32_t> seed)
{
    if (m_asking == Asking::Choices && std::ranges::count(m_choices, size, &Choice::size) == 0) {
        return std::nullopt;
    }
    const Rows rows = rowsFor(size, number, ends);
    Recording seen = ask(size, rows, seed.value_or(number));
    const bool refuses =
        seen.end == Recording::End::OutOfInput || (seen.cells.empty() && !m_jvm.hasBeenEnded());
    if (refuses && size != m_ownSizes.front()) {
        return std::nullopt;
    }
    Made made = read(std::move(seen), size, rows);
    if (m_followsSizeWrongly && made.seen.cells.size() != size) {
        made.layoutFault = m_program.blaming(
            "<init>",
            {Fault::WrongSize,
             fmt::format("Asked for {} rows and {} columns, your program makes a maze of {}.",
                         size.rows, size.cols, toString(made.seen.cells.size()))});
    } else if (const Rows got{made.start.row, made.goal.row}; m_losesEnds && got != rows) {
        made.layoutFault = m_program.blaming(
            "<init>",
            {Fault::Opening, fmt::format("Asked for the entrance in row {} and the exit in row {}, "
                                         "your program puts them in rows {} and {}.",
                                         rows.start, rows.end, got.start, got.end)});
    }
    return made;
}

MazeMaker::Made MazeMaker::construct(Size size, std::uint32_t number)
{
    const Rows rows = rowsFor(size, number, Ends::Own);
    RunRequest request{.way = RunRequest::Way::Construct, .never = {m_names.solve, m_names.print}};
    for (const int one :
         {size.rows, size.cols, rows.start + m_rowFields.first, rows.end + m_rowFields.first}) {
        request.arguments.push_back(std::to_string(one));
    }
    m_jvm.start(number, size, "");
    return read(m_jvm.run(request), size, rows);
}

MazeMaker::Made MazeMaker::read(Recording seen, Size asked, Rows rows)
{
    m_array = seen.cells;
    m_layout.border = m_array.size() == Size{asked.rows + 2, asked.cols + 2} ? 1 : 0;
    Made made{m_layout.inMaze(std::move(seen))};
    const Size size = made.seen.cells.empty() ? asked : made.seen.cells.size();
    const auto rowIn = [&](const std::string& field, int ifLost, int corner) {
        const auto found = made.seen.numbers.find(field);
        return field.empty()                      ? corner
               : found == made.seen.numbers.end() ? ifLost
                                                  : found->second - m_rowFields.first;
    };
    rows = {rowIn(m_rowFields.start, rows.start, 0),
            rowIn(m_rowFields.end, rows.end, size.rows - 1)};
    for (const int row : {rows.start, rows.end}) {
        made.rowOutside = row < 0 || row >= size.rows ? row : made.rowOutside;
    }
    made.start = {std::clamp(rows.start, 0, size.rows - 1), 0};
    made.goal = {std::clamp(rows.end, 0, size.rows - 1), size.cols - 1};
    m_numbers = {size.rows, size.cols, rows.start + m_rowFields.first,
                 rows.end + m_rowFields.first};
    return made;
}

Recording MazeMaker::print(Stars stars, const CellStates& cells)
{
    return call(m_names.print, stars == Stars::With, {m_names.solve}, cells);
}

Recording MazeMaker::solve(Printing printing, const CellStates& cells)
{
    return call(m_names.solve, true, {printing == Printing::Skipped ? m_names.print : ""}, cells);
}

Recording MazeMaker::call(const std::string& method, bool flag, std::vector<std::string> never,
                          const CellStates& cells)
{
    const JavaProgram::Method* called = m_program.method(method);
    if (called == nullptr) {
        return {.sources = m_program.sources};
    }
    RunRequest request{.method = method, .never = std::move(never), .printer = m_names.print};
    for (const JavaProgram::Parameter& parameter : called->parameters) {
        if (const auto meaning = meaningOf(parameter)) {
            request.arguments.push_back(
                std::to_string(m_numbers[static_cast<std::size_t>(*meaning)]));
        } else if (parameter.type == "int" || parameter.type == "boolean") {
            request.arguments.emplace_back(parameter.type == "boolean" && flag ? "1" : "0");
        }
    }
    request.cells = cells.empty() ? cells : m_layout.inArray(cells, m_array);
    return m_layout.inMaze(m_jvm.run(request));
}

} // namespace clew
