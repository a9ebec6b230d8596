#pragma once

#include "ui/jobs/Job.h"

class QWidget;

namespace clew::ui {

/// Does the work behind a progress dialog with a Cancel button, and shows a message headed
/// `failure` if it fails. Returns whether it was done.
bool runJob(QWidget* parent, const QString& doing, const QString& failure, Work work);

} // namespace clew::ui
