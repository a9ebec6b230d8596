#include "formats/Lattice.h"

#include <algorithm>
#include <cmath>

namespace clew {
namespace {

/// Sums of a profile's entries between any two places inside a span.
class EdgeSums {
public:
    EdgeSums(const std::vector<int>& edges, CellSpan span, int margin) : m_begin(span.begin)
    {
        for (int at = span.begin; at < span.end; ++at) {
            const bool inner = at > span.begin + margin && at < span.end - margin;
            m_sums.push_back(m_sums.back() + (inner ? edges[at - span.profileBegin] : 0));
        }
    }

    std::int64_t total() const { return m_sums.back(); }
    std::int64_t upTo(double place) const
    {
        const auto count = static_cast<std::ptrdiff_t>(std::floor(place)) + 1 - m_begin;
        return m_sums[std::clamp<std::ptrdiff_t>(count, 0, std::ssize(m_sums) - 1)];
    }
    std::int64_t near(double place, double reach) const
    {
        return upTo(place + reach) - upTo(place - reach);
    }

private:
    int m_begin;
    std::vector<std::int64_t> m_sums{0};
};

} // namespace

std::vector<Lattice> latticesFor(const InkProfile& profile, CellSpan span, double thickness,
                                 double share)
{
    // The outer wall's own edge may be ragged, and says nothing of the pitch.
    const int margin = thickness > 0 ? 1 : 0;
    const EdgeSums rises(profile.rises, span, margin);
    const EdgeSums falls(profile.falls, span, margin);
    const double allowedMisses = (1 - share) * static_cast<double>(rises.total() + falls.total());
    std::vector<Lattice> found;
    for (int cells = 1; found.size() < 4; ++cells) {
        const Lattice lattice{static_cast<double>(span.begin),
                              (span.end - span.begin + thickness) / cells, thickness, cells};
        if (lattice.pitch - thickness < 1.5) {
            break;
        }
        const double reach = std::clamp(lattice.pitch / 6, 0.6, 1.2 + lattice.pitch / 16);
        std::int64_t hits = 0;
        const auto missesUpTo = [&](double place) {
            return static_cast<double>(rises.upTo(place) + falls.upTo(place) - hits);
        };
        for (int line = 1; line < cells; ++line) {
            hits += rises.near(lattice.cellEnd(line - 1), reach) +
                    falls.near(lattice.cellBegin(line), reach);
            if (line % 16 == 0 && missesUpTo(lattice.cellBegin(line) + reach) > allowedMisses) {
                break;
            }
        }
        if (missesUpTo(span.end) <= allowedMisses) {
            found.push_back(lattice);
        }
    }
    return found;
}

} // namespace clew
