#pragma once

#include "check/judge/GoalWatch.h"

namespace clew {

/// A remark on a correct solver that does more work than it needs to.
struct Note {
    enum class Topic { SparePushes, PastTheGoal, Other };

    std::string text;
    Topic topic = Topic::Other;
    std::int64_t spareSteps = 0;
};

/// Judges a solver's steps one by one. It follows all accepted styles at the same time. When every
/// style has failed, it reports the failure of the style that lasted longest.
class Judge {
public:
    /// The task must outlive the judge.
    explicit Judge(const Task& task);
    Judge(const Judge&) = delete;
    Judge& operator=(const Judge&) = delete;

    /// Steps after a fault are ignored.
    void take(SolverStep step);
    /// Whether no correct solver could have taken these steps, whatever follows.
    bool hasFailed() const;
    /// Whether a search in this form could have taken the steps so far.
    bool mayBe(SearchForm form) const;
    std::int64_t steps() const { return m_steps; }
    const SearchState& state() const { return m_state; }
    /// The cell of the last right step.
    std::optional<Cell> lastCell() const { return m_lastCell; }

    /// The first wrong step of a run that was cut short.
    std::optional<Failure> wrongStep() const;
    /// The first fault of a run that ends here.
    std::optional<Failure> verdict() const;
    std::vector<Note> notes() const;
    std::optional<Note> sparePushes() const;
    /// The form of search that fits the run best.
    SearchForm form() const { return bestCandidate().form; }
    std::vector<Detour> detours() const { return bestCandidate().style->detours(); }

private:
    struct Candidate {
        SearchForm form;
        std::unique_ptr<SearchStyle> style;
        /// False for a rare style, until it accepts a step that is typical of it after all common
        /// styles have failed. Otherwise a student could be told about the rules of a style they
        /// never used.
        bool isPlausible = true;
        std::optional<Failure> failure;
    };

    const Candidate& bestCandidate() const;
    std::optional<Failure> failureInEveryStyle(SolverStep step) const;
    Failure wrongPop(Cell cell) const;
    Failure stoppedEarly() const;
    std::optional<Failure> missedGoal() const;
    bool mayEnd() const;

    SearchState m_state;
    GoalWatch m_goalWatch;
    std::vector<Candidate> m_candidates; ///< An earlier one wins a tie.
    std::int64_t m_steps = 0;
    std::optional<Cell> m_lastCell;
};

} // namespace clew
