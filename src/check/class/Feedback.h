#pragma once

#include "check/class/Grade.h"

namespace clew {

/// A PNG of the maze at the fault, or nothing if there was no maze. It needs a QGuiApplication.
std::string pictureOf(const Failure& failure);

/// One student's page, as HTML that needs no other file and runs nothing.
std::string feedbackPage(const Grade& grade);

/// Writes a page for each student, and makes the folder if needed. Throws Error.
void writeFeedback(std::span<const Grade> grades, const std::string& folder);

} // namespace clew
