#pragma once

#include "formats/Read.h"
#include "maze/Error.h"

namespace clew {

/// Thrown when only the user can tell how a file is to be read. The terminal shows what(), which
/// words each choice as flags, and the window shows each as a picture to click.
class Question : public Error {
public:
    Question(const std::string& cause, std::vector<Choice> choices);

    const std::string& cause() const { return m_cause; }
    const std::vector<Choice>& choices() const { return m_choices; }

private:
    std::string m_cause;
    std::vector<Choice> m_choices;
};

/// As they must be typed in a shell: "--wall 0 or --wall 1".
std::string flagsFor(const std::vector<Choice>& choices);

/// The options, with what a choice says in place of what they said.
ReadOptions withChoice(ReadOptions options, const Choice& choice);

} // namespace clew
