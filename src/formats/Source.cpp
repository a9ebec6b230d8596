#include "formats/Source.h"

#include "formats/Glyphs.h"
#include "maze/Limits.h"
#include "maze/Words.h"

#include <QStringDecoder>
#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <utility>

namespace clew {
namespace {

bool isInvisible(char32_t symbol)
{
    // The end-of-file mark of DOS, a form feed, byte-order marks, and the modifiers of emoji.
    return isOneOf(symbol, U"\x1A\f\uFEFF\u200B\uFE0E\uFE0F");
}

/// Removes what a terminal would not show, and makes full-width letters and special spaces ASCII.
void tidy(Text& line)
{
    removeColourCodes(line);
    std::erase_if(line, isInvisible);
    for (char32_t& symbol : line) {
        if (symbol >= U'！' && symbol <= U'～') {
            symbol = symbol - U'！' + U'!';
        } else if (isOneOf(symbol, U"\u00A0\u2002\u2003\u2007\u3000")) {
            symbol = U' ';
        }
    }
}

bool isPlainAscii(std::u16string_view text)
{
    unsigned odd = 0;
    for (const char16_t unit : text) {
        odd |= static_cast<unsigned>(unit < u' ' || unit > u'~');
    }
    return odd == 0;
}

/// The index of the first line feed or carriage return, or else the size. It searches in small
/// pieces, so that a file with only one of the two is not searched to its end for every line.
std::size_t firstBreak(std::u16string_view text, std::size_t from)
{
    constexpr std::size_t pieceSize = 256;
    for (; from < text.size(); from += pieceSize) {
        const QStringView piece(text.substr(from, pieceSize));
        const std::size_t found = std::min<std::size_t>(piece.indexOf(u'\n'), piece.indexOf(u'\r'));
        if (found != std::u16string_view::npos) {
            return from + found;
        }
    }
    return text.size();
}

QStringDecoder decoderFor(QByteArrayView head)
{
    return QStringDecoder(QStringConverter::encodingForData(head).value_or(QStringConverter::Utf8));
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

std::string Source::withLocation(int line, std::string_view cause) const
{
    if (line == 0) {
        return m_name.empty() ? std::string(cause) : fmt::format("{}: {}", m_name, cause);
    }
    return fmt::format("{}{}: {}", m_name.empty() ? "line " : m_name + ":", line, cause);
}

void Source::fail(std::string_view cause) const
{
    failAt(0, cause);
}

void Source::failAt(int line, std::string_view cause) const
{
    throw Error(withLocation(line, cause) +
                (m_sawUndecodable ? "; some of its text cannot be read, so save it as UTF-8" : ""));
}

void Source::ask(int line, std::string_view cause, std::vector<Choice> choices,
                 std::vector<FoundSymbol> symbols) const
{
    throw Question(withLocation(line, cause), std::move(choices), std::move(symbols));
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

std::string Source::peekText(std::size_t byteCount)
{
    const std::string_view head = peekBytes(byteCount);
    const QByteArrayView bytes(head);
    QStringDecoder decoder = decoderFor(bytes);
    return QString(decoder(bytes)).toStdString();
}

void Source::restoreSpaces(int tabStop, std::map<int, int> indents)
{
    m_tabStop = tabStop;
    m_indents = std::move(indents);
}

bool Source::decodeMore()
{
    const std::string_view head = peekBytes(std::size_t{1} << 16);
    const QByteArrayView bytes(head);
    if (!m_decoder) {
        m_decoder = std::make_shared<QStringDecoder>(decoderFor(bytes));
    }
    const QString text = m_decoder->decode(bytes);
    m_decoded.erase(0, std::exchange(m_decodedTaken, 0));
    m_decoded.append(QStringView(text).utf16(), text.size());
    skipBytes(head.size());
    return !head.empty();
}

bool Source::readLine()
{
    const auto unread = [this] { return std::u16string_view(m_decoded).substr(m_decodedTaken); };
    // A file that was converted for Windows twice has this.
    constexpr std::u16string_view longestBreak = u"\r\r\n";
    std::size_t length = firstBreak(unread(), 0);
    while (length + longestBreak.size() > unread().size() && length <= maxLineLength &&
           decodeMore()) {
        length = firstBreak(unread(), length);
    }
    if (unread().empty()) {
        return false;
    }
    const int number = lineNumber() + static_cast<int>(m_lines.size());
    const std::u16string_view units = unread().substr(0, length);
    const bool plain = isPlainAscii(units);
    if (!plain && units.find(u'\0') != std::u16string_view::npos) {
        throw Error(withLocation(number,
                                 "this is binary data, and no kind of maze file that Clew knows; "
                                 "if it is text, save it as UTF-8"));
    }
    if (length > maxLineLength) {
        failAt(number, fmt::format("this line is over {} characters long, which no maze needs",
                                   grouped(maxLineLength)));
    }
    if (number > m_lineLimit) {
        fail(fmt::format("there are over {} lines, which no maze needs", grouped(m_lineLimit)));
    }
    Text& text = m_lines.emplace_back();
    if (plain) {
        text.resize(units.size());
        std::ranges::copy(units, text.begin());
    } else {
        text = QStringView(units).toString().toStdU32String();
        tidy(text);
        m_sawUndecodable = m_sawUndecodable || isOneOf(undecodable, text);
        m_sawTabs = m_sawTabs || isOneOf(U'\t', text);
        if (Text storage; m_tabStop != 0) {
            text = Text(withTabsExpanded(text, storage, m_tabStop));
        }
    }
    if (const auto indent = m_indents.find(number); indent != m_indents.end()) {
        text.insert(0, indent->second, U' ');
    }
    m_charactersAhead += text.size();

    const std::u16string_view rest = unread().substr(length);
    const std::size_t breakSize = rest.starts_with(longestBreak) ? 3
                                  : rest.starts_with(u"\r\n")    ? 2
                                                                 : 1;
    m_decodedTaken += length + std::min(breakSize, rest.size());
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

std::vector<TextView> Source::lines(int most)
{
    std::vector<TextView> found;
    for (int ahead = 0; ahead < most && line(ahead) != nullptr; ++ahead) {
        found.emplace_back(*line(ahead));
    }
    return found;
}

std::optional<int> Source::findLine(const std::function<bool(TextView)>& test)
{
    const std::vector<TextView> first = lines(mostTitleLines);
    const auto found = std::ranges::find_if(first, test);
    return found == first.end() ? std::nullopt : std::optional<int>(found - first.begin());
}

TextView Source::filledLine()
{
    while (line() != nullptr && trimmed(*line()).empty()) {
        skipLines();
    }
    return line() != nullptr ? trimmed(*line()) : TextView();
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
