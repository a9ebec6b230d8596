#pragma once

#include "check/watch/Watcher.h"

namespace clew {

/// A small change to one line, which might fix a program.
struct LineEdit {
    Statement statement;
    std::string text; ///< The new line. It is two lines if a statement is added.
    int size = 0;     ///< Smaller edits are likelier.
    std::string key;  ///< The watcher's own name for the edit.
};

/// Finds a cause by trying edits. The likeliest edit that makes the whole part pass is a proven
/// cause. If there is none, an edit that fixes several mazes and breaks none is a likely cause.
/// `apply` switches an edit on; null switches it off.
std::optional<Cause> causeAmong(std::vector<LineEdit> edits, const StudentRun& clue,
                                const EditTrial& trial,
                                const std::function<void(const LineEdit*)>& apply);

} // namespace clew
