#pragma once

#include "maze/Error.h"

namespace clew {

/// This computer has no JDK 11 or later. The message says what to install.
class NoJdk : public Error {
public:
    using Error::Error;
};

/// Throws NoJdk if there is none, so that a class can be refused before its first student.
void requireJdk();

} // namespace clew
