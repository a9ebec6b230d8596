#pragma once

#include "cli/arguments/Command.h"
#include "cli/arguments/Values.h"
#include "render/Viewport.h"

#include <optional>

namespace clew::cli {

/// The option writes into `share`, so that must not move while the option is in use.
inline Option wallWidthOption(std::optional<double>& share)
{
    return {"--wall-width", "SHARE", "A wall's width as a fraction of a cell, up to 0.5 (thin)",
            [&share](const std::string& text) {
                share = decimalNumber(text, narrowestWall, widestWall);
            }};
}

} // namespace clew::cli
