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

/// The message for an exception that is being handled.
inline QString messageOf(const std::exception& error)
{
    return dynamic_cast<const std::bad_alloc*>(&error) != nullptr
               ? QStringLiteral("There is not enough memory for that. Try a smaller maze.")
               : qstr(error.what());
}

} // namespace clew::ui
