#include "check/archive/ScratchFolder.h"

#include "maze/Error.h"
#include "platform/FileNames.h"

#include <QDir>
#include <QTemporaryDir>
#include <fmt/core.h>

namespace clew {

ScratchFolder::ScratchFolder()
{
    QTemporaryDir folder(QDir::temp().absoluteFilePath(QStringLiteral("clew-XXXXXX")));
    if (!folder.isValid()) {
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
