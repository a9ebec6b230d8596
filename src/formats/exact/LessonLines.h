#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace clew {

/// A line of a .clew file that says how its maze is to be shown. It is kept as it was written,
/// sense or not, so that rewriting a file loses nothing. algorithms/Lesson.h gives it its meaning.
struct LessonLine {
    std::string key;
    std::string value;
    int number = 0; ///< In the file that it was read from.

    bool operator==(const LessonLine&) const = default;
};

using LessonLines = std::vector<LessonLine>;

inline constexpr std::array<std::string_view, 9> lessonKeys = {
    "title", "solver", "order", "race", "step", "overlay", "break", "break-line", "caption"};

} // namespace clew
