#include "check/run/Locate.h"

#include "platform/FileNames.h"
#include "platform/ProcessGroup.h"
#include "text/PlainText.h"

#include <fmt/core.h>

#include <fstream>
#include <span>

namespace clew {
namespace {

/// With CRLF, the system reads the CR as part of the interpreter's name, and cannot find it.
bool hasCrlfShebang(const std::filesystem::path& file)
{
    std::string start(256, '\0');
    std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
    return start.starts_with("#!") && start.substr(0, start.find('\n')).ends_with('\r');
}

} // namespace

std::filesystem::path folderOf(const Program& program)
{
    return std::filesystem::absolute(
        platform::nativePath(program.folder.empty() ? "." : program.folder));
}

std::filesystem::path pathFor(const Program& program, std::string_view name)
{
    return folderOf(program) / platform::nativePath(name);
}

std::string cannotStart(const Program& program, std::string_view reason)
{
    return fmt::format("cannot start '{}': {}", plainLine(program.words.front(), 200), reason);
}

std::filesystem::path locate(const Program& program)
{
    if (program.words.empty() || program.words.front().empty()) {
        throw CommandNotFound("there is no command to run; give one such as 'python3 solver.py'");
    }
    std::error_code unreadable;
    if (!std::filesystem::is_directory(folderOf(program), unreadable)) {
        throw Error(cannotStart(
            program, fmt::format("there is no folder '{}'", plainLine(program.folder, 200))));
    }
    const std::string& word = program.words.front();
    const std::filesystem::path name = platform::nativePath(word);
    const std::filesystem::path here = platform::executableAt(pathFor(program, word));
    if (!name.has_parent_path()) {
        if (std::filesystem::path found = platform::executableOnPath(word); !found.empty()) {
            return found;
        }
    } else if (!here.empty()) {
        if (hasCrlfShebang(here)) {
            throw Error(cannotStart(program, "its #! line has a Windows line end (CRLF); save it "
                                             "with Unix line ends (LF), or put the program that "
                                             "runs it first, as in 'python3 solver.py'"));
        }
        return name.parent_path() / here.filename();
    }
    const char* reason =
        !here.empty() ? "to run the file in this folder, put ./ before its name"
        : std::filesystem::is_regular_file(pathFor(program, word), unreadable)
            ? "that file is not executable; put the program that runs it first, as in 'python3 "
              "solver.py'"
        : word.find(' ') != std::string::npos
            ? "there is no such program; give it and its arguments as separate words, without "
              "quotes around them all"
        : name.has_parent_path() ? "there is no such file"
                                 : "there is no such program on the PATH";
    if (name.has_parent_path() && name.is_relative()) {
        throw Error(cannotStart(program, reason));
    }
    throw CommandNotFound(cannotStart(program, reason));
}

void launch(platform::ProcessGroup& process, const Program& program)
{
    std::filesystem::path executable = locate(program);
    QStringList arguments;
    // An autograder names a program that runs the student's as another user.
    if (const QString wrapper = qEnvironmentVariable("CLEW_RUN_THROUGH"); !wrapper.isEmpty()) {
        arguments << QString::fromStdString(platform::pathText(executable));
        executable = platform::nativePath(wrapper.toStdString());
    }
    for (const std::string& word : std::span(program.words).subspan(1)) {
        arguments << QString::fromStdString(word);
    }
    process.setArguments(arguments);

    // Python buffers its output to a pipe, so a hang would hide the last steps.
    auto environment = QProcessEnvironment::systemEnvironment();
    environment.insert(QStringLiteral("PYTHONUNBUFFERED"), QStringLiteral("1"));
    for (const auto& [name, value] : program.environment) {
        environment.insert(QString::fromStdString(name), QString::fromStdString(value));
    }
    process.setProcessEnvironment(environment);
    if (!process.launch(executable, folderOf(program))) {
        throw Error(cannotStart(program, plainLine(process.errorString().toStdString())));
    }
}

} // namespace clew
