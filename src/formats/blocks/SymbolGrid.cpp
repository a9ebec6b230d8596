#include "formats/blocks/SymbolGrid.h"

#include <algorithm>

namespace clew {

SymbolGrid::SymbolGrid()
{
    m_asciiCodes.fill(unseen);
}

std::uint8_t SymbolGrid::codeOf(char32_t symbol)
{
    const auto code = static_cast<std::uint8_t>(std::min(m_symbols.find(symbol), m_symbols.size()));
    if (code == m_symbols.size() && code != unseen) {
        m_symbols += symbol;
    }
    if (symbol < m_asciiCodes.size()) {
        m_asciiCodes[symbol] = code;
    }
    return code;
}

void SymbolGrid::addRow(TextView cells, int line, const Source& source)
{
    const TextView shown = trimmed(cells);
    const int begin = shown.empty() ? 0 : static_cast<int>(shown.data() - cells.data());
    Row row{std::vector<std::uint8_t>(shown.size()),
            {begin, begin + static_cast<int>(shown.size()), static_cast<int>(cells.size()), line}};
    std::uint8_t* codes = row.codes.data();
    for (const char32_t symbol : shown) {
        const auto code = symbol < m_asciiCodes.size() && m_asciiCodes[symbol] != unseen
                              ? m_asciiCodes[symbol]
                              : codeOf(symbol);
        if (code == unseen) {
            source.failAt(line, "there are far more kinds of symbol than a maze needs");
        }
        *codes++ = code;
        ++m_counts[code];
    }
    m_cols = std::max(m_cols, row.extent.end);
    m_widest = std::max(m_widest, static_cast<int>(shown.size()));
    m_rows.push_back(std::move(row));
}

Text SymbolGrid::ranking() const
{
    Text ranked = m_symbols.substr(1);
    std::ranges::sort(ranked, {}, [this](char32_t symbol) {
        return std::pair(-count(symbol), m_symbols.find(symbol));
    });
    return ranked;
}

std::int64_t SymbolGrid::count(char32_t symbol) const
{
    const std::size_t code = m_symbols.find(symbol);
    return code == Text::npos ? 0 : m_counts[code];
}

int SymbolGrid::indent() const
{
    int least = m_cols;
    for (const Row& row : m_rows) {
        least = row.extent.blank() ? least : std::min(least, row.extent.begin);
    }
    return least;
}

void SymbolGrid::crop(int left, int right)
{
    for (Row& row : m_rows) {
        row.extent.begin -= left;
        row.extent.end -= left;
        row.extent.length -= left;
    }
    m_cols = right - left;
}

void SymbolGrid::alignRowsLeft()
{
    m_cols = 0;
    for (Row& row : m_rows) {
        const auto length = static_cast<int>(row.codes.size());
        row.extent = {0, length, length, row.extent.line};
        m_cols = std::max(m_cols, length);
    }
}

void SymbolGrid::dropBlankRows(int shorterThan)
{
    std::erase_if(m_rows, [&](const Row& row) {
        return row.extent.blank() && row.extent.length < shorterThan;
    });
}

int SymbolGrid::blankRowsAt(Direction end) const
{
    int count = 0;
    while (count < rows() &&
           extentOf(end == Direction::North ? count : rows() - 1 - count).blank()) {
        ++count;
    }
    return count;
}

void SymbolGrid::dropBlankRowsAt(Direction end)
{
    const int count = blankRowsAt(end);
    const auto first = end == Direction::North ? m_rows.begin() : m_rows.end() - count;
    m_rows.erase(first, first + count);
}

} // namespace clew
