#pragma once

#include "algorithms/Lesson.h"
#include "maze/Recipe.h"
#include "trace/RunPlan.h"

#include <QString>

class QWidget;

namespace clew::ui {

/// The maze and the run that are on screen.
struct ScreenState {
    std::shared_ptr<const Maze> maze;
    std::optional<Recipe> recipe; ///< Empty if the maze has been edited since.
    RunPlan plan;                 ///< The run on screen, or stillPlan().
    Step step = 0;
    Step lastStep = 0;         ///< The last step recorded so far; 0 if there is no run.
    QString baseName;          ///< For a file's name, without an extension.
    std::vector<RunPlan> race; ///< Both runs, if two are on screen.
    Lesson lesson;             ///< For its title, its caption and its overlay.
};

// Each function below returns when it is done, is cancelled, or has shown why it failed. The work
// runs on another thread, while the window still handles events.

/// Asks what to export and where, and saves it.
void exportPicture(QWidget* parent, const ScreenState& shown);
/// Puts the current step on the clipboard, at most 2,400 pixels a side.
void copyPicture(QWidget* parent, const ScreenState& shown);
/// Prints the current step on one page.
void printMaze(QWidget* parent, const ScreenState& shown);
/// The PDF that a printer's output name asks for; empty if the printer itself is to be used.
QString fileToPrintTo(const QString& outputName);
/// Asks for options, and saves worksheets of the maze on screen or of new mazes from `recipe`.
void makeWorksheets(QWidget* parent, const ScreenState& shown, const Recipe& recipe,
                    const Order& order);
/// Asks which steps of which run are to be slides, and saves them.
void makeSlides(QWidget* parent, const ScreenState& shown, const Order& order);

} // namespace clew::ui
