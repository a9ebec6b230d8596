#include "check/run/java/Fields.h"

#include <charconv>

namespace clew {

Fields::Fields(std::string_view line)
{
    m_fields.reserve(8);
    for (std::size_t from = 0; from <= line.size(); from += m_fields.back().size() + 1) {
        m_fields.push_back(line.substr(from, line.find('\t', from) - from));
    }
}

int Fields::number(std::size_t at) const
{
    return numberIn((*this)[at]).value_or(0);
}

std::string Fields::text(std::size_t at) const
{
    const std::string_view field = (*this)[at];
    std::string plain;
    for (std::size_t place = 0; place < field.size(); ++place) {
        const bool isEscape = field[place] == '\\' && place + 1 < field.size();
        const char letter = field[isEscape ? ++place : place];
        plain += isEscape && letter == 'n' ? '\n' : isEscape && letter == 't' ? '\t' : letter;
    }
    return plain;
}

std::vector<std::string> Fields::textsFrom(std::size_t at) const
{
    std::vector<std::string> texts;
    for (; at < size(); ++at) {
        texts.push_back(text(at));
    }
    return texts;
}

Statement Fields::statement(std::size_t at) const
{
    constexpr unsigned lineBits = 20;
    const auto site = static_cast<unsigned>(number(at));
    return {site >> lineBits, static_cast<int>(site & ((1U << lineBits) - 1))};
}

std::string escapedField(std::string_view text)
{
    std::string field;
    for (const char letter : text) {
        if (letter == '\\' || letter == '\n' || letter == '\t') {
            field += '\\';
        }
        field += letter == '\n' ? 'n' : letter == '\t' ? 't' : letter;
    }
    return field;
}

std::optional<int> numberIn(std::string_view word)
{
    int value = 0;
    const char* const last = std::to_address(word.end());
    const auto [end, error] = std::from_chars(std::to_address(word.begin()), last, value);
    return error == std::errc() && end == last ? std::optional(value) : std::nullopt;
}

} // namespace clew
