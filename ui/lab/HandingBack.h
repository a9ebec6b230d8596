#pragma once

#include "check/class/Grade.h"

#include <QString>

class QWidget;

namespace clew::ui {

// Each function asks for the files that it needs, starting in `folder`, and reports what it did.
// They throw Error.

void fillGradebookFor(QWidget& parent, const std::vector<Grade>& grades, const QString& folder);
void writeFeedbackFor(QWidget& parent, const std::vector<Grade>& grades, const QString& folder);
void saveCsvOf(QWidget& parent, const std::vector<Grade>& grades, const QString& folder);

} // namespace clew::ui
