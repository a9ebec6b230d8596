#pragma once

#include "formats/Read.h"
#include "maze/Error.h"

namespace clew {

/// Thrown when only the user can tell how a file is to be read. The terminal shows what(), which
/// words each choice and the likeliest legend as flags. The window lets the user try them.
class Question : public Error {
public:
    Question(const std::string& cause, std::vector<Choice> choices,
             std::vector<FoundSymbol> symbols = {});

    const std::string& cause() const { return m_cause; }
    const std::vector<Choice>& choices() const { return m_choices; }
    const std::vector<FoundSymbol>& symbols() const { return m_symbols; }

private:
    std::string m_cause;
    std::vector<Choice> m_choices;
    std::vector<FoundSymbol> m_symbols;
};

/// What must be asked before a route in this file can be the answer: where the endpoints are, or
/// whether the assumptions hold under which there is no route. `name` stands for the file.
std::optional<Question> questionAbout(const MazeFile& file, const std::string& name);

/// The flags that say how a file is read, as {"--wall", "0"}.
std::vector<std::pair<std::string, std::string>> flagsOf(const ReadOptions& options);

/// As they must be typed in a shell: "--wall 0 or --wall 1".
std::string flagsFor(const std::vector<Choice>& choices);

/// The options, with what a choice says in place of what they said.
ReadOptions withChoice(ReadOptions options, const Choice& choice);

/// The one choice that states all that was assumed of a file.
Choice allAssumed(const MazeFile& file);

} // namespace clew
