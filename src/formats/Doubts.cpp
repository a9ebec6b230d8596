#include "formats/Doubts.h"

#include "formats/EndpointChoices.h"
#include "formats/GuessedEnds.h"
#include "formats/Readers.h"
#include "maze/Statistics.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace clew {
namespace {

/// Each trial reads the whole file, and several guesses give many combinations to try.
constexpr int mostTrials = 24;
constexpr std::size_t mostChoices = 6;
/// A larger grid does not look like a maze by chance, so it is not searched to test a guess.
constexpr std::int64_t mostDoubtedCells = std::int64_t{1} << 22;

/// One reading of the file, with its endpoints.
struct Candidate {
    MazeFile file;
    std::string doubt; ///< Why this reading is probably wrong; empty if there is no such reason.
    Choice choice;     ///< The options that give this reading.
    bool mustAsk = false;
};

/// An answer or a question. If `cause` is empty, there is one candidate, which is the answer.
struct Outcome {
    std::string cause;
    std::vector<Candidate> candidates;
    std::vector<FoundSymbol> symbols; ///< For a question that may have no candidate.
};

/// Accepts a candidate. Its choice, if it has one, is listed as an assumption.
Outcome answer(Candidate candidate)
{
    if (!candidate.choice.meaning.empty()) {
        candidate.file.assumed.push_back(std::exchange(candidate.choice, {}));
    }
    Outcome outcome;
    outcome.candidates.push_back(std::move(candidate));
    return outcome;
}

bool hasRoute(const Candidate& candidate)
{
    return fewestMoves(candidate.file.maze).has_value();
}

bool giveSameAnswer(const Maze& one, const Maze& other)
{
    return one == other ||
           (one.hasEndpoints() && one.size() == other.size() &&
            endpointsOf(one) == endpointsOf(other) && fewestMoves(one) == fewestMoves(other));
}

/// How well formed a maze is, from worst to best. Damage to a file splits its maze and makes loops,
/// and a wrong repair rarely undoes that by chance.
enum class Quality { Doubted, NoRoute, Pieces, Loops, Perfect };

Quality qualityOf(const Candidate& candidate)
{
    const bool needsConfirming = candidate.mustAsk && candidate.choice.options.format != nullptr;
    if (!candidate.doubt.empty() || needsConfirming) {
        return Quality::Doubted;
    }
    const Statistics statistics = statisticsOf(candidate.file.maze);
    return !hasRoute(candidate)     ? Quality::NoRoute
           : statistics.regions > 1 ? Quality::Pieces
           : statistics.loops > 0   ? Quality::Loops
                                    : Quality::Perfect;
}

Choice bothChoices(const Choice& outer, const Choice& inner)
{
    if (inner.meaning.empty()) {
        return outer;
    }
    return {outer.meaning + ", and " + inner.meaning, withChoice(outer.options, inner), inner.maze};
}

class GuessChecker {
public:
    explicit GuessChecker(const OpenSource& open) : m_open(open) {}

    MazeFile read(const ReadOptions& options)
    {
        Outcome outcome = evaluate(options, options.format != nullptr);
        if (outcome.cause.empty() && m_trials <= mostTrials) {
            return std::move(outcome.candidates[0].file);
        }
        if (outcome.cause.empty()) {
            outcome.cause =
                m_open().withLocation(0, "it can be read in more ways than Clew can try");
            outcome.candidates[0].choice = allAssumed(outcome.candidates[0].file);
        }
        std::vector<FoundSymbol> symbols = std::move(outcome.symbols);
        std::vector<Choice> choices = choicesAmong(std::move(outcome.candidates), symbols);
        if (choices.empty() && symbols.empty()) {
            throw Error(outcome.cause);
        }
        throw Question(outcome.cause, std::move(choices), std::move(symbols));
    }

private:
    /// Reads the file with these options, and tests each guess. `formatGiven` means that the user
    /// named the format, so the reader's own doubt is ignored.
    Outcome evaluate(const ReadOptions& options, bool formatGiven = false)
    {
        Source source = m_open();
        source.restoreSpaces(options.tabStop, options.indents);
        std::optional<Reading> reading;
        try {
            reading = readingOf(source, options);
        } catch (const Error& error) {
            if (source.sawTabs() && options.tabStop == 0) {
                std::vector<Candidate> narrow =
                    candidatesFor(options, {{{"tab stops are 4 apart", {.tabStop = 4}}}});
                if (narrow.size() == 1 && !narrow[0].mustAsk && hasRoute(narrow[0])) {
                    return answer(std::move(narrow[0]));
                }
            }
            if (const auto* question = dynamic_cast<const Question*>(&error)) {
                return {question->cause(), candidatesFor(options, question->choices()),
                        question->symbols()};
            }
            throw;
        }
        const std::vector<Guess> guesses = std::move(reading->guesses);
        Candidate own = candidateOf(std::move(*reading), formatGiven, options, source);
        for (const Guess& guess : guesses) {
            if (auto outcome = testGuess(own, guess, options)) {
                outcome->cause =
                    outcome->cause.empty() ? "" : source.withLocation(0, outcome->cause);
                outcome->symbols = own.file.symbols;
                return std::move(*outcome);
            }
        }
        return own.doubt.empty() ? answer(std::move(own))
                                 : Outcome{source.withLocation(0, own.doubt), {}, own.file.symbols};
    }

    static Candidate candidateOf(Reading reading, bool formatGiven, const ReadOptions& options,
                                 const Source& source)
    {
        const std::string doubt = formatGiven ? "" : reading.doubt;
        std::vector<FoundSymbol> symbols = reading.symbols;
        try {
            return {withEndpoints(std::move(reading), options), doubt};
        } catch (const Error& error) {
            // An endpoint in a wall is the user's mistake, unless the walls are in doubt too.
            if (const auto* question = dynamic_cast<const Question*>(&error)) {
                source.ask(0, question->cause(), {}, question->symbols());
            }
            if (doubt.empty()) {
                source.ask(0, error.what(), {}, std::move(symbols));
            }
            return {{.maze = Maze({1, 1}), .symbols = std::move(symbols)}, error.what()};
        }
    }

    /// The readings that these choices give, without those that fail or are in doubt.
    std::vector<Candidate> candidatesFor(const ReadOptions& options,
                                         std::span<const Choice> choices)
    {
        std::vector<Candidate> found;
        for (const Choice& choice : choices) {
            if (++m_trials > mostTrials) {
                break;
            }
            try {
                Outcome outcome = evaluate(withChoice(options, choice));
                for (Candidate& candidate : outcome.candidates) {
                    const Maze& maze = candidate.file.maze;
                    if (maze.hasEndpoints() || candidate.file.format->name != "pixels" ||
                        !hasFloorMargin(maze)) {
                        candidate.mustAsk = !outcome.cause.empty();
                        candidate.choice =
                            candidate.mustAsk ? bothChoices(choice, candidate.choice) : choice;
                        found.push_back(std::move(candidate));
                    }
                }
            } catch (const Error&) {
                continue;
            }
        }
        return found;
    }

    /// Compares the reading with the guess's alternatives. Returns nothing if the guess holds.
    std::optional<Outcome> testGuess(const Candidate& own, const Guess& guess,
                                     const ReadOptions& options)
    {
        const bool doubted = !own.doubt.empty();
        if (guess.kind == Guess::Kind::Likely && !doubted &&
            (own.file.maze.size().cells() > mostDoubtedCells || hasRoute(own))) {
            return std::nullopt;
        }
        const std::span choices(guess.choices);
        std::vector<Candidate> alternatives = candidatesFor(options, choices.subspan(1));
        bool otherIsBetter = false;
        if (guess.kind == Guess::Kind::Repair) {
            otherIsBetter = keepBest(alternatives, own, guess.usual) && !guess.mustAsk;
        } else if (!doubted) {
            std::erase_if(alternatives, [&](const Candidate& other) {
                return guess.kind == Guess::Kind::Likely
                           ? !hasRoute(other)
                           : giveSameAnswer(own.file.maze, other.file.maze);
            });
        }
        if (otherIsBetter && alternatives.size() == 1 && !alternatives[0].mustAsk) {
            return answer(std::move(alternatives[0]));
        }
        if (alternatives.empty() && (!doubted || guess.kind == Guess::Kind::Repair)) {
            return std::nullopt;
        }
        Outcome outcome{guess.cause};
        if (!otherIsBetter || doubted) {
            outcome.candidates = candidatesFor(options, choices.first(1));
        }
        std::ranges::move(alternatives, std::back_inserter(outcome.candidates));
        return outcome.candidates.empty() ? std::nullopt : std::optional(std::move(outcome));
    }

    /// Keeps only the alternatives that may be right instead of `own`. Returns true if they are
    /// clearly better than `own`.
    static bool keepBest(std::vector<Candidate>& alternatives, const Candidate& own, bool usual)
    {
        std::erase_if(alternatives, [&](const Candidate& other) {
            return own.doubt.empty() && other.file.maze == own.file.maze;
        });
        if (alternatives.empty()) {
            return false;
        }
        const Quality mine = qualityOf(own);
        Quality best = mine;
        for (const Candidate& other : alternatives) {
            best = std::max(best, qualityOf(other));
        }
        std::erase_if(alternatives, [&](const Candidate& other) {
            return qualityOf(other) < best ||
                   (best == mine && (usual || giveSameAnswer(own.file.maze, other.file.maze)));
        });
        return best > mine && (best == Quality::Perfect || mine == Quality::Doubted);
    }

    /// The choices to offer, the likeliest first. `symbols` becomes the symbols of the likeliest. A
    /// reading whose endpoints are unclear is offered once for each likely pair of endpoints.
    static std::vector<Choice> choicesAmong(std::vector<Candidate> candidates,
                                            std::vector<FoundSymbol>& symbols)
    {
        std::ranges::stable_sort(candidates, {}, [](const Candidate& candidate) {
            const MazeFile& file = candidate.file;
            return !file.endpointChoices.empty() ? 1
                   : hasRoute(candidate)         ? 0
                   : file.maze.hasEndpoints()    ? 2
                                                 : 3;
        });
        symbols = candidates.empty() ? symbols : candidates[0].file.symbols;
        std::vector<Choice> choices;
        const auto offer = [&](Choice choice) {
            const auto isSame = [&](const Choice& earlier) {
                return *earlier.maze == *choice.maze;
            };
            if (choices.size() < mostChoices && std::ranges::none_of(choices, isSame)) {
                choices.push_back(std::move(choice));
            }
        };
        for (Candidate& candidate : candidates) {
            for (const Choice& pair : candidate.file.endpointChoices | std::views::take(2)) {
                offer(bothChoices(candidate.choice, pair));
            }
            if (candidate.file.endpointChoices.empty()) {
                candidate.choice.maze = std::make_shared<Maze>(std::move(candidate.file.maze));
                offer(std::move(candidate.choice));
            }
        }
        return choices;
    }

    const OpenSource& m_open;
    int m_trials = 0;
};

} // namespace

MazeFile readAndCheckGuesses(const OpenSource& open, const ReadOptions& options)
{
    return GuessChecker(open).read(options);
}

} // namespace clew
