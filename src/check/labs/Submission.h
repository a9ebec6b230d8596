#pragma once

#include "check/labs/CheckLab.h"
#include "check/run/java/JavaFile.h"

namespace clew {

/// The lab in a student's folder, and the files round it.
class Submission {
public:
    /// `path` is a folder or a .java file. `mainFile`, if given, is the one to judge in the folder.
    /// Throws NoLab, or Error if it cannot be read.
    Submission(const std::string& path, const std::string& mainFile, const Progress& progress);

    Lab lab() const { return m_lab; }
    const JavaFile& main() const { return m_files[m_main]; }
    /// Without its package.
    const std::string& className() const { return m_className; }

    enum class Reach {
        All,
        /// Without what may be another assignment's: a LinkedList that hides Java's own, or a
        /// course class in another folder.
        Cautious,
    };

    /// The main file and all that it needs, with Clew's copy of any course class that is missing.
    std::vector<JavaFile> filesToCompile(Reach reach) const;

    /// The calls that the main file and its neighbours make of a method or a constructor.
    std::vector<CallArguments> calls(std::string_view callee) const;

private:
    const JavaFile* fileFor(const std::string& name, const JavaFile& user, Reach reach) const;

    std::vector<JavaFile> m_files;
    std::size_t m_main = 0;
    Lab m_lab = Lab::Swing;
    std::string m_className;
};

/// The text of a file in resources/java.
std::optional<std::string> shippedJava(const std::string& name);

} // namespace clew
