#include "formats/Source.h"

#include "maze/Error.h"
#include "maze/Limits.h"
#include "maze/Words.h"

#include <fmt/core.h>

#include <algorithm>

namespace clew {
namespace {

constexpr char32_t escapeCode = 0x1B;

bool isInvisible(char32_t symbol)
{
    // The end-of-file mark of DOS, a form feed, byte-order marks, and the modifiers of emoji.
    return isOneOf(symbol, U"\x1A\f\uFEFF\u200B\uFE0E\uFE0F");
}

/// Removes what a terminal would not show, and makes wide letters and spaces plain ones.
void tidy(Text& line)
{
    std::size_t kept = 0;
    for (std::size_t i = 0; i < line.size(); ++i) {
        const char32_t symbol = line[i];
        if (symbol == escapeCode && line[i + 1] == U'[') {
            for (i += 2; i < line.size() && line[i] < U'@';) {
                ++i;
            }
        } else if (symbol >= U'！' && symbol <= U'～') {
            line[kept++] = symbol - U'！' + U'!';
        } else if (!isInvisible(symbol)) {
            line[kept++] = isOneOf(symbol, U"\u00A0\u2002\u2003\u2007\u3000") ? U' ' : symbol;
        }
    }
    line.resize(kept);
}

bool isPlainAscii(std::string_view bytes)
{
    unsigned char odd = 0;
    for (const char byte : bytes) {
        odd |= static_cast<unsigned char>(static_cast<signed char>(byte) < ' ');
    }
    return odd == 0;
}

/// The place of the first line feed or carriage return, or the size. It searches a piece at a time,
/// so that a file with only one of the two is not searched to its end for every line.
std::size_t firstBreak(std::string_view bytes, std::size_t from)
{
    constexpr std::size_t pieceSize = 256;
    for (; from < bytes.size(); from += pieceSize) {
        const std::string_view piece = bytes.substr(from, pieceSize);
        const std::size_t found = std::min(piece.find('\n'), piece.find('\r'));
        if (found != std::string_view::npos) {
            return from + found;
        }
    }
    return bytes.size();
}

} // namespace

Source::Source(std::string name, Supplier supplier)
    : m_name(std::move(name)), m_supplier(std::move(supplier))
{
}

Source::Source(std::string name, std::string_view bytes)
    : Source(std::move(name), [bytes](std::span<char> buffer) mutable {
          const std::size_t count = bytes.copy(buffer.data(), buffer.size());
          bytes.remove_prefix(count);
          return count;
      })
{
}

void Source::fail(std::string_view cause) const
{
    throw Error(m_name.empty() ? std::string(cause) : fmt::format("{}: {}", m_name, cause));
}

void Source::failAt(int line, std::string_view cause) const
{
    if (line == 0) {
        fail(cause);
    }
    throw Error(fmt::format("{}{}: {}", m_name.empty() ? "line " : m_name + ":", line, cause));
}

Size Source::claimedSize(std::int64_t rows, std::int64_t cols, int line) const
{
    try {
        return checkedSize(rows, cols);
    } catch (const Error& error) {
        failAt(line, error.what());
    }
}

bool Source::supplyMore()
{
    if (m_ended) {
        return false;
    }
    constexpr std::size_t chunk = std::size_t{1} << 16;
    m_bytes.erase(0, m_taken);
    m_taken = 0;
    const std::size_t old = m_bytes.size();
    m_bytes.resize(old + chunk);
    const std::size_t count = m_supplier({m_bytes.data() + old, chunk});
    m_bytes.resize(old + count);
    m_ended = count == 0;
    transcodeFrom(old);
    return !m_ended;
}

std::string_view Source::peekBytes(std::size_t count)
{
    while (m_bytes.size() - m_taken < count && supplyMore()) {
    }
    return std::string_view(m_bytes).substr(m_taken, count);
}

void Source::skipBytes(std::size_t count)
{
    m_taken += count;
    m_bytesSkipped += static_cast<std::int64_t>(count);
}

void Source::findEncoding()
{
    // Without a byte-order mark, UTF-16 shows itself by the zero half of each ASCII character.
    const std::string_view head = peekBytes(8);
    const auto zeroesAt = [&](std::size_t half) {
        bool alternating = head.size() == 8;
        for (std::size_t i = 0; i < head.size(); ++i) {
            alternating = alternating && (head[i] == '\0') == (i % 2 == half);
        }
        return alternating;
    };
    m_encoding = head.starts_with("\xFF\xFE") || zeroesAt(1)   ? Encoding::Utf16Little
                 : head.starts_with("\xFE\xFF") || zeroesAt(0) ? Encoding::Utf16Big
                                                               : Encoding::Utf8;
    transcodeFrom(m_taken);
}

void Source::transcodeFrom(std::size_t from)
{
    if (m_encoding != Encoding::Utf16Little && m_encoding != Encoding::Utf16Big) {
        return;
    }
    const std::string wide = m_halfCharacter + m_bytes.substr(from);
    m_bytes.resize(from);
    const std::size_t high = m_encoding == Encoding::Utf16Little ? 1 : 0;
    const auto unitAt = [&](std::size_t i) -> char32_t {
        return static_cast<unsigned char>(wide[i + high]) * 256U +
               static_cast<unsigned char>(wide[i + 1 - high]);
    };
    std::size_t i = 0;
    for (; i + 2 <= wide.size(); i += 2) {
        char32_t symbol = unitAt(i);
        if (symbol >= 0xD800 && symbol < 0xDC00) {
            if (i + 4 > wide.size()) {
                break;
            }
            i += 2;
            symbol = 0x10000 + ((symbol & 0x3FFU) << 10U | (unitAt(i) & 0x3FFU));
        }
        appendEncoded(m_bytes, symbol);
    }
    m_halfCharacter = wide.substr(i);
}

bool Source::readLine()
{
    if (m_encoding == Encoding::Unknown) {
        findEncoding();
    }
    const auto unread = [this] { return std::string_view(m_bytes).substr(m_taken); };
    std::size_t length = firstBreak(unread(), 0);
    while (length == unread().size() && length <= maxLineBytes && supplyMore()) {
        length = firstBreak(unread(), length);
    }
    if (unread().empty()) {
        return false;
    }
    const int number = lineNumber() + static_cast<int>(m_lines.size());
    const std::string_view withBreak = peekBytes(length + 3);
    const std::string_view bytes = withBreak.substr(0, length);
    if (bytes.find('\0') != std::string_view::npos) {
        failAt(number, "this is binary data, and no kind of maze file that Clew knows");
    }
    if (length > maxLineBytes) {
        failAt(number, fmt::format("this line is over {} bytes long, which no maze needs",
                                   grouped(maxLineBytes)));
    }
    if (number > m_lineLimit) {
        fail(fmt::format("there are over {} lines, which no maze needs", grouped(m_lineLimit)));
    }
    Text& text = m_lines.emplace_back();
    if (isPlainAscii(bytes)) {
        text.resize(bytes.size());
        std::ranges::copy(bytes, text.begin());
    } else {
        appendDecoded(text, bytes);
        tidy(text);
    }
    m_charactersAhead += text.size();

    // A Windows file that is converted to Windows line breaks again has two carriage returns.
    const std::string_view rest = withBreak.substr(length);
    const std::size_t breakSize = rest == "\r\r\n" ? 3 : rest.starts_with("\r\n") ? 2 : 1;
    m_taken += length + std::min(breakSize, rest.size());
    return true;
}

const Text* Source::line(int ahead)
{
    while (std::ssize(m_lines) <= ahead) {
        if (lookAheadIsFull() || !readLine()) {
            return nullptr;
        }
    }
    return &m_lines[ahead];
}

void Source::skipLines(int count)
{
    for (; count > 0 && line() != nullptr; --count) {
        m_charactersAhead -= m_lines.front().size();
        m_lines.pop_front();
        ++m_skipped;
    }
}

} // namespace clew
