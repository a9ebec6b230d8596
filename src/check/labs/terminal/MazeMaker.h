#pragma once

#include "check/labs/terminal/MazeNumbers.h"
#include "check/run/java/Observer.h"

#include <array>

namespace clew {

/// Calls the terminal lab's makeMaze(), whichever year's it is, and hides how the lab lays out its
/// array of cells.
class MazeMaker {
public:
    MazeMaker(const Submission& submission, Observer& observer);

    /// Those that the student's main asks for, or else the lab's.
    const std::vector<Size>& ownSizes() const { return m_ownSizes; }
    /// Whether main always asks for the same entrance and exit, of many that it could.
    bool hasFixedEnds() const { return !m_fixedEnds.empty(); }
    /// If the maze follows the size that is asked for, but wrongly, or loses an end.
    const std::optional<Failure>& layoutFault() const { return m_layoutFault; }

    struct Made {
        Observation seen;
        Cell start;
        Cell goal;
        std::optional<int> strayRow; ///< An entrance or an exit that is outside the maze.
    };
    enum class Ends { Own, Any };

    /// Nothing if the program turns that size down.
    std::optional<Made> make(Size size, std::uint32_t number, Ends ends = Ends::Own);
    /// Cells from the constructor alone, for a lab whose makeMaze() gives none.
    Made construct(Size size, std::uint32_t number);

    /// Calls a method of the maze that was made last, having given it these cells, if any.
    /// `numbers` are for the parameters whose names do not ask for its size or its ends.
    Observation call(const std::string& method, std::vector<int> numbers,
                     std::vector<std::string> never, const CellStates& cells = {});

private:
    /// How makeMaze() is told the size.
    enum class Asking { Arguments, Square, Level, Typed };

    struct Rows {
        int start = 0;
        int end = 0;
    };

    void chooseWayOfAsking(const std::vector<CallArguments>& calls);
    bool chooseTyping();
    void learnLayout();
    void learnCounting();
    void findOwnSizes(const std::vector<CallArguments>& calls);
    std::vector<Size> usualSizes();
    void checkEndsAreKept();
    Rows rowsFor(Size size, std::uint32_t number, Ends ends) const;
    Observation ask(Size size, Rows rows, std::uint32_t seed);
    Made read(Observation seen, Size asked, Rows rows);
    Observation inMazeTerms(Observation seen) const;
    CellStates inMazeTerms(const CellStates& array) const;
    Cell placeInArray(Cell cell) const;

    Observer& m_observer;
    int m_parameters = 0;
    std::vector<MazeNumber> m_order; ///< Of makeMaze()'s parameters.
    Size m_probeSize;
    Asking m_asking = Asking::Arguments;
    RunRequest::Way m_way = RunRequest::Way::Call;
    std::string m_typing = "{0}\n{1}\n"; ///< A format for the rows and the columns.
    bool m_isTransposed = false;         ///< The array's first index is the column.
    bool m_choosesEnds = false;
    int m_firstInArguments = 0; ///< What the top row is called, as an entrance or an exit.
    int m_firstInFields = 0;
    std::vector<Size> m_ownSizes;
    std::vector<Rows> m_fixedEnds; ///< For each of its own sizes.
    std::optional<Failure> m_layoutFault;

    std::array<int, 4> m_numbers{}; ///< The last maze's, for each MazeNumber.
    int m_border = 0;               ///< Of spare cells round the last maze.
    CellStates m_array;             ///< The last maze, as the lab holds it.
};

} // namespace clew
