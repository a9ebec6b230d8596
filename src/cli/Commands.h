#pragma once

#include "cli/arguments/Command.h"

namespace clew::cli {

Command generateCommand();
Command solveCommand();
Command infoCommand();
Command compareCommand();
Command convertCommand();
Command checkCommand();
Command assignmentCommand();
Command gradeCommand();
Command gradebookCommand();
Command starterCommand();
Command renderCommand();
Command worksheetCommand();
Command slidesCommand();
Command listCommand();

} // namespace clew::cli
