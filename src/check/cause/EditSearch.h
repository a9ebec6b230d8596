#pragma once

#include "check/run/java/Jvm.h"
#include "check/verdict/Trials.h"

namespace clew {

/// Where to look for the cause of a part's failure in Java source, and how to know it.
struct EditSearch {
    std::span<const JavaFile> files;
    std::string className;
    /// Edits lie in these methods of the first file and in what they call, apart from `stops`.
    std::vector<std::string> roots;
    std::vector<std::string> stops;
    Trials trials;
    enum class Check { Fails, HarmsAnotherPart, Passes };
    /// Compiles these files as they stand, and says whether the whole part then passes.
    std::function<Check(std::span<const JavaFile> edited)> check;
};

/// Tries small edits in memory, the likeliest first. One with which the part passes is a proven
/// cause. Failing that, one that takes several mazes further, and none less far, is a likely one.
/// It leaves another program compiled in the JVM.
std::optional<Cause> searchEdits(Jvm& jvm, const EditSearch& search, const JudgedPart& part);

} // namespace clew
