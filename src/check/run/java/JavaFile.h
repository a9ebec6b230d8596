#pragma once

#include "trace/Evidence.h"

#include <optional>
#include <vector>

namespace clew {

/// What a Java file declares and names, as far as javac can parse it.
struct JavaOutline {
    struct Method {
        std::string topClass;
        std::string name;
        int choices = 0; ///< The number of its loops, ifs and switches.
    };

    std::string package;
    std::vector<std::string> imports; ///< As written, such as "java.util.Stack" or "maze.*".
    std::vector<std::string> classes; ///< Those at the top level.
    std::vector<Method> methods;
    std::set<std::string, std::less<>> words;
};

struct JavaFile {
    /// `bytes` may be UTF-8, UTF-16 with a byte-order mark, or a Windows code page.
    JavaFile(std::string fileName, std::string_view bytes);
    SourceFile source() const;

    std::string name;
    std::string text;      ///< UTF-8, with \n for every line break.
    bool isUnicode = true; ///< If false, the bytes were read as Latin-1.
    std::optional<JavaOutline> outline;
};

/// The text of a file in resources/java.
std::optional<std::string> shippedJava(const std::string& name);

} // namespace clew
