#include "formats/picture/PictureColours.h"

#include <QColor>
#include <fmt/core.h>

#include <algorithm>

namespace clew {
namespace {

bool isSimilar(Rgb one, Rgb other)
{
    constexpr int palestHue = 50;   // With less chroma, a colour counts as a grey.
    constexpr int widestHue = 35;   // In degrees: orange is not red, but lime is green.
    constexpr int nearEnough = 100; // Whatever their hues.
    const auto hueOf = [](Rgb colour) {
        return QColor(colour.red, colour.green, colour.blue).hue();
    };
    const int turn = std::abs(hueOf(one) - hueOf(other));
    if (std::min(one.chroma(), other.chroma()) >= palestHue) {
        return std::min(turn, 360 - turn) <= widestHue;
    }
    return std::max(one.chroma(), other.chroma()) < palestHue
               ? std::abs(one.lightness() - other.lightness()) <= nearEnough
               : distanceBetween(one, other) <= nearEnough;
}

} // namespace

std::optional<Rgb> colourNamed(std::string_view name)
{
    const QColor colour(QString::fromUtf8(name).trimmed());
    return colour.isValid() ? std::optional(Rgb{colour.red(), colour.green(), colour.blue()})
                            : std::nullopt;
}

PictureColours::PictureColours(const Legend& legend, const Source& source)
    : m_lightWalls(legend.wall == "light")
{
    const auto add = [&](const std::string& spelling, Role role, int cost = plainCost) {
        const Text names = decoded(spelling);
        for (const TextView name : wordsOf(names, U",")) {
            const bool tone = name == U"dark" || name == U"light";
            const auto colour = colourNamed(!tone             ? encoded(name)
                                            : name == U"dark" ? "black"
                                                              : "white");
            if (colour && (!tone || legend.isFull())) {
                m_entries.push_back({*colour, role, cost});
            } else if (!tone && (role == Role::Wall || role == Role::Floor)) {
                source.fail(quotation(name) + " is not a colour, such as red or #00ab1c");
            }
        }
    };
    add(legend.wall, Role::Wall);
    add(legend.floor, Role::Floor);
    add(legend.start, Role::Start);
    add(legend.goal, Role::Goal);
    for (const auto& [spelling, cost] : legend.costs) {
        add(spelling, Role::Floor, cost);
    }
}

const PictureColours::Entry* PictureColours::entryFor(Rgb colour) const
{
    const auto nearest = std::ranges::min_element(m_entries, {}, [&](const Entry& entry) {
        return std::pair(!isSimilar(entry.colour, colour), distanceBetween(entry.colour, colour));
    });
    return nearest != m_entries.end() && isSimilar(nearest->colour, colour) ? &*nearest : nullptr;
}

bool PictureColours::namesWalls() const
{
    return std::ranges::count(m_entries, Role::Wall, &Entry::role) > 0;
}

Role PictureColours::roleOf(Rgb colour) const
{
    const Entry* entry = entryFor(colour);
    return entry != nullptr ? entry->role : Role::None;
}

std::optional<Bitmap> PictureColours::withDarkWalls(const Bitmap& picture) const
{
    const bool dark = std::ranges::all_of(m_entries, [](const Entry& entry) {
        return entry.role > Role::Floor || entry.colour.isDark() == (entry.role == Role::Wall);
    });
    if (namesWalls() ? dark : !m_lightWalls) {
        return std::nullopt;
    }
    Bitmap repainted = picture;
    repainted.repaint([&](Rgb colour) {
        if (namesWalls()) {
            return isWall(colour) ? Rgb{} : Rgb{255, 255, 255};
        }
        return colour.chroma() > brightChroma
                   ? colour
                   : Rgb{255 - colour.red, 255 - colour.green, 255 - colour.blue};
    });
    return repainted;
}

Maze PictureColours::blocksIn(const Bitmap& picture, const PicturedMaze& found) const
{
    const ByShade<bool> walls = picture.byColour([&](Rgb colour) { return isWall(colour); });
    const double aside = found.across.besideMiddle();
    return blocksWhere(found.maze.size(), [&](Cell cell) {
        return walls[found.shadeIn(picture, cell)] &&
               walls[found.shadeIn(picture, cell, aside, aside)];
    });
}

void PictureColours::giveTo(Reading& reading, const Bitmap& picture,
                            const PicturedMaze& found) const
{
    Maze& maze = reading.maze;
    std::vector<int> middles(maze.cols());
    for (int col = 0; col < maze.cols(); ++col) {
        middles[col] = std::min(found.across.pixelIn(col, 0.5), picture.width() - 1);
    }
    // A cell's key is its shade, plus `shades` if the cell is solid.
    constexpr int shades = std::tuple_size_v<ByShade<int>>;
    const auto forEachCell = [&](const auto& visit) {
        for (int row = 0; row < maze.rows(); ++row) {
            const Shade* pixels =
                picture.row(std::min(found.down.pixelIn(row, 0.5), picture.height() - 1));
            const Tile* tiles = &maze.tiles()[slot(maze.grid().indexOf({row, 0}))];
            for (int col = 0; col < maze.cols(); ++col) {
                visit(Cell{row, col},
                      pixels[middles[col]] + ((bitsOf(tiles[col]) & solidBit) != 0 ? shades : 0));
            }
        }
    };
    std::vector<std::int64_t> counts(std::size_t{2} * shades);
    forEachCell([&](Cell, int key) { ++counts[key]; });

    // Each key is merged with the commonest similar one, so that noise adds no new colour.
    const ByShade<Rgb> colours = picture.colours();
    std::vector<FoundSymbol> symbols;
    std::vector<int> keys;
    std::vector<std::size_t> symbolOf(counts.size());
    for (auto most = counts.begin(); *(most = std::ranges::max_element(counts)) > 0; *most = 0) {
        const auto key = static_cast<int>(most - counts.begin());
        const Rgb colour = colours[key % shades];
        const Entry* entry = entryFor(colour);
        const auto isNearKey = [&](int other) {
            return other / shades == key / shades && entryFor(colours[other % shades]) == entry &&
                   distanceBetween(colours[other % shades], colour) <= 3 * faintDifference / 2;
        };
        symbolOf[key] = std::ranges::find_if(keys, isNearKey) - keys.begin();
        if (symbolOf[key] == keys.size()) {
            keys.push_back(key);
            // If Clew must ask, it suggests that a bright solid cell is not a wall.
            const bool wall =
                key >= shades && (namesWalls() || colour.chroma() <= brightChroma ||
                                  std::ranges::count(symbols, Role::Wall, &FoundSymbol::role) == 0);
            // A floor cell may have text in the walls' colour.
            const bool named = key < shades && entry != nullptr;
            symbols.push_back(
                {.name = fmt::format("#{:02x}{:02x}{:02x}", colour.red, colour.green, colour.blue),
                 .role = wall    ? Role::Wall
                         : named ? std::max(entry->role, Role::Floor)
                                 : Role::None,
                 .cost = named ? entry->cost : plainCost});
        }
        symbols[symbolOf[key]].count += *most;
    }
    // A route may be a paler green than the start. The rarest colour is then the mark.
    for (const Role role : {Role::Start, Role::Goal}) {
        const auto rarest =
            std::ranges::find(symbols.rbegin(), symbols.rend(), role, &FoundSymbol::role);
        for (FoundSymbol& symbol : symbols) {
            symbol.role =
                symbol.role == role && symbol.count > rarest->count ? Role::None : symbol.role;
        }
        if (rarest != symbols.rend()) {
            (role == Role::Start ? reading.starts : reading.goals).clear();
        }
    }
    if (symbols.size() > 2 || !m_entries.empty()) {
        forEachCell([&](Cell cell, int key) {
            FoundSymbol& symbol = symbols[symbolOf[key]];
            symbol.first = symbol.first.value_or(cell);
            if (symbol.role == Role::Start || symbol.role == Role::Goal) {
                (symbol.role == Role::Start ? reading.starts : reading.goals).push_back(cell);
            } else if (symbol.cost != plainCost && symbol.role == Role::Floor) {
                maze.setCost(cell, symbol.cost);
            }
        });
    }
    reading.symbols.insert(reading.symbols.end(), symbols.begin(), symbols.end());
}

} // namespace clew
