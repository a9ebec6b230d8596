#include "text/Text.h"

#include <QStringDecoder>
#include <fmt/core.h>

#include <algorithm>

namespace clew {

Text decoded(std::string_view utf8)
{
    QStringDecoder decoder(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
    return QString(decoder(QByteArrayView(utf8))).toStdU32String();
}

std::string encoded(TextView text)
{
    return QString::fromUcs4(text.data(), static_cast<qsizetype>(text.size())).toStdString();
}

void removeColourCodes(Text& text)
{
    std::size_t kept = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == U'\x1B' && text[i + 1] == U'[') {
            i = std::min(text.find_first_not_of(U"0123456789:;?", i + 2), text.size());
        } else {
            text[kept++] = text[i];
        }
    }
    text.resize(kept);
}

bool isUnsafeToShow(char32_t symbol)
{
    const auto within = [=](char32_t first, char32_t last) {
        return symbol >= first && symbol <= last;
    };
    return symbol < U' ' || within(0x7F, 0x9F) || within(0x200E, 0x200F) ||
           within(0x2028, 0x202E) || within(0x2066, 0x2069);
}

std::string quotation(TextView text)
{
    constexpr std::size_t longest = 32;
    std::string bytes = "'";
    for (const char32_t symbol : text.substr(0, longest)) {
        const auto code = static_cast<std::uint32_t>(symbol);
        if (!isUnsafeToShow(symbol)) {
            bytes += encoded({&symbol, 1});
        } else {
            bytes += code < 0x100 ? fmt::format("\\x{:02x}", code) : fmt::format("\\u{:04x}", code);
        }
    }
    return bytes + (text.size() > longest ? "...'" : "'");
}

std::string quotation(char32_t symbol)
{
    return quotation(TextView(&symbol, 1));
}

std::string lowered(std::string text)
{
    for (char& letter : text) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return text;
}

TextView trimmed(TextView text)
{
    while (!text.empty() && isBlank(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && isBlank(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

std::vector<TextView> wordsOf(TextView text, TextView separators)
{
    std::vector<TextView> words;
    for (std::size_t from = text.find_first_not_of(separators); from != TextView::npos;) {
        const std::size_t to = text.find_first_of(separators, from);
        words.push_back(text.substr(from, to - from));
        from = text.find_first_not_of(separators, to);
    }
    return words;
}

std::optional<std::int64_t> numberIn(TextView word)
{
    const bool negative = word.starts_with(U'-');
    word.remove_prefix(negative ? 1 : 0);
    if (word.empty() || !std::ranges::all_of(word, isDigit)) {
        return std::nullopt;
    }
    constexpr std::int64_t largest = 1'000'000'000'000'000'000;
    std::int64_t number = 0;
    for (const char32_t digit : word) {
        number = number >= largest / 10 ? largest : number * 10 + (digit - U'0');
    }
    return negative ? -number : number;
}

} // namespace clew
