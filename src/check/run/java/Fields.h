#pragma once

#include "trace/Evidence.h"

#include <optional>
#include <vector>

namespace clew {

/// A line from the JVM, split at its tabs. A missing field is "" or 0, and not an error, since the
/// student's program could have written the line.
class Fields {
public:
    /// The line must outlive this.
    explicit Fields(std::string_view line);

    std::size_t size() const { return m_fields.size(); }
    std::string_view operator[](std::size_t at) const { return at < size() ? m_fields[at] : ""; }
    int number(std::size_t at) const;
    /// The field with \n, \t and \\ decoded.
    std::string text(std::size_t at) const;
    std::vector<std::string> textsFrom(std::size_t at) const;
    /// The JVM gives a file's number and a line as one number.
    Statement statement(std::size_t at) const;

private:
    std::vector<std::string_view> m_fields;
};

/// A text as one field of a request.
std::string escapedField(std::string_view text);

/// The value of a word that is a whole number.
std::optional<int> numberIn(std::string_view word);

} // namespace clew
