#include "check/grade/Grade.h"
#include "cli/Commands.h"
#include "cli/arguments/CheckRequest.h"
#include "cli/arguments/Values.h"
#include "cli/output/Terminal.h"
#include "maze/Error.h"
#include "maze/Words.h"

#include <fmt/core.h>

#include <algorithm>

namespace clew::cli {
namespace {

struct GradeRequest {
    CheckRequest check;
    std::string folder;
    std::optional<std::string> output;
    bool csv = false;
    int jobs = 0;
};

using GradeWriter = std::string (*)(std::span<const Grade>);

GradeWriter chosenWriter(const GradeRequest& request)
{
    if (request.check.json && request.csv) {
        throw Error("give --json or --csv, not both");
    }
    const std::string extension = extensionOf(request.output.value_or(""));
    if (request.check.json || (!request.csv && extension == ".json")) {
        return gradesAsJson;
    }
    if (request.csv || extension == ".csv") {
        return gradesAsCsv;
    }
    if (request.output) {
        throw Error(fmt::format("{}: marks are written as .csv or .json; end the name so, or pass "
                                "--csv or --json",
                                *request.output));
    }
    return gradesAsTable;
}

/// Finds out now, and not after the whole class has run, that the marks could not be saved.
void requireWritable(const std::string& path)
{
    try {
        saveFile(path, [](Output& /*file*/) { throw Cancelled(); });
    } catch (const Cancelled&) {
        return;
    }
}

Exam examFor(const CheckRequest& check, const ProgramWords& words)
{
    using Folder = const std::string&;
    if (check.search) {
        const auto mazes = std::make_shared<const std::vector<TestMaze>>(check.loadMazes());
        return {mazes->size(), [&, mazes](Folder folder, const Progress& progress) {
                    return checkSolver({words, folder}, *check.search, *mazes, check.seconds,
                                       progress);
                }};
    }
    const PrintoutOptions options = check.printoutOptions();
    if (words.empty()) {
        return {1, [&, options](Folder folder, const Progress& /*progress*/) {
                    return checkPrintoutFile(folder + '/' + check.files.front(), options.endpoints);
                }};
    }
    return {static_cast<std::size_t>(options.runs),
            [&, options](Folder folder, const Progress& progress) {
                return checkPrintouts({words, folder}, options, progress);
            }};
}

ExitStatus runGrade(const GradeRequest& request, const ProgramWords& words)
{
    request.check.checkCombination(words,
                                   fmt::format("clew grade {} FOLDER", request.check.kindName()));
    const GradeWriter writer = chosenWriter(request);
    const bool saves = request.output && request.output != "-";
    if (saves) {
        requireWritable(*request.output);
    }
    const std::vector<Grade> grades = gradeClass(request.folder, examFor(request.check, words),
                                                 request.jobs, progressLine("Grading"));
    if (saves) {
        try {
            saveFile(*request.output, [&](Output& file) { file.write(writer(grades)); });
        } catch (const Error&) {
            print(writer(grades)); // They took a while to earn.
            throw;
        }
    } else {
        print(writer(grades));
    }
    tell(fmt::format("{} of {} passed{}", std::ranges::count_if(grades, &Grade::allPassed),
                     counted(std::ssize(grades), "folder"),
                     saves ? "; the marks are in " + *request.output : ""));
    return ExitStatus::Done;
}

} // namespace

Command gradeCommand()
{
    using Text = const std::string&;
    const auto request = std::make_shared<GradeRequest>();
    Command command{
        .name = "grade",
        .summary = "Run 'check' inside each student's folder, and give a row for each",
        .example = "clew grade bfs submissions -o marks.csv -- python3 solver.py",
        .options = {request->check.kindOption(),
                    {"FOLDER", "", "The folder that holds a subfolder for each student",
                     [request](Text text) { request->folder = text; }, Option::Times::Required}},
        .run = [request](const ProgramWords& words) { return runGrade(*request, words); },
        .takes = Command::Takes::Program};
    command.add(request->check.options());
    command.add(
        {{"--csv", "", "Print the result as CSV", [request](Text) { request->csv = true; }},
         {"-o,--output", "FILE", "The .csv or .json file to write (a table on standard output)",
          [request](Text text) { request->output = text; }},
         {"-j,--jobs", "N", "How many students to check at once (one on each core)",
          [request](Text text) { request->jobs = static_cast<int>(wholeNumber(text, 1, 128)); }}});
    return command;
}

} // namespace clew::cli
