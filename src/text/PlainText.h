#pragma once

#include <string>
#include <string_view>

namespace clew {

/// One line of valid UTF-8 that a terminal will only display. Colour codes are dropped, tabs and
/// line breaks become spaces, and other control characters and invalid bytes become '?'. Past
/// `longest` characters it ends in "...".
std::string plainLine(std::string_view bytes, std::size_t longest = 1000);

/// The same for each line of a text.
std::string plainText(std::string_view bytes);

} // namespace clew
