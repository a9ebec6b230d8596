#pragma once

#include <QList>
#include <QStringList>

namespace clew::ui {

/// A part of a line that has its own colour.
struct Token {
    enum class Kind { Keyword, Type, Literal, Text, Comment };

    Kind kind = Kind::Keyword;
    int start = 0;
    int length = 0;

    bool operator==(const Token&) const = default;
};

/// The tokens of each line of a .py or .java file. Other files have none. Tokens only choose
/// colours, so the code does not need to compile.
QList<QList<Token>> tokensOf(const QString& fileName, const QStringList& lines);

} // namespace clew::ui
