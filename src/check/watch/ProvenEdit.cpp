#include "check/watch/ProvenEdit.h"

#include "check/cause/Decision.h"
#include "text/PlainText.h"

#include <algorithm>
#include <set>

namespace clew {
namespace {

/// A program of 200 lines has about this many edits. Any more are far from its search.
constexpr std::size_t mostEditsTried = 1500;
/// How many edits that fix only some mazes are tested on all the mazes.
constexpr int mostPartialEdits = 12;

/// Small edits come first. If the steps show a fault, lines that ran during the search come early
/// too. Files that the search never enters are often the course's own, and come last.
void sortByLikelihood(std::vector<LineEdit>& edits, const StudentRun& clue)
{
    std::set<std::pair<std::size_t, int>> inSearch;
    std::set<std::size_t> searchFiles;
    for (const RanLine& line : clue.lines->lines) {
        if (line.afterStep > 0 && line.afterStep < std::ssize(clue.steps)) {
            inSearch.emplace(line.statement.file, line.statement.line);
            searchFiles.insert(line.statement.file);
        }
    }
    const auto likely = likelyCause(clue);
    const auto distanceOf = [&](Statement statement) {
        const bool isInSearch = inSearch.contains({statement.file, statement.line});
        if (likely && clue.lineOf(statement) == SourceLine{likely->file, likely->line}) {
            return -1;
        }
        if (clue.statements.empty() || clue.statements.back().file == statement.file) {
            return clue.watched->isJudged && !isInSearch ? 1 : 0;
        }
        return isInSearch ? 1 : searchFiles.contains(statement.file) ? 2 : 4;
    };
    std::ranges::stable_sort(edits, {}, [&](const LineEdit& edit) {
        const int distance = distanceOf(edit.statement);
        return std::pair(edit.size + distance, distance);
    });
}

Cause causeAt(const LineEdit& edit, const StudentRun& clue, bool proven)
{
    const SourceLine line = clue.lineOf(edit.statement).value_or(SourceLine());
    const std::string source = clue.quote(line.file, line.line);
    const bool isMoved = edit.text.ends_with(source) &&
                         edit.text.find_first_not_of(" \t") + source.size() == edit.text.size();
    return {line.file,
            line.line,
            source,
            proven,
            edit.text.find('\n') != std::string::npos ? "A statement is missing next to this line."
            : isMoved                                 ? "Look at which block this line is in."
                                                      : "",
            plainText(edit.text),
            line.line};
}

} // namespace

std::optional<Cause> causeAmong(std::vector<LineEdit> edits, const StudentRun& clue,
                                const EditTrial& trial,
                                const std::function<void(const LineEdit*)>& apply)
{
    sortByLikelihood(edits, clue);
    edits.resize(std::min(edits.size(), mostEditsTried));
    std::vector<const Maze*> mazes = trial.mazes;
    std::map<const Maze*, bool> failedBefore;
    std::optional<Cause> found;
    int mostFixed = 1;
    int partialEdits = 0;
    for (const LineEdit& edit : edits) {
        const auto passes = [&](const LineEdit* with, const Maze* maze) {
            apply(with);
            return trial.passes(*maze);
        };
        const auto failed =
            std::ranges::find_if_not(mazes, [&](const Maze* maze) { return passes(&edit, maze); });
        if (failed == mazes.end()) {
            if (trial.keepsTheRest()) {
                return causeAt(edit, clue, true);
            }
        } else if (failed != mazes.begin()) {
            const auto wasFailing = [&](const Maze* maze) {
                if (!failedBefore.contains(maze)) {
                    failedBefore[maze] = !passes(nullptr, maze);
                }
                return failedBefore[maze];
            };
            int fixed = 0;
            const auto isNoWorse = [&](const Maze* maze) {
                const bool passed = passes(&edit, maze);
                fixed += passed && wasFailing(maze) ? 1 : 0;
                return passed || wasFailing(maze);
            };
            if (wasFailing(*failed) && ++partialEdits <= mostPartialEdits &&
                std::ranges::all_of(mazes, isNoWorse) && fixed > mostFixed + 1 &&
                trial.keepsTheRest()) {
                mostFixed = fixed;
                found = causeAt(edit, clue, false);
            }
            // A maze on which one edit fails will probably reject others too, so try it early.
            std::rotate(mazes.begin() + 1, failed, failed + 1);
        }
    }
    return found;
}

} // namespace clew
