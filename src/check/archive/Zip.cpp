#include "check/archive/Zip.h"

#include "check/run/ScratchFolder.h"
#include "formats/Formats.h"
#include "maze/Error.h"
#include "maze/Words.h"
#include "platform/FileNames.h"
#include "platform/Utf8Locale.h"
#include "text/PlainText.h"

#include <QString>
#include <archive.h>
#include <archive_entry.h>
#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <memory>
#include <optional>

namespace clew {
namespace {

namespace fs = std::filesystem;

constexpr std::int64_t bytesInMegabyte = 1'000'000;
constexpr std::size_t zipBlockSize = 64 << 10;
constexpr std::ptrdiff_t deepestEntry = 100;

/// Steps through the entries of a zip.
class ZipReader {
public:
    /// `charset` is the encoding of names that are not marked as UTF-8. Null keeps their bytes.
    ZipReader(const std::string& path, const char* charset)
    {
        // This reader starts from the directory at the end of the zip. So an incomplete download is
        // an error, and does not look like a smaller class.
        archive_read_support_format_zip_seekable(m_zip.get());
        if (charset != nullptr) {
            archive_read_set_format_option(m_zip.get(), "zip", "hdrcharset", charset);
        }
        if (open(platform::nativePath(path).c_str()) != ARCHIVE_OK) {
            const int cause = archive_errno(m_zip.get());
            throw Error(cause == ENOENT || cause == EACCES
                            ? "cannot be read: " + std::generic_category().message(cause)
                            : "is not a zip, or is incomplete; download it or make it again");
        }
    }

    /// Moves to the next entry, if there is one.
    bool next()
    {
        const int status = archive_read_next_header(m_zip.get(), &m_header);
        if (status < ARCHIVE_WARN) {
            throw Error(damage());
        }
        ++m_number;
        return status != ARCHIVE_EOF;
    }

    /// Moves on to an entry that another reader has found.
    ZipReader& at(std::int64_t number)
    {
        while (m_number < number) {
            if (!next()) {
                throw Error("changed while it was being read");
            }
        }
        return *this;
    }

    /// Windows chooses this method for large zips, and libarchive does not have it.
    bool isDeflate64() const
    {
        return std::string_view(archive_format_name(m_zip.get())).find("64-bit") !=
               std::string::npos;
    }

    std::int64_t number() const { return m_number; }
    archive_entry* header() const { return m_header; }

    /// The entry's name, if it is valid in the reader's charset.
    std::optional<std::string> name() const
    {
        // On Windows, only the wide name keeps every character, and bad bytes become U+FFFD.
        const wchar_t* wide = archive_entry_pathname_w(m_header);
        const QString name = QString::fromWCharArray(wide);
        return wide != nullptr && !name.contains(QChar::ReplacementCharacter)
                   ? std::optional(name.toStdString())
                   : std::nullopt;
    }

    /// Reads the entry's next bytes into `block`. Returns their number, or 0 at the end.
    std::int64_t read(std::span<char> block)
    {
        const std::int64_t length = archive_read_data(m_zip.get(), block.data(), block.size());
        if (length < 0) {
            throw Error(damage());
        }
        return length;
    }

private:
    int open(const char* path)
    {
        return archive_read_open_filename(m_zip.get(), path, zipBlockSize);
    }

    int open(const wchar_t* path)
    {
        return archive_read_open_filename_w(m_zip.get(), path, zipBlockSize);
    }

    std::string damage() const
    {
        const char* cause = archive_error_string(m_zip.get());
        return fmt::format("is damaged ({})", plainLine(cause != nullptr ? cause : "cut short"));
    }

    platform::Utf8Locale m_locale;
    std::unique_ptr<archive, int (*)(archive*)> m_zip{archive_read_new(), archive_read_free};
    archive_entry* m_header = nullptr;
    std::int64_t m_number = -1;
};

/// The name as a relative path, or "" if it leads out of the folder.
std::string nameInside(std::string name)
{
    std::ranges::replace(name, '\\', '/'); // Some of Windows' own tools write these.
    if (name.starts_with('/')) {
        return "";
    }
    std::string inside;
    for (std::size_t from = 0; from < name.size();) {
        const std::string part = name.substr(from, name.find('/', from) - from);
        from += part.size() + 1;
        if (part.empty() || part == ".") {
            continue;
        }
        // Windows also reads ".. " as the parent folder, and "C:" as a drive.
        const bool isDrive = inside.empty() && part.size() > 1 && part[1] == ':';
        if (isDrive || part.find_first_not_of(". ") == std::string::npos) {
            return "";
        }
        inside += (inside.empty() ? "" : "/") + part;
    }
    return inside;
}

/// Decodes a name from code page 437. Some builds of libarchive cannot, and Qt cannot on Windows.
std::string nameFromWindows(const char* bytes)
{
    constexpr unsigned char firstHighByte = 0x80;
    constexpr QStringView highSymbols = u"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒ"
                                        u"áíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐"
                                        u"└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀"
                                        u"αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00A0";
    static_assert(highSymbols.size() == firstHighByte);
    QString name;
    bool isSecond = false;
    for (const unsigned char byte : QByteArrayView(bytes)) {
        // In Big5, GBK and Shift-JIS, the second byte of a character may equal a backslash. It must
        // not split the path, so it becomes a character that only looks like one.
        name += byte >= firstHighByte      ? highSymbols[byte - firstHighByte]
                : isSecond && byte == '\\' ? QChar(u'\u2216')
                                           : QChar(byte);
        isSecond = !isSecond && byte >= firstHighByte;
    }
    return name.toStdString();
}

std::optional<ZipEntry> entryAt(const ZipReader& reader, const std::string& name)
{
    const auto type = archive_entry_filetype(reader.header());
    ZipEntry entry{.name = nameInside(name), .number = reader.number()};
    if (entry.name.empty() || (type != AE_IFREG && type != AE_IFDIR)) {
        return std::nullopt;
    }
    if (type == AE_IFDIR || name.ends_with('/') || name.ends_with('\\')) {
        entry.kind = ZipEntry::Kind::Folder;
    } else {
        entry.size = std::max<std::int64_t>(archive_entry_size(reader.header()), 0);
    }
    if (std::ranges::count(entry.name, '/') > deepestEntry) {
        entry.problem = fmt::format("is more than {} folders deep", deepestEntry);
    } else if (archive_entry_is_encrypted(reader.header()) != 0) {
        entry.problem = "is protected by a password; make the zip again without one";
    } else if (reader.isDeflate64()) {
        entry.problem = "is packed with Deflate64, which Clew cannot unpack; unpack the zip with "
                        "Windows or 7-Zip, and give Clew the folder";
    }
    return entry;
}

void writeZipEntry(ZipReader& reader, const ZipEntry& entry, const fs::path& target,
                   const std::function<void()>& pause)
{
    if (entry.kind == ZipEntry::Kind::Folder) {
        fs::create_directories(target);
        return;
    }
    fs::create_directories(target.parent_path());
    std::ofstream file(target, std::ios::binary);
    std::vector<char> block(zipBlockSize);
    std::int64_t room = entry.size;
    for (std::int64_t length = 0; file && (length = reader.read(block)) > 0; room -= length) {
        if (length > room) {
            throw Error("is damaged (it is longer than the zip says)");
        }
        file.write(block.data(), length);
        pause();
    }
    if (!file.flush()) {
        throw std::system_error(errno, std::generic_category());
    }
    if ((archive_entry_perm(reader.header()) & 0100U) != 0) {
        fs::permissions(target, fs::perms::owner_exec, fs::perm_options::add);
    }
}

} // namespace

bool ZipEntry::losesWork() const
{
    return !problem.empty() && (isZipName(name) || extensionOf(name) == ".java");
}

Allowance::Allowance(std::int64_t megabytes, std::int64_t entries)
    : m_mostBytes(megabytes * bytesInMegabyte), m_mostEntries(entries)
{
}

void Allowance::spend(std::int64_t bytes)
{
    if (++m_entries > m_mostEntries) {
        throw Error(fmt::format("holds more than the {} files and folders that are allowed",
                                grouped(m_mostEntries)));
    }
    if (bytes > m_mostBytes - m_bytes) {
        throw Error(fmt::format("holds more than the {} MB that are allowed",
                                grouped(m_mostBytes / bytesInMegabyte)));
    }
    m_bytes += bytes;
}

bool isZipName(std::string_view name)
{
    return extensionOf(name) == ".zip";
}

bool isHiddenName(std::string_view name)
{
    // A course site writes a dot for a missing first or last name, as in ". Doe".
    return (name.starts_with('.') && !name.starts_with(". ")) || name == "__MACOSX" ||
           name == "Thumbs.db" || name == "desktop.ini";
}

bool hasHiddenPart(const std::string& path)
{
    return std::ranges::any_of(platform::nativePath(path), [](const fs::path& part) {
        return isHiddenName(platform::pathText(part));
    });
}

std::vector<ZipEntry> listZip(const std::string& path, const Progress& progress)
{
    // The zip format says that an unmarked name is in code page 437, and Windows follows that. But
    // macOS and Linux write UTF-8, so try that first.
    ZipReader reader(path, "UTF-8");
    std::optional<ZipReader> unconverted;
    Allowance allowance = Allowance::forClass();
    std::vector<ZipEntry> entries;
    while (reader.next()) {
        allowance.spend(0);
        progress(0);
        auto name = reader.name();
        if (!name) {
            if (!unconverted) {
                unconverted.emplace(path, nullptr);
            }
            name =
                nameFromWindows(archive_entry_pathname(unconverted->at(reader.number()).header()));
        }
        if (auto entry =
                entryAt(reader, name->empty() ? fmt::format("entry {}", reader.number()) : *name)) {
            entries.push_back(std::move(*entry));
        }
    }
    return entries;
}

void stopIfDiskIsFull(const std::system_error& error)
{
    if (error.code() == std::errc::no_space_on_device) {
        throw DiskFull();
    }
    requireScratchRoom();
}

void unzip(const std::string& path, std::span<ZipEntry> entries, const std::string& folder,
           const Progress& progress)
{
    ZipReader reader(path, "UTF-8");
    double done = 0;
    const auto pause = [&] { progress(done / static_cast<double>(entries.size())); };
    for (ZipEntry& entry : entries) {
        pause();
        ++done;
        if (!entry.problem.empty()) {
            continue;
        }
        reader.at(entry.number);
        try {
            writeZipEntry(reader, entry, platform::nativePath(folder + '/' + entry.name), pause);
        } catch (const Error& error) {
            entry.problem = error.what();
        } catch (const std::system_error& error) {
            stopIfDiskIsFull(error);
            entry.problem = "cannot be unpacked: " + error.code().message();
        }
    }
}

} // namespace clew
