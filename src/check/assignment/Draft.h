#pragma once

#include "check/assignment/JudgedAnswer.h"

namespace clew {

/// A student's program, and a maze that it solves.
struct DraftRequest {
    std::string folder;
    std::string example; ///< The maze's path. It need not be in the folder.
    std::string build;
    std::vector<std::string> command; ///< As it is run in the folder.
    std::string input;
};

struct Draft {
    enum class Answer {
        Right,
        Wrong,    ///< It has a form that Clew knows, but does not solve the example.
        NotFound, ///< The assignment's form is only a placeholder.
    };

    Assignment assignment;
    Answer answer = Answer::NotFound;
    Printed printed;        ///< For the example.
    std::string borderFrom; ///< A built-in assignment with these symbols, which needs no border.
};

/// Runs the program on the example, in a temporary copy, and describes what it read and printed.
/// A few more runs find what one maze cannot show: whether rows or columns come first in the
/// header, whether the size and the ends are fixed, and the words for "no route". Throws Error, or
/// Cancelled.
Draft draftAssignment(const DraftRequest& request, const Progress& progress = ignoreProgress);

/// The file, with comments that say what to confirm.
std::string textOf(const Draft& draft);
/// What was found, in sentences.
std::string findingsOf(const Draft& draft);

/// A line that splitCommand() turns back into these words.
std::string commandText(const std::vector<std::string>& words);

/// A likely example and commands for a folder, for the student to correct. It runs nothing.
DraftRequest suggestedRequest(const std::string& folder);

/// A maze file in the folder that the command or a source file names. Empty if there is none.
std::string mazeFileNamedIn(const std::string& folder, const std::vector<std::string>& command);

} // namespace clew
