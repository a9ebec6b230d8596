#pragma once

#include "ui/lab/LabSession.h"

namespace clew::ui {

/// Opens one student's work. It is checked with `source.assignment`, or else with its folder's
/// clew.toml, or else as a built-in lab. For any other program, Clew offers to draft an assignment.
/// An assignment's commands run only after the user agrees to them.
void openAnyLab(QWidget& window, Workbench& bench, LabSession& session, LabSource source);

/// Makes Clew also offer to draft an assignment when My Solver ignores the maze that it is sent.
void offerAssignments(QWidget& window, Workbench& bench, LabSession& session);

} // namespace clew::ui
