#pragma once

#include "check/run/java/NoJdk.h"

#include <QProcessEnvironment>

#include <filesystem>
#include <vector>

namespace clew {

struct Jdk {
    std::filesystem::path java;
    int version = 0; ///< 17 for 17.0.15. It is 0 behind a wrapper, such as a version manager's.
};

/// The JDKs of version 11 or later: the one in JAVA_HOME, those on the PATH, and then those in the
/// folders of IDEs and installers, newest first. With CLEW_RUN_THROUGH, only the first. Throws
/// NoJdk if there is none.
std::vector<Jdk> findJdks(const QProcessEnvironment& environment);

/// What to do about a JDK that is missing, or that does not work.
std::string adviceOnJdk();

} // namespace clew
