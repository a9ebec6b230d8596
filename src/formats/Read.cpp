#include "formats/Read.h"

#include "formats/Endpoints.h"
#include "formats/Readers.h"
#include "maze/Error.h"
#include "platform/FileNames.h"

#include <QFile>
#include <QFileInfo>
#include <fmt/core.h>

#include <algorithm>

namespace clew {
namespace {

const Format& detected(Source& source, const ReadOptions& options)
{
    if (const std::string_view head = source.peekBytes(512); head.starts_with("%PDF-")) {
        source.fail("Clew does not read PDF or SVG; save the maze as a PNG picture");
    }
    std::vector<const Format*> candidates;
    for (const Format& format : formats()) {
        if (format.detector.matches != nullptr) {
            candidates.push_back(&format);
        }
    }
    std::ranges::sort(candidates, {}, [](const Format* format) {
        return std::pair(format->detector.sign, format->name);
    });
    for (const Format* format : candidates) {
        if (format->detector.matches(source, options)) {
            return *format;
        }
    }
    source.fail("there is no maze in it, in any format that 'clew list' names");
}

MazeFile readSource(Source& source, const ReadOptions& options)
{
    if (source.peekBytes(1).empty()) {
        source.fail("it is empty");
    }
    try {
        const Format& format =
            options.format != nullptr ? *options.format : detected(source, options);
        Reading reading = format.read(source, options);
        try {
            return withEndpoints(std::move(reading), options);
        } catch (const Error& error) {
            source.fail(error.what());
        }
    } catch (const std::bad_alloc&) {
        source.fail("there is not enough memory to read it");
    }
}

} // namespace

void withSourceOf(const std::string& path, const Progress& progress,
                  const std::function<void(Source&)>& read)
{
    const bool piped = path == "-";
    const std::string name = piped ? "standard input" : path;
    if (path.empty()) {
        throw Error("the name of the file to read is empty");
    }
    const platform::PathAlias alias(path);
    QFile file(piped ? QString() : alias.name());
    const auto require = [&](bool succeeded) {
        if (!succeeded) {
            const std::string cause =
                QFileInfo(file).isDir() ? "it is a folder" : file.errorString().toStdString();
            throw Error(fmt::format("{}: cannot be read: {}", name, cause));
        }
    };
    const auto mode = QIODevice::ReadOnly | QIODevice::Unbuffered;
    require(piped ? file.open(0, mode) : file.open(mode));

    const qint64 size = file.isSequential() ? 0 : file.size();
    qint64 done = 0;
    Source source(name, [&](std::span<char> buffer) {
        const qint64 count = file.read(buffer.data(), static_cast<qint64>(buffer.size()));
        require(count >= 0);
        done += count;
        progress(size > 0 ? std::min(1.0, static_cast<double>(done) / size) : 0);
        return static_cast<std::size_t>(count);
    });
    read(source);
}

MazeFile readMazeFile(const std::string& path, const ReadOptions& options)
{
    std::optional<MazeFile> file;
    withSourceOf(path, options.progress,
                 [&](Source& source) { file = readSource(source, options); });
    return std::move(file).value();
}

MazeFile readMaze(std::string_view bytes, const std::string& name, const ReadOptions& options)
{
    Source source(name, bytes);
    return readSource(source, options);
}

} // namespace clew
