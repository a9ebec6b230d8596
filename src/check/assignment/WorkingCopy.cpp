#include "check/assignment/WorkingCopy.h"

#include "check/archive/Gather.h"
#include "check/archive/Zip.h"
#include "check/assignment/MazeFile.h"
#include "check/protocol/Sources.h"
#include "check/run/Locate.h"
#include "check/run/java/Jdk.h"
#include "formats/Formats.h"
#include "platform/FileNames.h"
#include "platform/ProcessGroup.h"
#include "text/PlainText.h"

#include <QRegularExpression>
#include <fmt/core.h>

#include <algorithm>
#include <fstream>

namespace clew {
namespace {

namespace fs = std::filesystem;

/// An answer is near the end of the output, and a longer text is slow to search.
constexpr std::size_t keptOutputBytes = 1 << 20;

void copyFolder(const std::string& from, const std::string& to, const Progress& progress)
{
    Allowance allowance = Allowance::forSubmission();
    for (const std::string& name : listFolder(from)) {
        progress(0);
        const fs::path source = platform::nativePath(from) / platform::nativePath(name);
        const fs::path target = platform::nativePath(to) / platform::nativePath(name);
        if (name.ends_with('/') && fs::is_symlink(source.parent_path()) &&
            liesIn(platform::pathText(source), from)) {
            // The link leads to that folder of the copy, and never back to the student's files.
            fs::create_directory_symlink(platform::nativePath(to) /
                                             fs::relative(source, platform::nativePath(from)),
                                         target.parent_path());
        } else if (name.ends_with('/')) {
            fs::create_directories(target);
        } else if (fs::is_regular_file(source)) {
            allowance.spend(static_cast<std::int64_t>(fs::file_size(source)));
            fs::copy_file(source, target);
            fs::permissions(target, fs::perms::owner_write, fs::perm_options::add);
            fs::last_write_time(target, fs::last_write_time(source)); // make uses these times.
        }
    }
}

/// The names that a word stands for. Its * matches any part of one name.
std::vector<std::string> namesMatching(const std::string& word, std::span<const std::string> names)
{
    const QString escaped = QRegularExpression::escape(
        QString::fromStdString(word.substr(word.starts_with("./") ? 2 : 0)));
    const QRegularExpression pattern(
        QRegularExpression::anchoredPattern(QString(escaped).replace("\\*", "[^/]*")));
    std::vector<std::string> matching;
    std::ranges::copy_if(names, std::back_inserter(matching), [&](const std::string& name) {
        return pattern.match(QString::fromStdString(name)).hasMatch();
    });
    return matching;
}

/// Work is often handed in a folder or two deep. This gives the highest folder that holds the most
/// of the files that the commands name.
std::string workFolderIn(const std::string& top, const Assignment& assignment)
{
    std::vector<std::string> words = splitCommand(assignment.run);
    for (const std::string& command : assignment.build) {
        std::ranges::copy(splitCommand(command), std::back_inserter(words));
    }
    const std::vector<std::string> names = listFolder(top);
    std::string best;
    std::ptrdiff_t most = -1;
    std::vector<std::string> folders = listFolder(top, 3);
    std::erase_if(folders, [](const std::string& name) { return !name.ends_with('/'); });
    folders.insert(folders.begin(), "");
    for (const std::string& folder : folders) {
        // A folder that holds all the rest is better than its parent.
        const bool holdsAll = std::ranges::all_of(names, [&](const std::string& name) {
            return name.starts_with(folder) || folder.starts_with(name);
        });
        const std::ptrdiff_t found = std::ranges::count_if(words, [&](const std::string& word) {
            return word.find('.') != word.npos && !namesMatching(folder + word, names).empty();
        });
        if (found > most || (found == most && holdsAll)) {
            most = found;
            best = folder;
        }
    }
    return top + '/' + best;
}

/// Its message says what to install.
class MissingLanguage : public CommandNotFound {
public:
    using CommandNotFound::CommandNotFound;
};

/// Many systems have no plain "python", and an IDE keeps its JDK off the PATH.
std::string toolFor(const std::string& word)
{
    const auto isOnPath = [](const std::string& name) {
        return !platform::executableOnPath(name).empty();
    };
    if ((word == "python3" || word == "python") && !isOnPath(word)) {
        if (isOnPath("python3")) {
            return "python3";
        }
        throw MissingLanguage("this lab needs Python, but there is none on the PATH; install "
                              "version 3.9 or later (python3 on Debian and Ubuntu, or from "
                              "python.org)");
    }
    if ((word == "java" || word == "javac") && !isOnPath("javac")) {
        try {
            const fs::path java = findJdks(QProcessEnvironment::systemEnvironment()).front().java;
            return platform::pathText(platform::executableAt(java.parent_path() / word));
        } catch (const NoJdk& lack) {
            if (!isOnPath(word)) {
                throw MissingLanguage(lack.what());
            }
        }
    }
    return word;
}

Printed runKeepingOutput(const Program& program, std::string_view input, const RunLimits& limits,
                         Feed feed, const Progress& progress)
{
    Printed printed;
    std::string& output = printed.output;
    const auto keep = [&](std::string_view bytes) {
        output += bytes;
        output.erase(0, output.size() > 2 * keptOutputBytes ? output.size() - keptOutputBytes : 0);
    };
    const auto goOn = [&] {
        progress(0);
        return true;
    };
    printed.ending = runProgram(program, input, limits, {keep, goOn}, feed);
    if (failureOf(printed.ending)) {
        requireScratchRoom();
    }
    return printed;
}

Failure compileFailure(const std::string& command, const Printed& printed)
{
    static const QRegularExpression place(R"(^(\S[^:\n]*):(\d+):(?:\d+:)? (?:fatal )?error: (.*)$)",
                                          QRegularExpression::MultilineOption);
    const std::string said = plainText(printed.output) + printed.ending.errors;
    const auto match = place.match(QString::fromStdString(said));
    return {.fault = Fault::Compile,
            .message = match.hasMatch()
                           ? fmt::format("Your program does not compile: {}.",
                                         plainLine(match.captured(3).toStdString(), 200))
                           : fmt::format("The command \"{}\" failed.", plainLine(command, 200)),
            .file = match.captured(1).toStdString(),
            .line = match.captured(2).toInt(),
            .errors = said};
}

} // namespace

bool isProgramSourceName(std::string_view name)
{
    constexpr std::array extensions = {".py", ".java", ".c",  ".cpp", ".cc", ".cs", ".js", ".ts",
                                       ".go", ".rs",   ".rb", ".kt",  ".hs", ".pl", ".sh", ".lua"};
    return std::ranges::count(extensions, extensionOf(name)) > 0;
}

void writeScratchFile(const fs::path& path, std::string_view bytes)
{
    std::error_code ignored;
    fs::create_directories(path.parent_path(), ignored);
    fs::remove_all(path, ignored);
    if (!(std::ofstream(path, std::ios::binary) << bytes << std::flush)) {
        requireScratchRoom();
        throw Error("cannot write " + plainLine(platform::pathText(path.filename())));
    }
}

std::string endOfScratchFile(const fs::path& path)
{
    if (std::error_code ignored; !fs::is_regular_file(fs::symlink_status(path, ignored))) {
        return "";
    }
    std::ifstream file(path, std::ios::binary | std::ios::ate);
    const auto size = std::clamp<std::streamoff>(file.tellg(), 0, keptOutputBytes);
    std::string bytes(static_cast<std::size_t>(size), '\0');
    file.seekg(-size, std::ios::end).read(bytes.data(), size);
    return bytes;
}

WorkingCopy::WorkingCopy(const std::string& folder, Assignment assignment,
                         std::optional<double> seconds, const Progress& progress)
    : m_assignment(std::move(assignment)),
      m_limits{.seconds = seconds.value_or(RunLimits().seconds)}
{
    // One level down, so that a program which writes to its parent folder stays in the
    // temporary folder.
    const std::string copy = m_scratch.path() + "/work";
    try {
        workingOn(folder, [&] {
            fs::create_directory(platform::nativePath(copy));
            copyFolder(folder, copy, progress);
        });
    } catch (const Error&) {
        requireScratchRoom();
        throw;
    }
    m_folder = workFolderIn(copy, m_assignment);
    build(progress);
}

std::vector<std::string> WorkingCopy::expanded(const std::string& command) const
{
    std::vector<std::string> words;
    for (const std::string& word : splitCommand(command)) {
        auto names = word.find('*') == word.npos ? std::vector<std::string>()
                                                 : namesMatching(word, listFolder(m_folder));
        for (const std::string& name : names) {
            words.push_back(name.starts_with('-') || word.starts_with("./") ? "./" + name : name);
        }
        if (names.empty()) {
            words.push_back(words.empty() ? toolFor(word) : word);
        }
    }
    return words;
}

void WorkingCopy::findMainFile()
{
    m_notes.clear();
    const auto source = std::ranges::find_if(m_words, isProgramSourceName);
    if (std::error_code ignored; source != m_words.end() &&
                                 source->find(' ') == std::string::npos &&
                                 !fs::exists(pathFor({{}, m_folder}, *source), ignored)) {
        const auto others = namesMatching('*' + extensionOf(*source), listFolder(m_folder, 1));
        if (others.size() != 1) {
            m_fault = {Fault::NotStarted, fmt::format("The assignment runs {}, but there is no "
                                                      "such file.",
                                                      plainLine(*source))};
        } else {
            m_notes.push_back(fmt::format("There is no {}, so Clew ran {}.", plainLine(*source),
                                          plainLine(others.front())));
            *source = (others.front().starts_with('-') ? "./" : "") + others.front();
        }
    }
    m_mainFile = source != m_words.end() ? *source : m_words.front();
    if (source == m_words.end() && platform::nativePath(m_mainFile).stem() == "java") {
        for (const std::string& name : listFolder(m_folder)) {
            const auto isItsClass = [&](const std::string& word) {
                return word.substr(word.rfind('.') + 1) + ".java" == lastPartOf(name);
            };
            m_mainFile = std::ranges::any_of(m_words, isItsClass) ? name : m_mainFile;
        }
    }
    m_mainFile = plainLine(m_mainFile);
}

std::shared_ptr<const std::vector<SourceFile>> WorkingCopy::sources() const
{
    constexpr std::size_t mostFiles = 60;
    std::vector<SourceFile> files;
    for (const std::string& name : listFolder(m_folder)) {
        if (isProgramSourceName(name) && (name == m_mainFile || files.size() < mostFiles)) {
            files.insert(name == m_mainFile ? files.begin() : files.end(), {name});
        }
    }
    StudentRun run;
    run.sources = std::make_shared<const std::vector<SourceFile>>(std::move(files));
    readSources(run, {{}, m_folder});
    return run.sources;
}

void WorkingCopy::build(const Progress& progress)
{
    constexpr RunLimits limits{.seconds = 120};
    m_fault.reset();
    std::string buildErrors; // A Makefile may hide a failure, and just leave no program.
    try {
        for (const std::string& command : m_assignment.build) {
            const Printed printed =
                runKeepingOutput({expanded(command), m_folder}, "", limits, Feed::AtOnce, progress);
            if (failureOf(printed.ending)) {
                m_fault = compileFailure(command, printed);
                return;
            }
            buildErrors += printed.ending.errors;
        }
        m_words = expanded(m_assignment.run);
        findMainFile();
        if (m_fault) {
            return;
        }
        locate({m_words, m_folder});
        m_program = m_ready.emplace(Program{m_words, m_folder}, progress).program();
        m_fault = m_ready->compileFault();
    } catch (const MissingLanguage&) {
        throw;
    } catch (const CommandNotFound& lack) {
        throw CommandNotFound(fmt::format("{}; install it, or change the assignment", lack.what()));
    } catch (const DiskFull&) {
        throw;
    } catch (const Error& error) {
        m_fault = {.fault = Fault::NotStarted,
                   .message = fmt::format("Clew {}.", error.what()),
                   .errors = buildErrors};
    }
    // The same order in a set on every run, text in UTF-8, and no window that waits to be closed.
    m_program.environment = {{"PYTHONHASHSEED", "0"},
                             {"PYTHONUTF8", "1"},
                             {"MPLBACKEND", "Agg"},
                             {"SDL_VIDEODRIVER", "dummy"},
                             {"SDL_AUDIODRIVER", "dummy"}};
}

Printed WorkingCopy::run(const Maze& maze, const Progress& progress) const
{
    return run(maze, m_program, progress);
}

Printed WorkingCopy::run(const Maze& maze, const Program& program, const Progress& progress) const
{
    const auto [words, input] = prepare(maze, program.words);
    return runPrepared({words, program.folder, program.environment}, input, progress);
}

WorkingCopy::Prepared WorkingCopy::prepare(const Maze& maze, std::vector<std::string> words) const
{
    const std::string path = mazePathOf(m_assignment.maze);
    for (std::string& word : words) {
        word = withFields(word, maze, path);
    }
    const std::string text = mazeFileText(m_assignment.maze, maze);
    const std::string first = m_assignment.maze.file != "-"                        ? ""
                              : text.ends_with('\n') || m_assignment.input.empty() ? text
                                                                                   : text + '\n';
    return {words, writeMaze(text, first + withFields(m_assignment.input, maze, path))};
}

Printed WorkingCopy::run(const std::string& mazeText, const Program& program, std::string input,
                         const Progress& progress) const
{
    return runPrepared(program, writeMaze(mazeText, std::move(input)), progress);
}

std::string WorkingCopy::writeMaze(const std::string& mazeText, std::string input) const
{
    if (std::error_code ignored; !m_assignment.answer.file.empty()) {
        fs::remove(pathFor({{}, m_folder}, m_assignment.answer.file), ignored);
    }
    writeScratchFile(pathFor({{}, m_folder}, mazePathOf(m_assignment.maze)), mazeText);
    const bool isTyped = m_assignment.maze.file != "-" && !input.empty();
    input += isTyped && !input.ends_with('\n') ? "\n" : "";
    return input;
}

Printed WorkingCopy::runPrepared(const Program& program, const std::string& input,
                                 const Progress& progress) const
{
    const Feed feed = m_assignment.maze.file != "-" && !input.empty() ? Feed::ByLine : Feed::AtOnce;
    return withAnswer(runKeepingOutput(program, input, m_limits, feed, progress), m_folder);
}

Printed WorkingCopy::withAnswer(Printed printed, const std::string& folder) const
{
    if (!m_assignment.answer.file.empty()) {
        printed.output += '\n' + endOfScratchFile(pathFor({{}, folder}, m_assignment.answer.file));
    }
    // The copy's name differs on each run, and means nothing to the student.
    printed.ending.errors = QString::fromStdString(printed.ending.errors)
                                .remove(QString::fromStdString(m_folder))
                                .toStdString();
    Text text = decoded(printed.output);
    removeColourCodes(text);
    std::erase_if(text, [](char32_t symbol) { return symbol < U' ' && !isOneOf(symbol, U"\n\t"); });
    printed.output = encoded(text);
    return printed;
}

} // namespace clew
