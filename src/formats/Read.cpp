#include "formats/Read.h"

#include "formats/Endpoints.h"
#include "formats/Readers.h"
#include "maze/Error.h"

#include <QFile>
#include <QFileInfo>
#include <fmt/core.h>

#include <algorithm>

namespace clew {
namespace {

Reading readDetected(Source& source, const ReadOptions& options)
{
    if (looksLikeClew(source)) {
        return readClew(source, options);
    }
    if (looksLikeDrawing(source)) {
        return readDrawing(source, options);
    }
    source.fail("this is no kind of maze file that Clew knows");
}

MazeFile readSource(Source& source, const ReadOptions& options)
{
    if (source.peekBytes(1).empty()) {
        source.fail("it is empty");
    }
    try {
        Reading reading = options.format != nullptr && options.format->read != nullptr
                              ? options.format->read(source, options)
                              : readDetected(source, options);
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

MazeFile readMazeFile(const std::string& path, const ReadOptions& options)
{
    const bool piped = path == "-";
    const std::string name = piped ? "standard input" : path;
    if (path.empty()) {
        throw Error("the name of the file to read is empty");
    }
    QFile file(piped ? QString() : QString::fromStdString(path));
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
        options.progress(size > 0 ? std::min(1.0, static_cast<double>(done) / size) : 0);
        return static_cast<std::size_t>(count);
    });
    return readSource(source, options);
}

MazeFile readMaze(std::string_view bytes, const std::string& name, const ReadOptions& options)
{
    Source source(name, bytes);
    return readSource(source, options);
}

} // namespace clew
