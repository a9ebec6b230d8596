#pragma once

#include "formats/Question.h"
#include "text/Text.h"

#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <span>

class QStringDecoder;

namespace clew {

/// These limits stop an endless input. The largest maze, drawn with large cells, is within them.
inline constexpr std::size_t maxLineLength = std::size_t{2} << 20;
inline constexpr int maxLines = 400'000;
/// How far a reader may look ahead, which is also how much other text may surround a maze.
inline constexpr std::size_t maxLookAhead = std::size_t{4} << 20;

/// How far down a header is looked for, and how much of a line is searched for words and numbers.
inline constexpr int mostTitleLines = 100;
inline constexpr std::size_t longestHeading = 200;
/// How many lines above or below a maze are searched for its size, its endpoints or a legend.
inline constexpr int mostHeadings = 8;
/// A second maze in a file is ignored only if the first is over this many times as large.
inline constexpr int ignoredAreaRatio = 4;

/// A file or a pipe, read once from front to back, either as bytes or as lines. Only the part that
/// a reader is looking at is in memory.
class Source {
public:
    /// Fills part of the buffer, and returns the number of bytes: 0 at the end.
    using Supplier = std::function<std::size_t(std::span<char>)>;

    Source(std::string name, Supplier supplier);
    /// The bytes must outlive the source.
    Source(std::string name, std::string_view bytes);

    const std::string& name() const { return m_name; }

    /// These throw Error or Question: "maze.txt: cause" and "maze.txt:7: cause". A source without a
    /// name gives "cause" and "line 7: cause".
    [[noreturn]] void fail(std::string_view cause) const;
    [[noreturn]] void failAt(int line, std::string_view cause) const;
    [[noreturn]] void ask(int line, std::string_view cause, std::vector<Choice> choices,
                          std::vector<FoundSymbol> symbols = {}) const;
    /// The cause with the file's name and the line before it, as above.
    std::string withLocation(int line, std::string_view cause) const;
    /// Checks a size that the file gives, and fails if it is past the limits. Line 0 means no line.
    Size claimedSize(std::int64_t rows, std::int64_t cols, int line = 0) const;

    /// The next bytes: fewer than `count` only at the end.
    std::string_view peekBytes(std::size_t count);
    void skipBytes(std::size_t count);
    /// The next bytes, decoded and given as UTF-8. Call it only before any line has been read.
    std::string peekText(std::size_t byteCount);
    std::int64_t bytesSkipped() const { return m_bytesSkipped; }

    /// The line that is `ahead` lines after the next one. It is null past the end of the file, or
    /// past maxLookAhead characters. Its line break, colour codes and invisible characters are
    /// removed. It stays valid until it is skipped.
    const Text* line(int ahead = 0);
    /// The next lines, until line() would give null.
    std::vector<TextView> lines(int most = maxLines);
    /// How far ahead the first line that passes the test is. It looks at mostTitleLines lines.
    std::optional<int> findLine(const std::function<bool(TextView)>& test);
    /// Skips blank lines, and gives the next one without the spaces around it; nothing at the end.
    TextView filledLine();
    bool lookAheadIsFull() const { return m_charactersAhead > maxLookAhead; }
    void skipLines(int count = 1);
    /// The number of line(0), counted from 1.
    int lineNumber() const { return m_skipped + 1; }
    /// Replaces the limit maxLines, for a format that has a line for each cell.
    void allowLines(int count) { m_lineLimit = count; }
    /// From now on, replaces tabs with spaces (unless `tabStop` is 0), and adds spaces before the
    /// lines in `indents`.
    void restoreSpaces(int tabStop, std::map<int, int> indents);
    bool sawTabs() const { return m_sawTabs; }

private:
    bool supplyMore();
    bool decodeMore();
    bool readLine();

    std::string m_name;
    Supplier m_supplier;
    std::string m_bytes;
    std::size_t m_taken = 0;
    std::int64_t m_bytesSkipped = 0;
    bool m_ended = false;

    std::shared_ptr<QStringDecoder> m_decoder;
    std::u16string m_decoded;
    std::size_t m_decodedTaken = 0;
    bool m_sawUndecodable = false;
    bool m_sawTabs = false;
    int m_tabStop = 0;
    std::map<int, int> m_indents;
    std::deque<Text> m_lines;
    std::size_t m_charactersAhead = 0;
    int m_skipped = 0;
    int m_lineLimit = maxLines;
};

} // namespace clew
