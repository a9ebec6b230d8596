#pragma once

#include "check/labs/Course.h"
#include "check/labs/terminal/ArrayLayout.h"

namespace clew {

/// Calls the terminal lab's makeMaze(), in any year's version. It learns how by watching the
/// program, and hides how the lab lays out its array of cells.
class MazeMaker {
public:
    /// Throws NeedsReview if it cannot find out how to ask for a maze.
    MazeMaker(Jvm& jvm, const JavaProgram& program);

    /// The hand-out's methods, or those that the program calls in their place.
    struct Names {
        std::string make = "makeMaze";
        std::string print = "printMaze";
        std::string solve = "solveMaze";
    };
    const Names& names() const { return m_names; }
    /// Whether the program's main prints the maze once it has been solved.
    bool mainPrints() const { return m_mainPrints; }
    /// The sizes that the student's main asks for, or else the hand-out's.
    const std::vector<Size>& ownSizes() const { return m_ownSizes; }
    /// Whether main could ask for any entrance and exit, but always asks for the same ones.
    bool hasFixedEnds() const { return !m_fixedEnds.empty(); }

    struct Made {
        Recording seen;
        Cell start;
        Cell goal;
        std::optional<int> rowOutside; ///< An entrance or an exit that is outside the maze.
        /// Set if the maze has the wrong size or the wrong ends for what was asked.
        std::optional<Failure> layoutFault;
    };
    /// The entrance and the exit: where main asks for them, in any rows, or both in the same row.
    enum class Ends { Own, Any, Level };
    /// `number` decides the ends. It also decides the random numbers, unless `seed` is given.
    /// Nothing if the program refuses that size.
    std::optional<Made> make(Size size, std::uint32_t number, Ends ends = Ends::Own,
                             std::optional<std::uint32_t> seed = {});
    /// Cells from the constructor alone, for a lab whose makeMaze() gives none.
    Made construct(Size size, std::uint32_t number);

    // These call a method of the maze that was made last. If `cells` is given, the maze gets
    // those cells first.

    enum class Stars { Without, With };
    Recording print(Stars stars, const CellStates& cells = {});
    enum class Printing { Skipped, Allowed };
    Recording solve(Printing printing, const CellStates& cells = {});

private:
    /// The rows of the entrance and the exit.
    struct Rows {
        int start = 0;
        int end = 0;
        bool operator==(const Rows&) const = default;
    };
    /// How makeMaze() is told the size. With choices, it takes a level or a word instead.
    enum class Asking { Arguments, Typed, Choices };
    struct Typing {
        const char* between = "\n";
        bool isColsFirst = false;
    };
    struct Choice {
        std::string word; ///< Is passed, or typed.
        Size size;
    };
    /// Where the lab keeps the row of an end: a key of Recording::numbers, or nowhere.
    struct RowFields {
        std::string start;
        std::string end;
        int first = 0; ///< The number of the top row in these fields: 0 or 1.
    };

    void findNames(const Recording& survey);
    void chooseWayOfAsking(const std::vector<Recording::Call>& calls);
    bool chooseTyping();
    void findChoices(std::vector<std::string> words);
    void findWallsByUse(int mark);
    void learnLayout();
    void learnShift();
    void learnEnds();
    void findOwnSizes(const std::vector<Recording::Call>& calls,
                      const std::vector<Recording::Call>& again);

    Rows rowsFor(Size size, std::uint32_t number, Ends ends) const;
    Recording ask(Size size, Rows rows, std::uint32_t seed);
    Made read(Recording seen, Size asked, Rows rows);
    Recording call(const std::string& method, bool flag, std::vector<std::string> never,
                   const CellStates& cells);

    Jvm& m_jvm;
    const JavaProgram& m_program;
    Names m_names;
    bool m_mainPrints = false;

    Asking m_asking = Asking::Arguments;
    RunRequest m_request; ///< Its arguments are the program's own.
    std::vector<JavaProgram::Parameter> m_parameters;
    Typing m_typing;
    std::vector<Choice> m_choices;
    Size m_probeSize{5, 7};

    ArrayLayout m_layout;
    RowFields m_rowFields;
    int m_firstInArguments = 0; ///< The number of the top row in makeMaze()'s arguments: 0 or 1.
    bool m_followsSizeWrongly = false;
    bool m_losesEnds = false;
    std::vector<Size> m_ownSizes;
    std::vector<Rows> m_fixedEnds; ///< For each of its own sizes.

    std::array<int, 4> m_numbers{}; ///< The last maze's rows, columns, entrance and exit,
    CellStates m_array;             ///< and its cells, as the lab holds them.
};

} // namespace clew
