#include "formats/NumberSymbols.h"

#include <algorithm>
#include <mutex>

namespace clew {
namespace {

constexpr std::int64_t zeroSymbol = 0xF1000;
constexpr std::int64_t largestCellNumber = 999;
constexpr char32_t firstWordSymbol = 0x110000; // Past the end of Unicode.

/// The words that grids and legends have used so far. Each grid adds only a few.
std::vector<Text> gridWords;
std::mutex gridWordsMutex;

std::string spellingOfSymbol(char32_t symbol)
{
    if (isWordSymbol(symbol)) {
        const std::scoped_lock lock(gridWordsMutex);
        return encoded(gridWords[symbol - firstWordSymbol]);
    }
    return isLongNumber(symbol) ? std::to_string(symbol - zeroSymbol) : encoded({&symbol, 1});
}

} // namespace

std::optional<char32_t> symbolOfNumber(std::int64_t number)
{
    if (number < -largestCellNumber || number > largestCellNumber) {
        return std::nullopt;
    }
    return static_cast<char32_t>(number + (number >= 0 && number <= 9 ? U'0' : zeroSymbol));
}

char32_t symbolForWord(TextView word)
{
    const std::scoped_lock lock(gridWordsMutex);
    const auto place = std::ranges::find(gridWords, word) - gridWords.begin();
    if (place == std::ssize(gridWords)) {
        gridWords.emplace_back(word);
    }
    return firstWordSymbol + static_cast<char32_t>(place);
}

bool isWordSymbol(char32_t symbol)
{
    return symbol >= firstWordSymbol;
}

bool isLongNumber(char32_t symbol)
{
    return symbol >= zeroSymbol - largestCellNumber && symbol <= zeroSymbol + largestCellNumber;
}

std::string spellingOf(TextView symbols)
{
    const bool needsCommas =
        std::ranges::any_of(symbols, isLongNumber) || std::ranges::any_of(symbols, isWordSymbol);
    std::string spelling;
    for (const char32_t symbol : symbols) {
        spelling += (needsCommas && !spelling.empty() ? "," : "") + spellingOfSymbol(symbol);
    }
    return spelling;
}

std::string quotedSymbols(TextView symbols)
{
    return quotation(decoded(spellingOf(symbols)));
}

} // namespace clew
