#include "formats/Read.h"

#include "formats/Doubts.h"
#include "maze/Error.h"
#include "platform/FileNames.h"

#include <QFile>
#include <QFileInfo>
#include <fmt/core.h>

#include <algorithm>

namespace clew {
namespace {

/// A pipe cannot be read again, so this much of it is kept for trying other readings.
constexpr std::size_t mostKeptBytes = std::size_t{16} << 20;

void withSourcesOf(const std::string& path, const Progress& progress,
                   const std::function<void(const OpenSource&)>& use)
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
    const qint64 origin = file.isSequential() ? 0 : file.pos();
    std::string kept;
    std::size_t taken = 0;
    const auto supply = [&](std::span<char> buffer, std::size_t from) {
        if (from < kept.size()) {
            return kept.copy(buffer.data(), buffer.size(), from);
        }
        if (file.isSequential() && from != taken) {
            throw Error(name + ": it is too long to be read twice from a pipe");
        }
        require(file.isSequential() || file.seek(origin + static_cast<qint64>(from)));
        const qint64 count = file.read(buffer.data(), static_cast<qint64>(buffer.size()));
        require(count >= 0);
        if (file.isSequential() && taken < mostKeptBytes) {
            kept.append(buffer.data(), count);
        }
        taken = from + count;
        progress(size > 0 ? std::min(1.0, static_cast<double>(taken) / size) : 0);
        return static_cast<std::size_t>(count);
    };
    const auto open = [&] {
        return Source(name, [&, done = std::size_t{0}](std::span<char> buffer) mutable {
            const std::size_t count = supply(buffer, done);
            done += count;
            return count;
        });
    };
    use(open);
}

} // namespace

std::vector<std::string> assumptionsOf(const MazeFile& file)
{
    std::vector<std::string> meanings(file.assumed.size());
    std::ranges::transform(file.assumed, meanings.begin(), &Choice::meaning);
    return meanings;
}

void withSourceOf(const std::string& path, const Progress& progress,
                  const std::function<void(Source&)>& read)
{
    withSourcesOf(path, progress, [&](const OpenSource& open) {
        Source source = open();
        read(source);
    });
}

MazeFile readMazeFile(const std::string& path, const ReadOptions& options)
{
    std::optional<MazeFile> file;
    withSourcesOf(path, options.progress,
                  [&](const OpenSource& open) { file = readAndCheckGuesses(open, options); });
    return std::move(file).value();
}

MazeFile readMaze(std::string_view bytes, const std::string& name, const ReadOptions& options)
{
    return readAndCheckGuesses([&] { return Source(name, bytes); }, options);
}

} // namespace clew
