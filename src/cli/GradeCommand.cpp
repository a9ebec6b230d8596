#include "check/class/Feedback.h"
#include "check/class/SavedMarks.h"
#include "check/class/Work.h"
#include "cli/Commands.h"
#include "cli/Headless.h"
#include "cli/arguments/CheckRequest.h"
#include "cli/arguments/Values.h"
#include "cli/output/Interruption.h"
#include "cli/output/MarkBook.h"
#include "cli/output/Terminal.h"
#include "maze/Error.h"
#include "maze/Words.h"
#include "platform/FileNames.h"

#include <fmt/core.h>

#include <algorithm>

namespace clew::cli {
namespace {

struct GradeRequest {
    CheckRequest check;
    std::string folder;
    std::optional<std::string> output;
    std::optional<std::string> feedback;
    std::optional<std::string> unpack;
    bool csv = false;
    int jobs = 0;
    bool findsCause = true;
};

Exam examFor(const CheckRequest& check, const ProgramWords& words)
{
    using Folder = const std::string&;
    Exam exam;
    if (check.search) {
        const auto mazes = std::make_shared<const std::vector<TestMaze>>(check.loadMazes());
        exam.mazes = static_cast<int>(mazes->size());
        exam.check = [&, mazes](Folder folder, const Progress& progress) {
            return checkSolver({words, folder}, *check.search, *mazes, check.seconds, progress);
        };
    } else {
        const PrintoutOptions options = check.printoutOptions();
        exam.mazes = words.empty() ? 1 : options.runs;
        exam.check = [&, options](Folder folder, const Progress& progress) {
            return words.empty()
                       ? checkPrintoutFile(folder + '/' + check.files.front(), options.rules)
                       : checkPrintouts({words, folder}, options, progress);
        };
    }
    return exam;
}

/// Each student supplies a file such as ./solver. If none has it, the name was probably mistyped.
void refuseIfNobodyHas(const std::string& file, const Roster& roster, std::span<const Grade> grades)
{
    const auto hasNotStarted = [](const Grade& grade) {
        const Failure* first = grade.verdict.firstFailure();
        return first != nullptr && first->fault == Fault::NotStarted;
    };
    const auto hasFile = [&](const Student& student) {
        std::error_code ignored;
        return std::filesystem::exists(platform::nativePath(student.uploads.front().path) /
                                           platform::nativePath(file),
                                       ignored);
    };
    if (std::ranges::all_of(grades, hasNotStarted) &&
        std::ranges::none_of(roster.students, hasFile)) {
        throw Error(fmt::format("{}; nobody was marked, since no student's folder has it",
                                grades.front().message()));
    }
}

std::vector<Grade> gradePrograms(const GradeRequest& request, const ProgramWords& words,
                                 const MarkBook& book)
{
    const Exam exam = examFor(request.check, words);
    const Roster roster = openSubfolders(request.folder);
    const Interruption interruption;
    std::vector<Grade> grades = book.mark(roster, exam, request.jobs);
    refuseIfNobodyHas((words.empty() ? request.check.files : words).front(), roster, grades);
    return grades;
}

std::vector<Grade> gradeLabClass(const GradeRequest& request, const MarkBook& book)
{
    if (!request.check.files.empty()) {
        throw Error("give one class: a folder or a zip that holds every student's lab");
    }
    if (isMarksFile(request.folder)) {
        if (request.unpack || request.check.assignment) {
            throw Error("--unpack and --assignment need the class itself, and not its marks");
        }
        return loadMarks(request.folder);
    }
    Exam exam =
        labExam({request.check.seconds, request.findsCause}, request.check.assignmentArgument);
    exam.drawsPictures = request.feedback || book.isSavedAsJson();
    std::optional<Headless> headless;
    if (exam.drawsPictures) {
        headless.emplace();
    }
    const Interruption interruption; // So that Ctrl+C still deletes the unpacked files.
    Roster roster =
        openClass(request.folder, interruptible(progressLine("Unpacking")), exam.wanted);
    book.leaveOutOwnFiles(roster);
    tell(roster.summary());
    if (request.unpack) {
        std::ranges::for_each(unpackClass(roster.students, exam.wanted, *request.unpack,
                                          interruptible(progressLine("Copying"))),
                              tell);
    }
    return book.mark(roster, exam, request.jobs);
}

void prepareFolder(const std::optional<std::string>& folder, const GradeRequest& request)
{
    if (!folder) {
        return;
    }
    if (!request.check.lab) {
        throw Error("--feedback and --unpack are for 'clew grade lab'");
    }
    std::error_code ignored;
    if (liesIn(*folder, request.folder) ||
        (folder == request.unpack && liesIn(request.folder, *folder) &&
         is_directory(platform::nativePath(request.folder), ignored))) {
        throw Error(fmt::format("{}: nothing is written among the students' files; name a folder "
                                "beside the class",
                                *folder));
    }
    makeFolder(*folder);
}

ExitStatus runGrade(const GradeRequest& request, const ProgramWords& words)
{
    const bool isLab = request.check.lab;
    request.check.checkCombination(words,
                                   fmt::format("clew grade {} CLASS", request.check.kindName()));
    const MarkBook book(request.output, request.check.json, request.csv);
    book.earlierWork(isLab); // Fails early. It is read again later, as the window may save more.
    prepareFolder(request.feedback, request);
    prepareFolder(request.unpack, request);
    std::vector<Grade> grades =
        isLab ? gradeLabClass(request, book) : gradePrograms(request, words, book);
    grades = withChangesKept(std::move(grades), book.earlierWork(isLab));
    book.write(grades);
    if (request.feedback) {
        writeFeedback(grades, *request.feedback);
    }
    for (const Grade& grade : grades) {
        if (!grade.warning().empty()) {
            tell(fmt::format("{}: {} Your changes are kept.", grade.label(), grade.warning()));
        }
    }
    if (const std::string faults = commonFaults(grades); isLab && !faults.empty()) {
        tell("Most common faults: " + faults);
    }
    const auto open = std::ranges::count_if(grades, &Grade::needsReview);
    book.sumUp(fmt::format("{} of {} passed{}", std::ranges::count_if(grades, &Grade::passed),
                           counted(std::ssize(grades), isLab ? "student" : "folder"),
                           open > 0 ? fmt::format(", and {} left for review", open) : ""));
    return ExitStatus::Done;
}

} // namespace

Command gradeCommand()
{
    using Text = const std::string&;
    const auto request = std::make_shared<GradeRequest>();
    Command command{
        .name = "grade",
        .summary = "Check a whole class, and give a row for each student",
        .example = "clew grade lab submissions.zip -o marks.json --feedback pages\n"
                   "  clew grade bfs submissions -o marks.csv -- python3 solver.py",
        .options = {request->check.kindOption(),
                    {"CLASS", "",
                     "A folder with a subfolder for each student; for labs, also a course site's "
                     "download, or saved marks",
                     [request](Text text) { request->folder = text; }, Option::Times::Required}},
        .run = [request](const ProgramWords& words) { return runGrade(*request, words); },
        .takes = Command::Takes::Program};
    command.add(request->check.options());
    command.add(
        {request->check.assignmentOption(),
         {"--csv", "", "Print the result as CSV", [request](Text) { request->csv = true; }},
         {"--no-cause", "", "Do not search for the line that caused each lab's fault",
          [request](Text) { request->findsCause = false; }},
         {"-o,--output", "FILE", "The .csv or .json file to write (a table on standard output)",
          [request](Text text) { request->output = text; }},
         {"--feedback", "DIR", "Write a page for each student, to hand back",
          [request](Text text) { request->feedback = text; }},
         {"--unpack", "DIR", "Write a plain folder for each student, for JPlag, MOSS or an IDE",
          [request](Text text) { request->unpack = text; }},
         {"-j,--jobs", "N", "How many students to check at once (one on each core)",
          [request](Text text) { request->jobs = static_cast<int>(wholeNumber(text, 1, 128)); }}});
    return command;
}

} // namespace clew::cli
