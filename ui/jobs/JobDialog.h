#pragma once

#include "ui/jobs/Job.h"

class QWidget;

namespace clew::ui {

/// Does the work while a progress dialog with a Cancel button is shown. If the work fails, shows a
/// message that begins with `failure`. Returns whether the work was completed.
bool runJob(QWidget* parent, const QString& doing, const QString& failure, Work work);

} // namespace clew::ui
