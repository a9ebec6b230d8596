#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace clew {

/// A line of a .clew file that says how to show its maze. It is kept as it was written, even if it
/// is invalid, so that rewriting a file loses nothing. algorithms/Lesson.h interprets it.
struct LessonLine {
    std::string key;
    std::string value;
    int number = 0; ///< Its line number in the file that it was read from.

    bool operator==(const LessonLine&) const = default;
};

using LessonLines = std::vector<LessonLine>;

inline constexpr std::array<std::string_view, 9> lessonKeys = {
    "title", "solver", "order", "race", "step", "overlay", "break", "break-line", "caption"};

} // namespace clew
