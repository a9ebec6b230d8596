#include "check/class/Gradebook.h"
#include "check/class/SavedMarks.h"
#include "cli/Commands.h"
#include "cli/output/Terminal.h"
#include "maze/Words.h"

#include <fmt/core.h>

namespace clew::cli {
namespace {

struct GradebookRequest {
    std::string marks;
    std::string exported;
    std::string column;
    std::string output = "-";
};

ExitStatus runGradebook(const GradebookRequest& request)
{
    const std::vector<Grade> grades = loadMarks(request.marks);
    const std::string exported = loadGradebook(request.exported);
    FilledGradebook book;
    workingOn(request.exported, [&] { book = fillGradebook(exported, request.column, grades); });
    if (request.output == "-") {
        print(book.bytes);
    } else {
        saveFile(request.output, [&](Output& file) { file.write(book.bytes); });
    }
    for (const std::string& remark : book.remarks) {
        tell(remark);
    }
    tell(fmt::format("Filled in {} under '{}'{}", counted(book.filled, "mark"), book.column,
                     request.output == "-" ? "" : "; import " + request.output + " on the site"));
    return ExitStatus::Done;
}

} // namespace

Command gradebookCommand()
{
    using Text = const std::string&;
    const auto request = std::make_shared<GradebookRequest>();
    return {
        .name = "gradebook",
        .summary = "Fill a class's marks into the course site's own export",
        .example = "clew gradebook marks.json export.csv --column \"Lab 3\" -o import.csv",
        .options = {{"MARKS", "", "The .json file that 'clew grade lab' or the window saved",
                     [request](Text text) { request->marks = text; }, Option::Times::Required},
                    {"EXPORT", "", "The gradebook from Canvas, Moodle, Blackboard or Brightspace",
                     [request](Text text) { request->exported = text; }, Option::Times::Required},
                    {"--column", "NAME", "The title of the column to fill",
                     [request](Text text) { request->column = text; }, Option::Times::Required},
                    {"-o,--output", "FILE", "The copy to write (standard output)",
                     [request](Text text) { request->output = text; }}},
        .run = [request](const ProgramWords& /*words*/) { return runGradebook(*request); }};
}

} // namespace clew::cli
