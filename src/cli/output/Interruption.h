#pragma once

namespace clew::cli {

/// While this lives, Ctrl+C and a request to terminate are only noted, so that work can be wound up
/// first. Destroying it then ends the program as that signal would have.
class Interruption {
public:
    Interruption();
    ~Interruption();
    Interruption(const Interruption&) = delete;
    Interruption& operator=(const Interruption&) = delete;

    static bool hasCome();
};

} // namespace clew::cli
