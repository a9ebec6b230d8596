#pragma once

#include "check/class/Grade.h"

#include <QString>

class QWidget;

namespace clew::ui {

// These ask for their files, starting in `folder`, and report what they did. They throw Error.

void fillGradebookFor(QWidget& parent, const std::vector<Grade>& grades, const QString& folder);
void writeFeedbackFor(QWidget& parent, const std::vector<Grade>& grades, const QString& folder);
void saveCsvOf(QWidget& parent, const std::vector<Grade>& grades, const QString& folder);

} // namespace clew::ui
