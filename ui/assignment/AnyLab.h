#pragma once

#include "ui/lab/LabSession.h"

namespace clew::ui {

/// Opens one student's work: under `source.assignment`, or else its folder's clew.toml, or else as
/// a built-in lab. For any other program, it offers to draft an assignment. An assignment's
/// commands run only once the user has agreed to them.
void openAnyLab(QWidget& window, Workbench& bench, LabSession& session, LabSource source);

/// From now on, a run of My Solver that ignores its maze is followed by that offer too.
void offerAssignments(QWidget& window, Workbench& bench, LabSession& session);

} // namespace clew::ui
