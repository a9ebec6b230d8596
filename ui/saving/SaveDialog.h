#pragma once

#include <QStringList>

#include <optional>

class QWidget;

namespace clew::ui {

struct FileKind {
    QString title;
    QStringList suffixes; ///< With their dots. The first is added to a name that has none of them.
};

struct SaveTarget {
    QString path;
    int kind = 0; ///< What the file is to hold. The path ends in one of its suffixes.
};

/// The one way in which the window asks for a file to write. `stem` is the name or path to offer,
/// without a suffix. A typed suffix chooses its kind, and any other name is given the chosen
/// kind's. A file of the resulting name is replaced only if the user agrees.
std::optional<SaveTarget> askWhereToSave(QWidget* parent, const QString& title, const QString& stem,
                                         const QList<FileKind>& kinds, int kind = 0);

/// Asks, if there is a file at `path`.
bool mayReplace(QWidget* parent, const QString& path);

} // namespace clew::ui
