#pragma once

#include "check/run/java/Jvm.h"
#include "check/verdict/Trials.h"

namespace clew {

/// Where to look for the cause of a part's failure in Java source, and how to test an edit.
struct EditSearch {
    std::span<const JavaFile> files;
    std::string className;
    /// Edits are made in these methods of the first file and in those that they call, but not in
    /// `stops`.
    std::vector<std::string> roots;
    std::vector<std::string> stops;
    Trials trials;
    enum class Check {
        Fails,
        BreaksTheGenerator, ///< Then the part may pass only because it gets Clew's mazes.
        HarmsAnotherPart,
        Passes,
    };
    /// Compiles these files unchanged, and says whether the whole part then passes.
    std::function<Check(std::span<const JavaFile> edited)> check;
};

/// Tries small edits in memory, the likeliest first. An edit that makes the part pass is a proven
/// cause. Otherwise, one that gets further on several mazes, and is worse on none, is a likely one.
/// It leaves another program compiled in the JVM.
std::optional<Cause> searchEdits(Jvm& jvm, const EditSearch& search, const JudgedPart& part);

} // namespace clew
