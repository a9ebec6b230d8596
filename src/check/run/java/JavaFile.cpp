#include "check/run/java/JavaFile.h"

#include <QFile>
#include <QStringDecoder>

namespace clew {

JavaFile::JavaFile(std::string fileName, std::string_view bytes) : name(std::move(fileName))
{
    const QByteArrayView view(bytes);
    QStringDecoder decoder(QStringDecoder::encodingForData(view).value_or(QStringDecoder::Utf8));
    QString letters = decoder(view);
    isUnicode = !decoder.hasError();
    // In Latin-1, the letters of any Western code page are still letters, so Java names stay valid.
    letters = isUnicode ? letters : QString::fromLatin1(view);
    text = letters.replace("\r\n", "\n").replace('\r', '\n').toStdString();
}

SourceFile JavaFile::source() const
{
    SourceFile file{name};
    for (std::size_t from = 0; from < text.size(); from += file.lines.back().size() + 1) {
        file.lines.push_back(text.substr(from, text.find('\n', from) - from));
    }
    return file;
}

std::optional<std::string> shippedJava(const std::string& name)
{
    QFile file(QString::fromStdString(":/java/" + name));
    return file.open(QIODevice::ReadOnly | QIODevice::Text)
               ? std::optional(file.readAll().toStdString())
               : std::nullopt;
}

} // namespace clew
