#pragma once

#include "check/verdict/Verdict.h"

#include <nlohmann/json_fwd.hpp>

namespace clew {

/// Whether to show the corrected line. Marks never show it, since students learn by finding it.
enum class Fix { Hidden, Shown };

/// "50" or "17.5".
std::string pointsInWords(double points);
/// Rounds to two decimals. A whole number is written as 50, and not 50.0.
nlohmann::ordered_json jsonOfPoints(double points);
/// The text as one plain line, or null if it is empty.
nlohmann::ordered_json jsonOfText(std::string_view text);

/// A piece of a report. A paragraph may be wrapped, and Fixed text must keep its layout.
struct Passage {
    enum class Kind { Paragraph, Fixed };
    Kind kind = Kind::Paragraph;
    std::string text; ///< Plain, and without a last line break.
};

/// One failure in full: its cause, the wrong step, the maze, and what the program printed.
std::vector<Passage> passagesOf(const Failure& failure, Fix fix = Fix::Hidden);

/// One part's outcome, failures and notes as plain text, each line with its line break.
std::string reportOf(const JudgedPart& part);

/// The object that `clew check lab --json` prints.
nlohmann::ordered_json jsonOf(const Verdict& verdict, Fix fix = Fix::Hidden);

} // namespace clew
