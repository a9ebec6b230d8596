#include "maze/Mask.h"

#include <algorithm>
#include <map>

namespace clew {
namespace {

/// Scales a cell edge from a length of `before` cells to one of `after` cells. Returns the first
/// new cell whose centre is at or past the edge.
int scaledEdge(int edge, std::int64_t before, std::int64_t after)
{
    return static_cast<int>((2 * after * edge + before - 1) / (2 * before));
}

} // namespace

void Mask::add(Span span)
{
    if (span.first >= span.end) {
        return;
    }
    m_cells += span.end - span.first;
    if (!m_spans.empty() && m_spans.back().row == span.row && m_spans.back().end == span.first) {
        m_spans.back().end = span.end;
    } else {
        m_spans.push_back(span);
    }
}

bool Mask::has(Cell cell) const
{
    const auto span = std::ranges::upper_bound(
        m_spans, cell, {}, [](const Span& each) { return Cell{each.row, each.end}; });
    return span != m_spans.end() && span->row == cell.row && span->first <= cell.col;
}

Cell Mask::middle() const
{
    const Span& span = m_spans[m_spans.size() / 2];
    return {span.row, (span.first + span.end) / 2};
}

Mask Mask::cropped() const
{
    const int top = m_spans.front().row;
    const int left = std::ranges::min(m_spans, {}, &Span::first).first;
    const int right = std::ranges::max(m_spans, {}, &Span::end).end;
    Mask result({m_spans.back().row - top + 1, right - left});
    for (const Span& span : m_spans) {
        result.add({span.row - top, span.first - left, span.end - left});
    }
    return result;
}

Mask Mask::inverted() const
{
    Mask result(m_size);
    auto span = m_spans.begin();
    for (int row = 0; row < m_size.rows; ++row) {
        int col = 0;
        for (; span != m_spans.end() && span->row == row; ++span) {
            result.add({row, col, span->first});
            col = span->end;
        }
        result.add({row, col, m_size.cols});
    }
    return result;
}

Mask Mask::scaled(Size inner, Size outer) const
{
    Mask result(outer);
    const Cell corner{(outer.rows - inner.rows) / 2, (outer.cols - inner.cols) / 2};
    const auto colOf = [&](int edge) {
        return corner.col + scaledEdge(edge, m_size.cols, inner.cols);
    };
    for (int row = 0; row < inner.rows; ++row) {
        const auto source =
            static_cast<int>((2 * std::int64_t{row} + 1) * m_size.rows / inner.rows / 2);
        for (const Span& span : std::ranges::equal_range(m_spans, source, {}, &Span::row)) {
            result.add({corner.row + row, colOf(span.first), colOf(span.end)});
        }
    }
    return result;
}

template <typename Visit>
void Mask::spreadFrom(std::size_t origin, std::vector<bool>& reached, Visit visit) const
{
    const auto endOf = [](const Span& span) { return Cell{span.row, span.end}; };
    reached[origin] = true;
    for (std::map<std::size_t, int> waiting{{origin, m_spans[origin].first}}; !waiting.empty();) {
        const auto [place, column] = *waiting.begin();
        waiting.erase(waiting.begin());
        const Span& span = m_spans[place];
        visit(span, column);
        for (const int row : {span.row - 1, span.row + 1}) {
            for (auto other = std::ranges::upper_bound(m_spans, Cell{row, span.first}, {}, endOf);
                 other != m_spans.end() && other->row == row && other->first < span.end; ++other) {
                if (const auto next = static_cast<std::size_t>(other - m_spans.begin());
                    !reached[next]) {
                    reached[next] = true;
                    waiting.emplace(next, std::max(span.first, other->first));
                }
            }
        }
    }
}

std::vector<Mask> Mask::pieces() const
{
    std::vector<Mask> found;
    std::vector<bool> reached(m_spans.size());
    for (std::size_t place = 0; place < m_spans.size(); ++place) {
        if (!reached[place]) {
            Mask& piece = found.emplace_back(m_size);
            spreadFrom(place, reached, [&](const Span& span, int /*column*/) { piece.add(span); });
            std::ranges::sort(piece.m_spans);
        }
    }
    std::ranges::stable_sort(found, std::greater(), &Mask::cells);
    return found;
}

std::vector<Mask::Sweep> Mask::sweeps() const
{
    std::vector<Sweep> found;
    std::vector<bool> reached(m_spans.size());
    spreadFrom(0, reached, [&](const Span& span, int column) {
        found.push_back({{span.row, column}, Direction::East, span.end - column});
        if (column > span.first) {
            found.push_back({{span.row, column - 1}, Direction::West, column - span.first});
        }
    });
    return found;
}

} // namespace clew
