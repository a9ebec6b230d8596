#include "formats/write/Output.h"

#include "maze/Error.h"
#include "platform/FileNames.h"

#include <QFileInfo>
#include <QSaveFile>
#include <QTemporaryDir>
#include <fmt/core.h>

namespace clew {
namespace {

/// A file that remembers its first failed write. Qt forgets one as soon as another write succeeds.
template <typename File>
class WatchedFile : public File, public FileOutput {
public:
    /// `path` is for messages.
    WatchedFile(const QString& name, std::string path) : File(name), m_path(std::move(path)) {}

    void write(std::string_view bytes) override
    {
        File::write(bytes.data(), static_cast<qint64>(bytes.size()));
        require(m_failure.isEmpty());
    }

    QIODevice& device() override { return *this; }

    void fillWith(const std::function<void(FileOutput&)>& fill, QIODevice::OpenMode mode)
    {
        require(File::open(mode));
        fill(*this);
        if (!File::flush()) {
            noteFailure();
        }
        require(m_failure.isEmpty());
    }

    void require(bool succeeded) const
    {
        if (!succeeded) {
            const QString cause = m_failure.isEmpty() ? File::errorString() : m_failure;
            throw Error(fmt::format("{}: cannot be written: {}", m_path, cause.toStdString()));
        }
    }

protected:
    qint64 writeData(const char* data, qint64 length) override
    {
        for (qint64 done = 0; done < length;) {
            const qint64 written = File::writeData(data + done, length - done);
            if (written <= 0) {
                noteFailure();
                return -1;
            }
            done += written;
        }
        return length;
    }

private:
    void noteFailure()
    {
        if (m_failure.isEmpty()) {
            // A full disk accepts part of one write. Qt gives the cause only at the next write.
            File::flush();
            m_failure = File::errorString();
        }
    }

    std::string m_path;
    QString m_failure;
};

/// Such a path may lead to an ordinary file that the shell has opened, which must not be replaced.
bool namesOpenStream(std::string_view path)
{
    return path == "/dev/stdout" || path == "/dev/stderr" || path.starts_with("/dev/fd/") ||
           path.starts_with("/proc/self/fd/");
}

void replaceFile(const QString& name, const std::string& path,
                 const std::function<void(FileOutput&)>& fill)
{
    WatchedFile<QSaveFile> file(name, path);
    file.fillWith(fill, QIODevice::WriteOnly);
    file.require(file.commit());
}

/// For a file name that Qt cannot encode. Qt writes a temporary file in the same folder, and
/// std::filesystem renames it.
void replaceUnspellable(const std::string& path, const std::function<void(FileOutput&)>& fill)
{
    namespace fs = std::filesystem;
    std::error_code cause;
    const fs::path target = fs::weakly_canonical(fs::absolute(platform::nativePath(path)), cause);
    const platform::PathAlias folder(platform::pathText(target.parent_path()));
    const QTemporaryDir beside(folder.name() + "/.clew-XXXXXX");
    const fs::file_status old = fs::status(target, cause);
    if (!beside.isValid() ||
        (fs::exists(old) && !QFileInfo(platform::PathAlias(path).name()).isWritable())) {
        throw Error(fmt::format("{}: cannot be written: it or its folder is read-only", path));
    }
    replaceFile(beside.filePath("new"), path, fill);
    const fs::path written = platform::nativePath(beside.filePath("new").toStdString());
    if (fs::exists(old)) {
        fs::permissions(written, old.permissions(), cause);
    }
    if (fs::rename(written, target, cause); cause) {
        throw Error(fmt::format("{}: cannot be written: {}", path, cause.message()));
    }
}

} // namespace

void saveFile(const std::string& path, const std::function<void(FileOutput&)>& fill)
{
    if (path.empty()) {
        throw Error("the name of the file to write is empty");
    }
    const platform::PathAlias alias(path);
    const QFileInfo target(alias.name());
    if (target.isDir()) {
        throw Error(fmt::format("{}: cannot be written: it is a folder; name a file in it", path));
    }
    const std::filesystem::path folder = platform::nativePath(path).parent_path();
    if (std::error_code ignored; !folder.empty() && !is_directory(folder, ignored)) {
        throw Error(fmt::format("{}: cannot be written: there is no folder {}", path,
                                platform::pathText(folder)));
    }
    if (namesOpenStream(path) || (target.exists() && !target.isFile())) {
        // A device or a pipe has no old content to keep, and a rename would destroy it.
        WatchedFile<QFile>(alias.name(), path)
            .fillWith(fill, target.isFile() ? QIODevice::Append : QIODevice::WriteOnly);
    } else if (platform::qtCanOpen(path)) {
        replaceFile(alias.name(), path, fill);
    } else {
        replaceUnspellable(path, fill);
    }
}

} // namespace clew
