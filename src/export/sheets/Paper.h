#pragma once

#include <string>
#include <vector>

namespace clew {

inline constexpr double pointsPerInch = 72;
inline constexpr double pointsPerMillimetre = pointsPerInch / 25.4;

/// The size of a page, in points.
struct Paper {
    double width = 595; ///< A4 by default.
    double height = 842;

    bool operator==(const Paper&) const = default;
};

std::vector<std::string> paperNames();

// These throw an Error that says what was expected.

/// A name, or a width and a height such as "6x9in" or "148x210mm".
Paper paperFrom(const std::string& text);
/// A length such as "0.5in" or "12mm", in points.
double lengthFrom(const std::string& text);

} // namespace clew
