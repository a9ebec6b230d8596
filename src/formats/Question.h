#pragma once

#include "formats/Read.h"
#include "maze/Error.h"

namespace clew {

/// One way to read a file.
struct Choice {
    std::string meaning; ///< "0 is the wall"
    ReadOptions options; ///< What to say besides what was said already.
};

/// Thrown when only the user can tell how a file is to be read. The terminal shows what(), which
/// words each choice as flags, and the window shows each as a button.
class Question : public Error {
public:
    Question(const std::string& cause, std::vector<Choice> choices);

    const std::string& cause() const { return m_cause; }
    const std::vector<Choice>& choices() const { return m_choices; }

private:
    std::string m_cause;
    std::vector<Choice> m_choices;
};

/// The options, with what a choice says in place of what they said.
ReadOptions withChoice(ReadOptions options, const Choice& choice);

} // namespace clew
