#pragma once

#include "check/judge/Fault.h"

#include <functional>

namespace clew {

/// Judges the sizes of a program's mazes. A program that ignores its input may draw any size that
/// is large enough to judge. A program that reads the size must draw exactly that size.
class SizeRule {
public:
    /// Runs the program on an input, and gives the size that it drew, if any.
    using Probe = std::function<std::optional<Size>(const std::string& input)>;

    /// The input asks for a size if it is just two numbers.
    explicit SizeRule(std::string input);

    std::optional<Failure> faultOf(Size drawn, const Probe& probe);
    std::optional<std::string> note() const { return m_note; }

private:
    std::string m_input;
    std::optional<Size> m_asked;
    std::optional<bool> m_follows;
    std::optional<std::string> m_note;
};

} // namespace clew
