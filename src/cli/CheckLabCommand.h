#pragma once

#include "cli/arguments/CheckRequest.h"

namespace clew::cli {

/// `clew check lab PATH`.
ExitStatus runLabCheck(const CheckRequest& request);

} // namespace clew::cli
