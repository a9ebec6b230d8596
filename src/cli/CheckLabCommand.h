#pragma once

#include "cli/arguments/CheckRequest.h"

namespace clew::cli {

/// `clew check lab PATH`. `gradescope` names a results.json to write as well.
ExitStatus runLabCheck(const CheckRequest& request, const std::optional<std::string>& gradescope);

} // namespace clew::cli
