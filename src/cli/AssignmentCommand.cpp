#include "check/assignment/Draft.h"
#include "cli/Commands.h"
#include "cli/arguments/Values.h"
#include "cli/output/Interruption.h"
#include "cli/output/Terminal.h"
#include "formats/write/Output.h"
#include "platform/FileNames.h"
#include "text/PlainText.h"

#include <fmt/core.h>

namespace clew::cli {
namespace {

struct AssignmentRequest {
    DraftRequest draft;
    std::string output = "-";
};

/// The program's folder is the current one, unless clew.toml is written to another folder that
/// holds the example. Paths in the command are made relative to the chosen folder.
void chooseFolder(DraftRequest& draft, const std::string& output)
{
    namespace fs = std::filesystem;
    const auto whole = [](const std::string& path) {
        std::error_code ignored;
        const fs::path absolute = fs::absolute(platform::nativePath(path), ignored);
        return (fs::weakly_canonical(absolute.parent_path(), ignored) / absolute.filename())
            .lexically_normal();
    };
    const auto isIn = [](const fs::path& path, const fs::path& folder) {
        const fs::path from = path.lexically_relative(folder);
        return !from.empty() && *from.begin() != "..";
    };
    const fs::path here = whole(output == "-" ? "clew.toml" : output).parent_path();
    const fs::path current = whole("clew.toml").parent_path();
    const fs::path example = whole(draft.example);
    const fs::path folder =
        isIn(example, here) && (isIn(here, current) || !isIn(example, current)) ? here : current;
    for (std::string& word : draft.command) {
        const bool isProgram = &word == &draft.command.front();
        if (std::error_code ignored; !fs::exists(platform::nativePath(word), ignored) ||
                                     (isProgram && !platform::nativePath(word).has_parent_path())) {
            continue;
        }
        word = isIn(whole(word), folder)
                   ? (isProgram ? "./" : "") +
                         platform::pathText(whole(word).lexically_relative(folder))
                   : platform::pathText(whole(word));
    }
    draft.folder = platform::pathText(folder);
}

ExitStatus runAssignment(AssignmentRequest request, const ProgramWords& words)
{
    if (words.empty()) {
        throw Error("give the command that runs your program after --, as in 'clew assignment "
                    "maze.txt -o clew.toml -- python3 solver.py maze.txt'");
    }
    request.draft.command = words;
    chooseFolder(request.draft, request.output);
    const Draft draft = [&] {
        const Interruption interruption;
        return draftAssignment(request.draft, interruptible(ignoreProgress));
    }();
    if (request.output == "-") {
        print(textOf(draft));
    } else {
        saveFile(request.output, [&](Output& file) { file.write(textOf(draft)); });
    }
    tell(findingsOf(draft));
    if (request.output != "-") {
        tell(fmt::format("Read the lines that say Confirm in {0}. Then, in the program's folder: "
                         "clew check lab .{1}",
                         plainLine(request.output),
                         request.output.ends_with("clew.toml") ? "" : " --assignment FILE"));
    }
    return ExitStatus::Done;
}

} // namespace

Command assignmentCommand()
{
    using Value = const std::string&;
    const auto request = std::make_shared<AssignmentRequest>();
    return {.name = "assignment",
            .summary = "Describe any course's maze lab, from one maze and your program",
            .example =
                "clew assignment maze.txt -o clew.toml -- python3 solver.py maze.txt\n"
                "  clew assignment maze.txt -o clew.toml --build 'cc -o solver *.c' -- ./solver",
            .options = {{"EXAMPLE", "", "A maze file that your program solves",
                         [request](Value text) { request->draft.example = text; },
                         Option::Times::Required},
                        {"-o,--output", "FILE", "The file to write (standard output)",
                         [request](Value text) { request->output = text; }},
                        {"--build", "COMMAND", "The command that compiles your program",
                         [request](Value text) { request->draft.build = text; }},
                        {"--input", "TEXT", "What to type when it asks; \\n starts a new line",
                         [request](Value text) { request->draft.input = typedLines(text); }}},
            .run = [request](const ProgramWords& words) { return runAssignment(*request, words); },
            .takes = Command::Takes::Program};
}

} // namespace clew::cli
