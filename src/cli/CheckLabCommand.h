#pragma once

#include "check/verdict/Wording.h"
#include "cli/arguments/CheckRequest.h"

namespace clew::cli {

/// The flags that only `clew check lab` takes.
struct LabRequest {
    std::optional<std::string> gradescope; ///< A results.json to write as well.
    std::optional<std::string> savedMaze;  ///< Where to write the maze of the first failure.
    bool findsCause = true;
    Fix fix = Fix::Hidden;
};

/// `clew check lab PATH`.
ExitStatus runLabCheck(const CheckRequest& request, const LabRequest& lab);

} // namespace clew::cli
