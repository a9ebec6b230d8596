// Looks through a student's folder for an example maze, and for the program's main file.

#include "check/archive/Gather.h"
#include "check/assignment/Draft.h"
#include "check/assignment/ExampleMaze.h"
#include "check/assignment/WorkingCopy.h"
#include "formats/Formats.h"
#include "platform/FileNames.h"

#include <QFile>
#include <QRegularExpression>
#include <fmt/core.h>

#include <algorithm>

namespace clew {
namespace {

QString sampleOfFile(const std::string& folder, const std::string& name)
{
    constexpr qint64 mostBytes = 256 << 10;
    const std::string path = folder + '/' + name;
    QFile file(platform::nativePath(path));
    std::error_code ignored; // A pipe would never end.
    return std::filesystem::is_regular_file(platform::nativePath(path), ignored) &&
                   file.open(QIODevice::ReadOnly)
               ? QString::fromUtf8(file.read(mostBytes))
               : QString();
}

/// The first files of a folder, those at its top first.
std::vector<std::string> nearestFilesIn(const std::string& folder)
{
    constexpr std::size_t mostFiles = 300;
    std::vector<std::string> names;
    try {
        names = listFolder(folder, 3);
    } catch (const Error&) {
        return {}; // It is far too large to be one lab's.
    }
    std::erase_if(names, [](const std::string& name) { return name.ends_with('/'); });
    std::ranges::stable_sort(names, {},
                             [](const std::string& name) { return std::ranges::count(name, '/'); });
    names.resize(std::min(names.size(), mostFiles));
    return names;
}

bool isExampleFile(const std::string& folder, const std::string& name)
{
    return !isProgramSourceName(name) &&
           !readExample(sampleOfFile(folder, name).toStdString()).empty();
}

} // namespace

std::string mazeFileNamedIn(const std::string& folder, const std::vector<std::string>& command)
{
    const std::vector<std::string> names = nearestFilesIn(folder);
    QString sources = QString::fromStdString(commandText(command));
    for (const std::string& name : names) {
        sources += isProgramSourceName(name) ? sampleOfFile(folder, name) : "";
    }
    const auto found = std::ranges::find_if(names, [&](const std::string& name) {
        return sources.contains(QString::fromStdString(lastPartOf(name))) &&
               isExampleFile(folder, name);
    });
    return found == names.end() ? "" : *found;
}

DraftRequest suggestedRequest(const std::string& folder)
{
    static const QRegularExpression entry(R"(__main__|\bmain\s*\(|sys\.argv)");
    static const QRegularExpression package(R"(^\s*package\s+([\w.]+))",
                                            QRegularExpression::MultilineOption);
    const std::vector<std::string> names = nearestFilesIn(folder);
    std::string main;
    QString source;
    for (const std::string& name : names) {
        const QString text = isProgramSourceName(name) ? sampleOfFile(folder, name) : "";
        if (!text.isEmpty() &&
            (main.empty() || (text.contains(entry) && !source.contains(entry)))) {
            main = name;
            source = text;
        }
    }
    DraftRequest request{folder};
    std::string example = mazeFileNamedIn(folder, {});
    for (const std::string& name : names) {
        example = example.empty() && isExampleFile(folder, name) ? name : example;
    }
    request.example = example.empty() ? "" : folder + '/' + example;
    const std::string extension = extensionOf(main);
    const std::string beside = main.substr(0, main.rfind('/') + 1);
    std::vector<std::string> needed;
    bool needsAll = true;
    bool isUtf8 = true;
    for (const std::string& name : names) {
        if (extensionOf(name) == extension && name == beside + lastPartOf(name)) {
            // A unit test needs a library, and a C program can have only one main().
            const QString text = sampleOfFile(folder, name);
            const bool isOther =
                extension == ".java" ? text.contains("junit") : text.contains(entry);
            if (name == main || !isOther) {
                needed.push_back(name);
                isUtf8 = isUtf8 && !text.contains(QChar::ReplacementCharacter);
            } else {
                needsAll = false;
            }
        }
    }
    const std::string all = commandText(needsAll ? std::vector{beside + '*' + extension} : needed);
    if (extension == ".py") {
        request.command = {"python3", main};
    } else if (extension == ".java") {
        const std::string inside = package.match(source).captured(1).toStdString();
        const std::string file = lastPartOf(main);
        request.build =
            fmt::format("javac {}-d classes {}", isUtf8 ? "" : "-encoding ISO-8859-1 ", all);
        request.command = {"java", "-cp", "classes",
                           (inside.empty() ? "" : inside + '.') + file.substr(0, file.rfind('.'))};
    } else if (extension == ".c" || extension == ".cpp" || extension == ".cc") {
        request.build = extension == ".c" ? "cc -o solver " + all + " -lm" : "c++ -o solver " + all;
        request.command = {"./solver"};
    }
    return request;
}

} // namespace clew
