#include "check/printout/CheckPrintout.h"
#include "maze/Error.h"
#include "platform/FileNames.h"
#include "text/PlainText.h"

#include <QFileInfo>
#include <fmt/core.h>

namespace clew {

Verdict checkPrintoutFile(const std::string& path, const PrintoutRules& rules)
{
    const auto refuse = [&](const std::string& why) {
        throw Error(fmt::format("{}: {}", path == "-" ? "standard input" : plainLine(path), why));
    };
    const platform::PathAlias alias(path);
    QFile file(alias.name());
    if (path != "-" && (!file.exists() || QFileInfo(file).isDir())) {
        refuse(file.exists() ? "this is a folder, not a file" : "there is no such file");
    }
    if (!(path == "-" ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly))) {
        refuse("cannot be read: " + file.errorString().toStdString());
    }
    const std::int64_t most = RunLimits().outputBytes;
    std::string text;
    for (QByteArray chunk; !(chunk = file.read(1 << 16)).isEmpty();) {
        text.append(chunk.constData(), static_cast<std::size_t>(chunk.size()));
        if (std::ssize(text) > most) {
            refuse(
                fmt::format("this is over {} MB, which is too large for a printout", most >> 20));
        }
    }
    return checkPrintout(text, rules);
}

} // namespace clew
