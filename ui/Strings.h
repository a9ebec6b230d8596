#pragma once

#include "maze/Cell.h"
#include "maze/Words.h"
#include "platform/FileNames.h"

#include <QString>
#include <QUrl>

namespace clew::ui {

/// Keeps bytes that are not UTF-8, so that a path still names its file after toStdString().
inline QString qstr(std::string_view text)
{
    return platform::keepingStrayBytes(text);
}

/// Unlike Qt's own functions, this works in a current folder whose name is not UTF-8.
inline QString absolutePathOf(const QString& path)
{
    std::error_code ignored;
    const auto whole = std::filesystem::absolute(platform::nativePath(path.toStdString()), ignored);
    return qstr(platform::pathText(whole.lexically_normal()));
}

/// QUrl::toLocalFile() would change the bytes of a name that is not UTF-8.
inline QString localPathOf(const QUrl& url)
{
    const QByteArray bytes =
        QByteArray::fromPercentEncoding(url.path(QUrl::FullyEncoded).toLatin1());
    return bytes.isValidUtf8() ? url.toLocalFile() : qstr(bytes.toStdString());
}

inline QString qstr(Cell cell)
{
    return qstr(toString(cell));
}

inline QString qstr(Size size)
{
    return QStringLiteral("%1 × %2").arg(qstr(grouped(size.rows)), qstr(grouped(size.cols)));
}

inline QString numberText(std::int64_t number)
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
