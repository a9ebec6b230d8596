#pragma once

#include "formats/Read.h"
#include "maze/Error.h"

namespace clew {

/// Thrown when only the user can say how to read a file. The terminal shows what(), which gives the
/// flags for each choice and for the likeliest legend. The window lets the user try the choices.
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

/// The question to ask before this file can be solved, if any. Either its endpoints are unknown, or
/// it has no route and something was assumed. `name` names the file in the message.
std::optional<Question> questionAbout(const MazeFile& file, const std::string& name);

/// The flags that say how a file is read, as {"--wall", "0"}.
std::vector<std::pair<std::string, std::string>> flagsOf(const ReadOptions& options);

/// The flags of the choices, quoted for a shell: "--wall 0 or --wall 1".
std::string flagsFor(const std::vector<Choice>& choices);

/// The options, with those that the choice sets replaced.
ReadOptions withChoice(ReadOptions options, const Choice& choice);

/// One choice whose options state everything that was assumed about a file.
Choice allAssumed(const MazeFile& file);

} // namespace clew
