#include "check/run/java/JavaFile.h"

#include <QStringDecoder>

#include <algorithm>
#include <cctype>
#include <charconv>
#include <memory>

namespace clew {
namespace {

using Tokens = std::vector<std::string>;

/// Latin-1 gives a letter for every letter of a Western code page, so that names stay names.
std::string javaTextOf(std::string_view bytes)
{
    const QByteArrayView view(bytes);
    QStringDecoder decoder(QStringDecoder::encodingForData(view).value_or(QStringDecoder::Utf8));
    QString text = decoder(view);
    if (decoder.hasError()) {
        text = QString::fromLatin1(view);
    }
    return text.replace("\r\n", "\n").replace('\r', '\n').toStdString();
}

bool isInJavaWord(char letter)
{
    const auto byte = static_cast<unsigned char>(letter);
    return byte >= 0x80 || std::isalnum(byte) != 0 || letter == '_' || letter == '$';
}

/// Just past the comment or the literal text that begins here, or 0 if none does.
std::size_t lengthOfNonCode(std::string_view text)
{
    const auto through = [&](std::string_view closer, std::size_t from) {
        return std::min(text.find(closer, from), text.size()) + closer.size();
    };
    if (text.starts_with("//") || text.starts_with("/*")) {
        return through(text[1] == '/' ? "\n" : "*/", 2);
    }
    if (text.starts_with(R"(""")")) {
        return through(R"(""")", 3);
    }
    if (text[0] != '"' && text[0] != '\'') {
        return 0;
    }
    std::size_t at = 1;
    while (at < text.size() && text[at] != text[0] && text[at] != '\n') {
        at += text[at] == '\\' ? 2 : 1;
    }
    return at + 1;
}

Tokens javaTokensOf(std::string_view text)
{
    Tokens tokens;
    while (!text.empty()) {
        std::size_t length = lengthOfNonCode(text);
        if (length == 0) {
            const auto word = std::ranges::find_if_not(text, isInJavaWord) - text.begin();
            length = std::max<std::size_t>(static_cast<std::size_t>(word), 1);
            if (static_cast<unsigned char>(text[0]) > ' ') {
                tokens.emplace_back(text.substr(0, length));
            }
        }
        text.remove_prefix(std::min(length, text.size()));
    }
    return tokens;
}

std::string_view tokenAt(const Tokens& tokens, std::size_t place)
{
    return place < tokens.size() ? std::string_view(tokens[place]) : "";
}

/// The place of the bracket that closes the one at `open`, or the end.
std::size_t closerOf(const Tokens& tokens, std::size_t open)
{
    const std::string_view closer = tokens[open] == "(" ? ")" : "}";
    int depth = 0;
    for (std::size_t at = open; at < tokens.size(); ++at) {
        depth += tokens[at] == tokens[open] ? 1 : tokens[at] == closer ? -1 : 0;
        if (depth == 0) {
            return at;
        }
    }
    return tokens.size();
}

/// Follows a name to the number that it is declared with, or that its method is called with.
class ConstantFinder {
public:
    explicit ConstantFinder(std::span<const JavaFile* const> files) : m_files(files) {}

    std::vector<CallArguments> calls(std::string_view callee, int depth) const
    {
        std::vector<CallArguments> found;
        for (const JavaFile* file : m_files) {
            const Tokens& tokens = file->tokens();
            for (std::size_t at = 0; at + 1 < tokens.size() && found.size() < mostCalls; ++at) {
                if (tokens[at] == callee && tokens[at + 1] == "(") {
                    const std::size_t close = closerOf(tokens, at + 1);
                    const std::string_view next = tokenAt(tokens, close + 1);
                    if (next != "{" && next != "throws") {
                        found.push_back(argumentsIn(tokens, at + 1, close, depth));
                    }
                }
            }
        }
        return found;
    }

private:
    static constexpr std::size_t mostCalls = 8;
    static constexpr int mostDepth = 2;

    CallArguments argumentsIn(const Tokens& tokens, std::size_t open, std::size_t close,
                              int depth) const
    {
        CallArguments arguments;
        std::size_t first = open + 1;
        for (std::size_t at = first; at <= close && close > open + 1 && at < tokens.size(); ++at) {
            if (tokens[at] == "(") {
                at = closerOf(tokens, at);
            } else if (tokens[at] == "," || at == close) {
                const bool isSimple = at == first + 1 || (at == first + 3 && tokens[at - 2] == ".");
                arguments.push_back(isSimple ? valueAt(tokens, at - 1, depth) : std::nullopt);
                first = at + 1;
            }
        }
        return arguments;
    }

    std::optional<int> valueAt(const Tokens& tokens, std::size_t use, int depth) const
    {
        const std::string& name = tokens[use];
        if (const auto number = literalIn(name); number || depth > mostDepth) {
            return number;
        }
        for (std::size_t at = use; at-- > 1;) {
            if (tokens[at] != name) {
                continue;
            }
            const bool assigned = tokens[at + 1] == "=" && tokenAt(tokens, at + 2) != "=";
            if (assigned) {
                return declaredValue(tokens, at, depth);
            }
            if (tokens[at - 1] == "int" && (tokens[at + 1] == "," || tokens[at + 1] == ")")) {
                return passedValue(tokens, at, depth);
            }
        }
        for (const JavaFile* file : m_files) {
            const Tokens& others = file->tokens();
            for (std::size_t at = 1; at + 1 < others.size(); ++at) {
                if (others[at] == name && others[at + 1] == "=" && others[at - 1] == "int") {
                    return declaredValue(others, at, depth);
                }
            }
        }
        return std::nullopt;
    }

    std::optional<int> declaredValue(const Tokens& tokens, std::size_t name, int depth) const
    {
        const std::string& before = tokens[name - 1];
        const std::string_view after = tokenAt(tokens, name + 3);
        return (before == "int" || before == "var" || before == ",") &&
                       (after == ";" || after == ",")
                   ? valueAt(tokens, name + 2, depth + 1)
                   : std::nullopt;
    }

    std::optional<int> passedValue(const Tokens& tokens, std::size_t name, int depth) const
    {
        std::size_t place = 0;
        for (; name > 1 && tokens[name] != "("; --name) {
            place += tokens[name] == "," ? 1 : 0;
        }
        for (const CallArguments& call : calls(tokens[name - 1], depth + 1)) {
            if (place < call.size()) {
                return call[place];
            }
        }
        return std::nullopt;
    }

    std::span<const JavaFile* const> m_files;
};

} // namespace

JavaFile::JavaFile(std::string name, std::string_view bytes)
    : m_name(std::move(name)), m_text(javaTextOf(bytes)), m_tokens(javaTokensOf(m_text))
{
    for (std::size_t at = 0; at + 1 < m_tokens.size(); ++at) {
        const std::string& word = m_tokens[at];
        if (word == "{") {
            at = closerOf(m_tokens, at);
        } else if (word == "class" || word == "interface" || word == "enum" || word == "record") {
            m_classes.push_back(m_tokens[at + 1]);
            m_classPlaces.push_back(at);
        } else if (word == "package" || word == "import") {
            std::string& path = word == "package" ? m_package : m_imports.emplace_back();
            for (++at; at < m_tokens.size() && m_tokens[at] != ";"; ++at) {
                const bool continues = path.empty() || path.ends_with('.') || m_tokens[at] == ".";
                if (!continues) { // The semicolon is missing, which the compiler will report.
                    --at;
                    break;
                }
                path += m_tokens[at] == "static" ? "" : m_tokens[at];
            }
        }
    }
}

SourceFile JavaFile::source() const
{
    SourceFile file{m_name};
    for (std::size_t from = 0; from < m_text.size(); from += file.lines.back().size() + 1) {
        file.lines.push_back(m_text.substr(from, m_text.find('\n', from) - from));
    }
    return file;
}

bool JavaFile::mentions(std::string_view word) const
{
    return std::ranges::find(m_tokens, word) != m_tokens.end();
}

std::optional<std::size_t> JavaFile::bodyAfter(std::size_t name) const
{
    if (tokenAt(m_tokens, name + 1) != "(") {
        return std::nullopt;
    }
    std::size_t at = closerOf(m_tokens, name + 1) + 1;
    if (tokenAt(m_tokens, at) == "throws") {
        while (at < m_tokens.size() && m_tokens[at] != "{" && m_tokens[at] != ";") {
            ++at;
        }
    }
    return tokenAt(m_tokens, at) == "{" ? std::optional(at) : std::nullopt;
}

std::optional<std::vector<std::string>> JavaFile::bodyOf(std::string_view method) const
{
    std::optional<Tokens> body;
    for (std::size_t at = 0; at < m_tokens.size(); ++at) {
        if (const auto open = m_tokens[at] == method ? bodyAfter(at) : std::nullopt) {
            body = body.value_or(Tokens());
            at = closerOf(m_tokens, *open);
            body->insert(body->end(), m_tokens.begin() + static_cast<std::ptrdiff_t>(*open) + 1,
                         m_tokens.begin() + static_cast<std::ptrdiff_t>(at));
        }
    }
    return body;
}

std::optional<std::string> JavaFile::classWith(std::string_view method) const
{
    for (std::size_t at = 0; at < m_tokens.size(); ++at) {
        if (m_tokens[at] == method && bodyAfter(at)) {
            const auto before = std::ranges::lower_bound(m_classPlaces, at) - m_classPlaces.begin();
            return before > 0 ? std::optional(m_classes[static_cast<std::size_t>(before - 1)])
                              : std::nullopt;
        }
    }
    return std::nullopt;
}

std::vector<CallArguments> callsOf(std::string_view callee, std::span<const JavaFile* const> files)
{
    return ConstantFinder(files).calls(callee, 0);
}

std::optional<int> literalIn(std::string_view token)
{
    int value = 0;
    const char* const last = std::to_address(token.end());
    const auto [end, error] = std::from_chars(std::to_address(token.begin()), last, value);
    return error == std::errc() && end == last ? std::optional(value) : std::nullopt;
}

} // namespace clew
