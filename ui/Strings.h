#pragma once

#include "maze/Cell.h"
#include "maze/Words.h"

#include <QString>

namespace clew::ui {

inline QString qstr(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

inline QString qstr(Cell cell)
{
    return qstr(toString(cell));
}

inline QString qstr(Size size)
{
    return QStringLiteral("%1 × %2").arg(qstr(grouped(size.rows)), qstr(grouped(size.cols)));
}

inline QString figures(std::int64_t number)
{
    return qstr(grouped(number));
}

/// What went wrong, as a sentence.
inline QString sentenceOf(const std::exception& error)
{
    if (dynamic_cast<const std::bad_alloc*>(&error) != nullptr) {
        return QStringLiteral(
            "There is not enough memory. Try a smaller size, or close other programs.");
    }
    const QString text = qstr(error.what());
    const bool beginsWithPath = text.section(' ', 0, 0).contains('/') || text.contains(": ");
    const bool hasStop = text.endsWith('.') || text.endsWith('?');
    return (beginsWithPath ? text : text.left(1).toUpper() + text.mid(1)) + (hasStop ? "" : ".");
}

} // namespace clew::ui
