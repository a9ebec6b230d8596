#pragma once

#include <QList>
#include <QStringList>

namespace clew::ui {

/// A stretch of a line that has a colour of its own.
struct Token {
    enum class Kind { Keyword, Type, Literal, Text, Comment };

    Kind kind = Kind::Keyword;
    int start = 0;
    int length = 0;

    bool operator==(const Token&) const = default;
};

/// The tokens of each line. A file whose name ends in .py is read as Python, and one in .java as
/// Java. Any other has none. They only choose colours, so code that does not compile is no problem.
QList<QList<Token>> tokensOf(const QString& fileName, const QStringList& lines);

} // namespace clew::ui
