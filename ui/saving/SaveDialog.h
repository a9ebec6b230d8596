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
    int kind = 0; ///< An index into the kinds. The path ends in one of that kind's suffixes.
};

/// Asks for a file to write; the whole window uses this. `stem` is the suggested name or path,
/// without a suffix. A typed suffix chooses the kind; otherwise the selected kind's suffix is
/// added. An existing file is replaced only if the user agrees.
std::optional<SaveTarget> askWhereToSave(QWidget* parent, const QString& title, const QString& stem,
                                         const QList<FileKind>& kinds, int kind = 0);

/// Returns true if there is no file at `path`, or if the user agrees to replace it.
bool mayReplace(QWidget* parent, const QString& path);

} // namespace clew::ui
