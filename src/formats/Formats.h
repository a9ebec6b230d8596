#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace clew {

/// One kind of maze file. Detection, the file dialogs, --format, --from and `clew list` all read
/// the one table of these.
struct Format {
    std::string_view name;  ///< As typed after --format and --from.
    std::string_view title; ///< "Lab printout"
    std::string_view description;
    std::vector<std::string_view> extensions; ///< ".txt"; the first is the one that Clew writes.

    bool canWrite() const;
};

std::span<const Format> formats();

/// Throws Error, with a suggestion, for an unknown name.
const Format& formatNamed(std::string_view name);

/// The format that a path's extension asks for when writing, or null.
const Format* formatToWrite(std::string_view path);

} // namespace clew
