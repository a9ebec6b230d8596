#include "ui/lab/Syntax.h"

#include <QRegularExpression>

namespace clew::ui {
namespace {

struct Language {
    const char* suffix;
    const char* keywords;
    const char* constants;
    const char* comment;
};

constexpr Language knownLanguages[] = {
    {".java",
     "abstract|assert|boolean|break|byte|case|catch|char|class|continue|default|do|double|else|"
     "enum|extends|final|finally|float|for|if|implements|import|instanceof|int|interface|long|new|"
     "package|private|protected|public|record|return|short|static|super|switch|synchronized|this|"
     "throw|throws|try|var|void|volatile|while",
     "true|false|null", R"(//[^\n]*|/\*.*?(?:\*/|\z))"},
    {".py",
     "and|as|assert|async|await|break|class|continue|def|del|elif|else|except|finally|for|from|"
     "global|if|import|in|is|lambda|nonlocal|not|or|pass|raise|return|self|try|while|with|yield",
     "True|False|None", R"(#[^\n]*)"}};

/// The pattern has one group for each Token::Kind, in the same order.
QRegularExpression patternOf(const Language& language)
{
    const QString text =
        R"x(""".*?(?:"""|\z)|'''.*?(?:'''|\z)|"(?:\\.|[^"\\\n])*+"?|'(?:\\.|[^'\\\n])*+'?)x";
    return QRegularExpression(
        QStringLiteral(R"(\b(%1)\b|\b([A-Z]\w*[a-z]\w*(?<!\bTrue|\bFalse|\bNone))\b|)"
                       R"(\b(%2|\d[\w.]*)\b|(%3)|(%4))")
            .arg(language.keywords, language.constants, text, language.comment),
        QRegularExpression::DotMatchesEverythingOption);
}

} // namespace

QList<QList<Token>> tokensOf(const QString& fileName, const QStringList& lines)
{
    QList<QList<Token>> tokens(lines.size());
    const auto* language = std::ranges::find_if(knownLanguages, [&](const Language& one) {
        return fileName.endsWith(one.suffix, Qt::CaseInsensitive);
    });
    if (language == std::end(knownLanguages)) {
        return tokens;
    }
    int row = 0;
    int rowStart = 0;
    for (const auto& match : patternOf(*language).globalMatch(lines.join('\n'))) {
        const auto kind = static_cast<Token::Kind>(match.lastCapturedIndex() - 1);
        // A comment or a string may span several lines.
        for (int start = match.capturedStart(); start < match.capturedEnd();) {
            const int rowEnd = rowStart + lines[row].size();
            if (start > rowEnd) {
                rowStart = rowEnd + 1;
                ++row;
                continue;
            }
            const int end = std::min<int>(match.capturedEnd(), rowEnd);
            if (end > start) {
                tokens[row].append({kind, start - rowStart, end - start});
            }
            start = end + 1;
        }
    }
    return tokens;
}

} // namespace clew::ui
