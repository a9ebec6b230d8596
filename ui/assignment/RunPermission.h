#pragma once

#include "check/assignment/Assignment.h"

#include <QWidget>

namespace clew::ui {

/// Shows an assignment's commands and asks whether to run them, unless the user has already agreed
/// to these commands in this folder.
bool mayRunCommands(QWidget& parent, const Assignment& assignment, const QString& folder);
void rememberAgreement(const Assignment& assignment, const QString& folder);

} // namespace clew::ui
