#pragma once

#include "trace/Evidence.h"

#include <optional>
#include <span>
#include <vector>

namespace clew {

/// A Java source, read just far enough to find a lab among other programs, whether or not it
/// compiles.
class JavaFile {
public:
    /// `bytes` may be UTF-8, UTF-16 with its mark, or a Windows code page.
    JavaFile(std::string name, std::string_view bytes);

    const std::string& name() const { return m_name; }
    /// UTF-8, with \n for every line break.
    const std::string& text() const { return m_text; }
    SourceFile source() const;
    /// Its words, numbers and signs, without comments and literal text.
    const std::vector<std::string>& tokens() const { return m_tokens; }

    const std::string& package() const { return m_package; }
    /// Those at the top level.
    const std::vector<std::string>& classes() const { return m_classes; }
    /// As written, such as "java.util.Stack" or "maze.*".
    const std::vector<std::string>& imports() const { return m_imports; }

    bool mentions(std::string_view word) const;
    /// The tokens of the bodies of the methods with this name, or nothing if none is declared.
    std::optional<std::vector<std::string>> bodyOf(std::string_view method) const;
    /// The top-level class in which a method is first declared.
    std::optional<std::string> classWith(std::string_view method) const;

private:
    /// Where the body opens, if a method's declaration has its name here.
    std::optional<std::size_t> bodyAfter(std::size_t name) const;

    std::string m_name;
    std::string m_text;
    std::vector<std::string> m_tokens;
    std::string m_package;
    std::vector<std::string> m_classes;
    std::vector<std::size_t> m_classPlaces;
    std::vector<std::string> m_imports;
};

/// The arguments of one call. Each is its value, if the source alone fixes it.
using CallArguments = std::vector<std::optional<int>>;

/// Every call of a method or a constructor in these files, in order.
std::vector<CallArguments> callsOf(std::string_view callee, std::span<const JavaFile* const> files);

/// The value of a token that is a whole number.
std::optional<int> literalIn(std::string_view token);

} // namespace clew
