#include "formats/write/Output.h"

#include "maze/Error.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>
#include <fmt/core.h>

namespace clew {
namespace {

/// Qt forgets a failed write as soon as another succeeds, so this remembers the first.
template <typename File>
class WatchedFile : public File, public FileOutput {
public:
    explicit WatchedFile(const std::string& path) : File(QString::fromStdString(path)), m_path(path)
    {
    }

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
        require(m_failure.isEmpty() && File::flush());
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
        const qint64 written = File::writeData(data, length);
        if (written != length && m_failure.isEmpty()) {
            m_failure = File::errorString();
        }
        return written;
    }

private:
    std::string m_path;
    QString m_failure;
};

/// Such a name may lead to an ordinary file that the shell has opened, which must not be replaced.
bool namesOpenStream(std::string_view path)
{
    return path == "/dev/stdout" || path == "/dev/stderr" || path.starts_with("/dev/fd/") ||
           path.starts_with("/proc/self/fd/");
}

} // namespace

void saveFile(const std::string& path, const std::function<void(FileOutput&)>& fill)
{
    if (path.empty()) {
        throw Error("the name of the file to write is empty");
    }
    const QFileInfo target(QString::fromStdString(path));
    if (target.isDir()) {
        throw Error(fmt::format("{}: cannot be written: it is a folder; name a file in it", path));
    }
    if (!target.dir().exists()) {
        throw Error(fmt::format("{}: cannot be written: there is no folder {}", path,
                                target.path().toStdString()));
    }
    if (namesOpenStream(path) || (target.exists() && !target.isFile())) {
        // A device or a pipe has no old content to keep, and a rename would destroy it.
        WatchedFile<QFile>(path).fillWith(fill, target.isFile() ? QIODevice::Append
                                                                : QIODevice::WriteOnly);
        return;
    }
    WatchedFile<QSaveFile> file(path);
    file.fillWith(fill, QIODevice::WriteOnly);
    file.require(file.commit());
}

} // namespace clew
