#pragma once

#include "check/watch/Watcher.h"

namespace clew {

/// A small change to one line, which might fix a program.
struct LineEdit {
    Statement statement;
    std::string text; ///< What would stand there. A missing statement makes it two lines.
    int size = 0;     ///< Smaller edits are likelier.
    std::string key;  ///< How the watcher knows it.
};

/// The likeliest edit with which a whole part passes is a proven cause. Failing that, one that
/// fixes several mazes and breaks none is a likely one. `apply` puts an edit in place, or none.
std::optional<Cause> causeAmong(std::vector<LineEdit> edits, const StudentRun& clue,
                                const EditTrial& trial,
                                const std::function<void(const LineEdit*)>& apply);

} // namespace clew
