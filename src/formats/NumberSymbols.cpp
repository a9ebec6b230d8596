#include "formats/NumberSymbols.h"

#include <algorithm>

namespace clew {
namespace {

constexpr std::int64_t zeroSymbol = 0xF1000;
constexpr std::int64_t largestCellNumber = 999;

} // namespace

std::optional<char32_t> symbolOfNumber(std::int64_t number)
{
    if (number < -largestCellNumber || number > largestCellNumber) {
        return std::nullopt;
    }
    return static_cast<char32_t>(number + (number >= 0 && number <= 9 ? U'0' : zeroSymbol));
}

bool isLongNumber(char32_t symbol)
{
    return symbol >= zeroSymbol - largestCellNumber && symbol <= zeroSymbol + largestCellNumber;
}

std::string spellingOf(TextView symbols)
{
    if (std::ranges::none_of(symbols, isLongNumber)) {
        return encoded(symbols);
    }
    std::string spelling;
    for (const char32_t symbol : symbols) {
        spelling += spelling.empty() ? "" : ",";
        spelling +=
            isLongNumber(symbol) ? std::to_string(symbol - zeroSymbol) : encoded({&symbol, 1});
    }
    return spelling;
}

std::string quotedSymbols(TextView symbols)
{
    return quotation(decoded(spellingOf(symbols)));
}

} // namespace clew
