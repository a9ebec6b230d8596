#pragma once

#include <string>
#include <string_view>

namespace clew {

/// One line of valid UTF-8 that is safe to print in a terminal. Colour codes are removed, tabs and
/// line breaks become spaces, and other control characters and invalid bytes become '?'. A line of
/// more than `longest` characters is cut, and ends in "...".
std::string plainLine(std::string_view bytes, std::size_t longest = 1000);

/// The same for each line of a text.
std::string plainText(std::string_view bytes);

} // namespace clew
