#pragma once

#include "check/labs/Course.h"

namespace clew {

/// The Java files in a student's folder, and the lab among them.
class Submission {
public:
    /// `path` is a folder or a .java file. Throws NoLab if no file mentions a lab, or Error if it
    /// cannot be read.
    Submission(const std::string& path, const Progress& progress);

    /// The lab that the files mention, judged only by their text.
    Lab likeliestLab() const { return m_likeliest; }

    /// One file that holds a lab.
    struct Copy {
        const Course* course = nullptr;
        const JavaFile* file = nullptr;
        std::string className; ///< With its package.
        /// Higher if it is more surely the copy that the program uses.
        int confidence = 0;
    };
    /// The likeliest first. Identical files count once. Throws NoLab if there is none.
    std::vector<Copy> copies(Jvm& jvm);

    enum class Reach {
        WithMain, ///< The lab and all that it needs, and the files that start it.
        Needed,
        /// Leaves out files that may belong to another assignment, such as a LinkedList that hides
        /// Java's own, or a course class in another folder.
        Cautious,
    };
    /// The lab's file comes first. Clew supplies any course class that is missing.
    std::vector<JavaFile> filesToCompile(const Copy& copy, Reach reach, Jvm& jvm);

private:
    const JavaFile* fileFor(const std::string& name, const JavaFile& user, const Copy& copy,
                            Reach reach) const;
    /// The other files in the lab's folder whose main may lead to it.
    std::vector<const JavaFile*> startersOf(const Copy& copy) const;
    void outline(Jvm& jvm, const std::function<bool(const JavaFile&)>& isWanted);

    std::vector<JavaFile> m_files;
    std::string m_named; ///< The file that the user gave, if it was not a folder.
    Lab m_likeliest = Lab::Swing;
};

} // namespace clew
