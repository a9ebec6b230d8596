#include "formats/picture/Spots.h"

#include "maze/Words.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace clew {
namespace {

constexpr int mostSamplesAcross = 9;
/// If more cells than this have one kind of colour, they are a route or decoration, and not spots.
constexpr std::size_t mostSpottedCells = 4 * mostHints;

enum class Hue { Other, Green, Red };

Hue hueOf(Rgb colour)
{
    constexpr int greenOverBlue = 30; // Less is turquoise.
    constexpr int noise = 10;
    const int overGreen = colour.red - colour.green;
    if (-overGreen >= faintDifference && colour.green - colour.blue >= greenOverBlue) {
        return Hue::Green;
    }
    // Orange has more green in it, and pink more blue.
    return overGreen >= 2 * faintDifference &&
                   2 * std::abs(colour.green - colour.blue) <= overGreen + noise
               ? Hue::Red
               : Hue::Other;
}

/// The cells in which one kind of colour was found, each with its number of matching samples.
class ColouredCells {
public:
    void add(Cell cell, int samples)
    {
        if (samples > 0 && ++m_count <= mostSpottedCells) {
            m_cells.emplace_back(cell, samples);
        }
    }

    std::size_t count() const { return m_count; }

    /// For each spot, the cells that it may mean: the cell that holds most of it, and any neighbour
    /// that holds nearly as much. There are no spots if too many cells have the colour.
    std::vector<std::vector<Cell>> spots() const
    {
        constexpr int nearlyAsMuchPercent = 60;
        std::vector<std::pair<Cell, int>> left = m_cells;
        std::ranges::stable_sort(left, std::greater(), &std::pair<Cell, int>::second);
        std::vector<std::vector<Cell>> spots;
        while (m_count <= mostSpottedCells && !left.empty()) {
            const std::pair<Cell, int> fullest = left.front();
            std::vector<Cell>& spot = spots.emplace_back();
            std::erase_if(left, [&](const std::pair<Cell, int>& other) {
                const bool near = std::abs(other.first.row - fullest.first.row) <= 1 &&
                                  std::abs(other.first.col - fullest.first.col) <= 1;
                if (near && 100 * other.second > nearlyAsMuchPercent * fullest.second) {
                    spot.push_back(other.first);
                }
                return near;
            });
        }
        return spots;
    }

    std::optional<Cell> only() const
    {
        const auto all = spots();
        return all.size() == 1 && all[0].size() == 1 ? std::optional(all[0][0]) : std::nullopt;
    }

private:
    std::vector<std::pair<Cell, int>> m_cells;
    std::size_t m_count = 0;
};

class SpotFinder {
public:
    SpotFinder(const Bitmap& picture, const PicturedMaze& found)
        : m_picture(picture), m_found(found), m_maze(found.maze), m_colours(picture.colours())
    {
        ByShade<std::int64_t> counts{};
        for (const Cell cell : everyFloorOf(m_maze)) {
            ++counts[shadeAt(cell, 0.25, 0.3)];
        }
        const Rgb floor = m_colours[commonestOf(counts)];
        for (std::size_t shade = 0; shade < m_isNotFloor.size(); ++shade) {
            const int distance = distanceBetween(m_colours[shade], floor);
            m_hues[shade] = 2 * distance > clearDifference ? hueOf(m_colours[shade]) : Hue::Other;
            m_isNotFloor[shade] = distance > clearDifference || m_hues[shade] != Hue::Other;
        }
        const double narrowest = std::min(found.across.pitch - found.across.thickness,
                                          found.down.pitch - found.down.thickness);
        // The pixel next to a wall may be blurred into it.
        m_edge = std::clamp(2.2 / narrowest, 0.16, 0.5);
        m_samples =
            std::clamp(static_cast<int>(narrowest * (1 - 2 * m_edge)), 1, mostSamplesAcross);
        std::ranges::for_each(everyFloorOf(m_maze), [&](Cell cell) { survey(cell); });
    }

    Spots find() const
    {
        Spots spots{m_green.only(), m_red.only()};
        if (!spots.start && spots.goal) {
            spots.start = startOfRouteTo(*spots.goal);
        }
        if (spots.start && spots.goal && spots.start != spots.goal) {
            spots.mud = ownMud(*spots.goal);
            return spots;
        }
        spots = besideGaps();
        if (!spots.start) {
            spots.hints = hints();
        }
        return spots;
    }

private:
    Shade shadeAt(Cell cell, double x, double y) const
    {
        return m_found.shadeIn(m_picture, cell, x, y);
    }

    struct Tally {
        int green = 0;
        int red = 0;
        int odd = 0;
        int darkest = 255;
        int lightest = 0;
    };

    Tally tallyAt(Cell cell, double across = 0, double down = 0) const
    {
        const auto share = [&](int i) { return m_edge + (1 - 2 * m_edge) * (i + 0.5) / m_samples; };
        Tally tally;
        for (int y = 0; y < m_samples; ++y) {
            for (int x = 0; x < m_samples; ++x) {
                const Shade shade = shadeAt(cell, across + share(x), down + share(y));
                tally.green += m_hues[shade] == Hue::Green ? 1 : 0;
                tally.red += m_hues[shade] == Hue::Red ? 1 : 0;
                tally.odd += m_isNotFloor[shade] ? 1 : 0;
                tally.darkest = std::min(tally.darkest, m_lightness[shade]);
                tally.lightest = std::max(tally.lightest, m_lightness[shade]);
            }
        }
        return tally;
    }

    void survey(Cell cell)
    {
        const Tally tally = tallyAt(cell);
        // A spot may reach into the next cell, but not to its centre, so the centre counts extra.
        const auto weight = [&](int samples, Hue hue) {
            const bool centred = samples > 0 && m_hues[shadeAt(cell, 0.5, 0.5)] == hue;
            return samples + (centred ? 2 * m_samples * m_samples : 0);
        };
        m_green.add(cell, weight(tally.green, Hue::Green));
        m_red.add(cell, weight(tally.red, Hue::Red));
        m_any.add(cell, tally.odd);
        m_drawnIn += tally.lightest - tally.darkest >= midGrey ? 1 : 0;
    }

    /// Looks for a green arrow at one gap and a red arrow at the other.
    Spots besideGaps() const
    {
        std::vector<Gap> gaps = m_maze.gaps();
        ColouredCells green;
        ColouredCells red;
        for (const Gap gap : gaps.size() <= mostHints ? gaps : std::vector<Gap>()) {
            const Cell step = neighbour({}, gap.side);
            Tally sum;
            for (const double out : {0.0, 0.5, 1.0, 1.5}) {
                const Tally tally = tallyAt(gap.cell, out * step.col, out * step.row);
                sum = {sum.green + tally.green, sum.red + tally.red};
            }
            green.add(gap.cell, sum.green);
            red.add(gap.cell, sum.red);
        }
        const bool both = green.only() && red.only() && green.only() != red.only();
        return both ? Spots{green.only(), red.only()} : Spots{};
    }

    /// The two ends of a route that is drawn through the centres of cells. It has that hue, or with
    /// no hue any colour but the floor's. A red spot may lie on it.
    std::vector<Cell> routeEnds(std::optional<Hue> hue) const
    {
        const auto isOnRoute = [&](Cell cell) {
            const auto marks = [&](Shade shade) {
                return hue ? m_hues[shade] == hue || m_hues[shade] == Hue::Red
                           : m_isNotFloor[shade];
            };
            return marks(shadeAt(cell, 0.5, 0.5)) ||
                   (marks(shadeAt(cell, 0.25, 0.25)) && marks(shadeAt(cell, 0.75, 0.75)));
        };
        std::vector<Cell> ends;
        std::int64_t cells = 0;
        std::int64_t forks = 0;
        for (const Cell cell : everyFloorOf(m_maze) | std::views::filter(isOnRoute)) {
            int ways = 0;
            for (const Direction side : m_maze.passages(cell)) {
                ways += isOnRoute(neighbour(cell, side)) ? 1 : 0;
            }
            ++cells;
            forks += ways > 2 ? 1 : 0;
            if (ways <= 1 && ends.size() <= 2) {
                ends.push_back(cell);
            }
        }
        constexpr int cellsForEachFork = 4; // With more forks, it is an area and not a route.
        return ends.size() == 2 && cells > 2 && cellsForEachFork * forks < cells
                   ? ends
                   : std::vector<Cell>();
    }

    /// The start of a green route that reaches the goal. Such a route hides a green spot.
    std::optional<Cell> startOfRouteTo(Cell goal) const
    {
        bool arrives = false;
        for (const Direction side : m_maze.passages(goal)) {
            const Cell step = neighbour({}, side);
            const Shade edge = shadeAt(goal, 0.5 + 0.44 * step.col, 0.5 + 0.44 * step.row);
            arrives = arrives || m_hues[edge] != Hue::Other;
        }
        const std::vector<Cell> ends = arrives ? routeEnds(Hue::Green) : std::vector<Cell>();
        if (std::ranges::count(ends, goal) != 1) {
            return std::nullopt;
        }
        // A blurred spot may hide the route's last cell, which still shows some green.
        const Cell start = ends[ends[0] == goal ? 1 : 0];
        int greenWays = 0;
        for (const Direction side : m_maze.passages(start)) {
            greenWays += tallyAt(neighbour(start, side)).green > 0 ? 1 : 0;
        }
        return greenWays <= 1 ? std::optional(start) : std::nullopt;
    }

    std::vector<Hint> hints() const
    {
        std::vector<Hint> hints;
        for (const Cell end : m_any.count() > 2 ? routeEnds({}) : std::vector<Cell>()) {
            hints.push_back({.cells = {end}, .what = "a drawn route ends at " + toString(end)});
        }
        if (!hints.empty()) {
            return hints;
        }
        const bool few = m_any.count() <= mostSpottedCells && m_any.spots().size() <= mostHints;
        for (const ColouredCells* kind :
             few ? std::vector{&m_any} : std::vector{&m_green, &m_red}) {
            if (const auto spots = kind->spots(); spots.size() <= mostHints) {
                std::ranges::transform(spots, std::back_inserter(hints), spotAt);
            }
        }
        if (hints.empty() && m_drawnIn > 0) {
            hints.push_back({.what = "something is drawn in " + counted(m_drawnIn, "cell")});
        }
        return hints;
    }

    /// If the goal has Clew's own red, this finds the cells with Clew's mud colour. The edge of a
    /// mud cell stays visible under a search's colours.
    std::vector<Cell> ownMud(Cell goal) const
    {
        const auto isAt = [&](Cell cell, double x, double y, Rgb colour) {
            return distanceBetween(m_colours[shadeAt(cell, x, y)], colour) == 0;
        };
        std::vector<Cell> mud;
        constexpr Rgb goalRed{204, 51, 51};
        constexpr Rgb tan{204, 153, 102};
        if (m_found.walls == PicturedMaze::Walls::Lines && isAt(goal, 0.26, 0.26, goalRed)) {
            std::ranges::copy_if(everyFloorOf(m_maze), std::back_inserter(mud), [&](Cell cell) {
                return isAt(cell, 0.13, 0.85, tan) && isAt(cell, 0.87, 0.15, tan);
            });
        }
        return mud;
    }

    const Bitmap& m_picture;
    const PicturedMaze& m_found;
    const Maze& m_maze;
    ByShade<Rgb> m_colours;
    ByShade<Hue> m_hues{};
    ByShade<bool> m_isNotFloor{};
    ByShade<int> m_lightness = m_picture.byColour(&Rgb::lightness);
    double m_edge = 0;
    int m_samples = 1;
    ColouredCells m_green;
    ColouredCells m_red;
    ColouredCells m_any;
    std::int64_t m_drawnIn = 0; ///< How many cells have a line or a symbol in them.
};

/// The cell that a label is in, or else the cell of a gap near the label.
std::optional<Cell> cellOf(const Label& label, const PicturedMaze& found)
{
    // A label's position is on the baseline, below its letters.
    const double row = (label.y - found.down.origin) / found.down.pitch - 0.1;
    const double col = (label.x - found.across.origin) / found.across.pitch;
    if (row >= 0 && col >= 0 && row < found.maze.rows() && col < found.maze.cols()) {
        const Cell cell{static_cast<int>(row), static_cast<int>(col)};
        return found.maze.isSolid(cell) ? std::nullopt : std::optional(cell);
    }
    std::optional<Cell> nearest;
    // A title may be just as near, but it is longer than any word for an endpoint.
    constexpr std::size_t longestLabel = 8;
    constexpr double farthestLabel = 3.5; // In cells, which leaves room for an arrow.
    double reach = label.text.size() <= longestLabel || roleOfLabel(label.text) != Role::None
                       ? farthestLabel
                       : 0;
    for (const Gap gap : found.maze.gaps()) {
        if (const double far = std::hypot(gap.cell.row + 0.5 - row, gap.cell.col + 0.5 - col);
            far < reach) {
            nearest = gap.cell;
            reach = far;
        }
    }
    return nearest;
}

/// Takes the endpoints from the labels, or adds the labels as hints. Two unknown labels may each be
/// either endpoint, so they also stop the guess from the gaps.
void addLabels(Spots& spots, const std::vector<Label>& labels, const PicturedMaze& found,
               const Legend& legend)
{
    std::vector<Hint> hints;
    for (const Label& label : labels) {
        const std::string text = encoded(label.text);
        const Role named = text == legend.start  ? Role::Start
                           : text == legend.goal ? Role::Goal
                                                 : Role::None;
        const Role role = named != Role::None      ? named
                          : label.text.size() == 1 ? roleOfMark(label.text[0])
                                                   : roleOfLabel(label.text);
        if (const auto cell = cellOf(label, found)) {
            hints.push_back(
                {role, {*cell}, "there is a " + quotation(label.text) + " at " + toString(*cell)});
        }
        if (named != Role::None) {
            spots.labels.push_back({text, 1, named});
        }
    }
    const auto only = [&](Role role) {
        return std::ranges::count(hints, role, &Hint::role) == 1
                   ? std::optional(std::ranges::find(hints, role, &Hint::role)->cells[0])
                   : std::nullopt;
    };
    if (only(Role::Start) && only(Role::Goal) && only(Role::Start) != only(Role::Goal)) {
        spots = {.start = only(Role::Start),
                 .goal = only(Role::Goal),
                 .labels = spots.labels,
                 .byColour = false};
    } else if (hints.size() <= mostHints) {
        if (hints.size() == 2 && hints[0].role == hints[1].role &&
            hints[0].cells != hints[1].cells) {
            spots.hints.push_back({.what = hints[0].what, .outweighsGaps = true});
        }
        spots.hints.insert(spots.hints.end(), hints.begin(), hints.end());
    }
}

} // namespace

Hint spotAt(const std::vector<Cell>& cells)
{
    return {.cells = cells, .what = "there is a spot at " + toString(cells[0])};
}

Spots spotsIn(const LabelledBitmap& picture, const PicturedMaze& found, const Legend& legend)
{
    const bool plain = found.across.pitch == 1 && picture.bitmap.shadesUsed() <= 2;
    Spots spots = plain ? Spots() : SpotFinder(picture.bitmap, found).find();
    addLabels(spots, picture.labels, found, legend);
    return spots;
}

} // namespace clew
