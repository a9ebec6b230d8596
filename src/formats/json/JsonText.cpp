#include "formats/json/JsonParts.h"

#include <fmt/core.h>

#include <algorithm>

namespace clew {
namespace {

/// The whole document is held in memory, which takes up to 16 bytes for each byte of the file.
constexpr std::size_t mostJsonBytes = std::size_t{16} << 20;
constexpr int deepestJson = 32;

struct JsonNesting {
    int deepest = 0;
    int atEnd = 0;
};

JsonNesting nestingOf(std::string_view text)
{
    JsonNesting nesting;
    bool quoted = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (quoted && text[i] == '\\') {
            ++i;
        } else if (text[i] == '"') {
            quoted = !quoted;
        } else if (!quoted && (text[i] == '[' || text[i] == '{')) {
            nesting.deepest = std::max(nesting.deepest, ++nesting.atEnd);
        } else if (!quoted && (text[i] == ']' || text[i] == '}')) {
            --nesting.atEnd;
        }
    }
    return nesting;
}

/// The text, with spaces in place of a Markdown code fence and of any comments at the top.
std::string jsonTextOf(Source& source, std::size_t byteCount)
{
    std::string text = source.peekText(byteCount);
    const auto blankLineAt = [&](std::size_t from) {
        const std::size_t length = std::min(text.find('\n', from), text.size()) - from;
        text.replace(from, length, length, ' ');
        return from + length;
    };
    std::size_t at = 0;
    while ((at = text.find_first_not_of(" \t\r\n", at)) != std::string::npos &&
           (text.compare(at, 3, "```") == 0 || text.compare(at, 2, "//") == 0)) {
        at = blankLineAt(at);
    }
    if (const std::size_t fence = text.rfind("\n```"); fence != std::string::npos) {
        blankLineAt(fence + 1);
    }
    return text;
}

/// The first two characters that are not white space.
std::string openingOf(Source& source)
{
    std::string head = jsonTextOf(source, 256);
    std::erase_if(head, [](unsigned char letter) { return letter <= ' '; });
    return head.substr(0, 2);
}

bool isTooLongForJson(Source& source)
{
    return source.peekBytes(mostJsonBytes + 1).size() > mostJsonBytes;
}

} // namespace

bool looksLikeJson(Source& source, const ReadOptions& /*options*/)
{
    const std::string opening = openingOf(source);
    if (opening.size() < 2 || (opening[0] != '[' && opening[0] != '{')) {
        return false;
    }
    if (isTooLongForJson(source)) {
        return !isLongJsonArray(source);
    }
    const std::string text = jsonTextOf(source, mostJsonBytes);
    const JsonNesting nesting = nestingOf(text);
    const bool cutShort =
        nesting.atEnd > 0 && std::string_view("[{\"").find(opening[1]) != std::string_view::npos;
    return cutShort || nesting.deepest > deepestJson || JsonValue::accept(text, true);
}

bool isLongJsonArray(Source& source)
{
    return openingOf(source) == "[[" && isTooLongForJson(source);
}

std::string brokenJsonIn(Source& source)
{
    const std::string opening = openingOf(source);
    try {
        if ((opening.starts_with('[') || opening.starts_with('{')) && !isLongJsonArray(source)) {
            parsedJson(source);
        }
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

JsonValue parsedJson(Source& source)
{
    if (isTooLongForJson(source)) {
        source.fail(
            fmt::format("it is over {} MB, which is the limit for JSON", mostJsonBytes >> 20U));
    }
    const std::string text = jsonTextOf(source, mostJsonBytes);
    if (nestingOf(text).deepest > deepestJson) {
        source.fail(
            fmt::format("its JSON is nested over {} deep, which no maze needs", deepestJson));
    }
    try {
        return JsonValue::parse(text, nullptr, true, true);
    } catch (const JsonValue::parse_error& error) {
        const std::string_view before = std::string_view(text).substr(0, error.byte);
        source.failAt(static_cast<int>(std::ranges::count(before, '\n')) + 1,
                      error.byte > text.size() ? "its JSON is cut short"
                                               : "its JSON is not well formed");
    } catch (const JsonValue::exception&) {
        source.fail("its JSON holds a number that is too large");
    }
}

} // namespace clew
