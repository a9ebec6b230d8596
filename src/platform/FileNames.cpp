#include "platform/FileNames.h"

#include <QDir>
#include <QTemporaryDir>

namespace clew::platform {
namespace {

namespace fs = std::filesystem;

/// An invalid byte B becomes the character strayBase + B, which no font or script uses.
constexpr char32_t strayBase = 0x10FE00;
/// What U+10FE80 to U+10FEFF begin with in UTF-8. The third byte is BA or BB.
constexpr std::string_view strayLead = "\xF4\x8F";

bool isWholeUtf8(std::string_view text)
{
    return QByteArrayView(text).isValidUtf8();
}

/// The length in bytes of the first character of `text`, or 0 if it is not valid UTF-8.
std::size_t firstCharacterLength(std::string_view text)
{
    for (std::size_t length = 1; length <= 4; ++length) {
        if (isWholeUtf8(text.substr(0, length))) {
            return length;
        }
    }
    return 0;
}

} // namespace

QString keepingStrayBytes(std::string_view text)
{
    if (isWholeUtf8(text)) {
        return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
    }
    QString kept;
    while (!text.empty()) {
        const std::size_t length = firstCharacterLength(text);
        const char32_t stray = strayBase + static_cast<unsigned char>(text.front());
        kept += length > 0 ? QString::fromUtf8(QByteArrayView(text.substr(0, length)))
                           : QString::fromUcs4(&stray, 1);
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return kept;
}

fs::path nativePath(std::string_view path)
{
    std::u8string bytes;
    while (!path.empty()) {
        const bool isStray =
            path.size() >= 4 && path.starts_with(strayLead) && (path[2] & 0xFE) == 0xBA;
        bytes += static_cast<char8_t>(isStray ? (path[2] & 3) << 6 | (path[3] & 0x3F) : path[0]);
        path.remove_prefix(isStray ? 4 : 1);
    }
    return bytes;
}

std::string pathText(const fs::path& path)
{
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

bool qtCanOpen(std::string_view path)
{
    std::error_code ignored;
    const fs::path whole = fs::absolute(nativePath(path), ignored);
    return isWholeUtf8(pathText(whole)) &&
           isWholeUtf8(pathText(fs::weakly_canonical(whole, ignored)));
}

PathAlias::PathAlias(std::string_view path) : m_name(path)
{
    if (!qtCanOpen(path)) {
        m_folder = std::make_unique<QTemporaryDir>(QDir::temp().absoluteFilePath("clew-XXXXXX"));
        const std::string link = m_folder->filePath("link").toStdString();
        std::error_code failed;
        fs::create_symlink(fs::absolute(nativePath(path), failed), nativePath(link), failed);
        m_name = failed ? m_name : link;
    }
}

PathAlias::~PathAlias()
{
    if (std::error_code ignored; m_folder && m_folder->isValid()) {
        fs::remove(nativePath(m_folder->filePath("link").toStdString()), ignored);
    }
}

QString PathAlias::name() const
{
    return QString::fromStdString(m_name);
}

} // namespace clew::platform
