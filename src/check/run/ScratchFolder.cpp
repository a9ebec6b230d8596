#include "check/run/ScratchFolder.h"

#include "maze/Error.h"
#include "platform/FileNames.h"

#include <QDir>
#include <QTemporaryDir>
#include <fmt/core.h>

namespace clew {

DiskFull::DiskFull()
    : Error(fmt::format("the disk that holds {} is full; make room there, or set TMPDIR to a "
                        "folder on another disk",
                        QDir::tempPath().toStdString()))
{
}

void requireScratchRoom()
{
    constexpr std::uintmax_t leastBytes = 1 << 20;
    std::error_code unknown;
    const auto space =
        std::filesystem::space(platform::nativePath(QDir::tempPath().toStdString()), unknown);
    if (!unknown && space.available < leastBytes) {
        throw DiskFull();
    }
}

ScratchFolder::ScratchFolder()
{
    QTemporaryDir folder(QDir::temp().absoluteFilePath(QStringLiteral("clew-XXXXXX")));
    if (!folder.isValid()) {
        requireScratchRoom();
        throw Error(fmt::format("{}: cannot make a temporary folder there: {}",
                                QDir::tempPath().toStdString(),
                                folder.errorString().toStdString()));
    }
    folder.setAutoRemove(false); // Qt would leave any file whose name is not UTF-8.
    m_path = folder.path().toStdString();
}

ScratchFolder::~ScratchFolder()
{
    std::error_code ignored;
    std::filesystem::remove_all(platform::nativePath(m_path), ignored);
}

} // namespace clew
