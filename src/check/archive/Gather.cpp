#include "check/archive/Gather.h"

#include "check/archive/Zip.h"
#include "formats/Formats.h"
#include "maze/Error.h"
#include "platform/FileNames.h"
#include "text/PlainText.h"

#include <QByteArray>
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <deque>

namespace clew {
namespace {

namespace fs = std::filesystem;
using platform::nativePath;
using platform::pathText;

constexpr int mostNestedZips = 4;

bool isUtf8Name(std::string_view name)
{
    return QByteArrayView(name).isValidUtf8();
}

bool isOtherArchiveName(std::string_view name)
{
    constexpr std::array extensions = {".rar", ".7z", ".tar", ".gz", ".tgz", ".bz2", ".xz"};
    return std::ranges::count(extensions, extensionOf(name)) > 0;
}

/// The name in valid UTF-8, so that every program can open the file.
std::string utf8Name(const std::string& name)
{
    if (isUtf8Name(name)) {
        return name;
    }
    std::string escaped;
    for (const unsigned char byte : name) {
        escaped +=
            byte < 0x80 ? std::string(1, static_cast<char>(byte)) : fmt::format("%{:X}", byte);
    }
    return escaped;
}

bool isUsableInPlace(const std::string& folder, Wanted wanted)
{
    const std::string place = pathText(fs::canonical(nativePath(folder)));
    std::vector<std::string> names;
    try {
        names = listFolder(folder);
    } catch (const Error&) {
        return true; // The limits apply only to copied files.
    }
    bool hasWork = false;
    bool mayHideWork = false;
    for (const std::string& name : names) {
        const bool isWanted = !name.ends_with('/') && wanted(lastPartOf(name));
        hasWork = hasWork || (isWanted && isUtf8Name(name));
        mayHideWork = mayHideWork || isWanted || isZipName(name) || isOtherArchiveName(name);
    }
    return isUtf8Name(place) && isUtf8Name(folder) && (hasWork || !mayHideWork);
}

/// Fills a folder with one submission, within the size limits.
class Gatherer {
public:
    Gatherer(std::string folder, Wanted wanted, const Progress& progress)
        : m_folder(std::move(folder)), m_wanted(wanted), m_progress(progress)
    {
    }

    bool hasFound() const { return m_found; }

    void add(const HandedIn& item)
    {
        if (fs::is_directory(nativePath(item.path))) {
            for (const std::string& name : listFolder(item.path)) {
                copyIn(item.path + '/' + name, name);
            }
        } else if (isZipName(item.name)) {
            unzipTo(item.path, m_folder);
        } else {
            copyIn(item.path, item.name);
        }
    }

    /// Unpacks the remaining zips, one level at a time, until a wanted file is found. So an old
    /// backup or another course's zip beside the work is never opened.
    void openInnerZips()
    {
        for (int depth = 1; !m_found; ++depth) {
            std::vector<std::string> zips = listFolder(m_folder);
            const bool hasOthers = std::ranges::any_of(zips, isOtherArchiveName);
            std::erase_if(zips, [](const std::string& name) { return !isZipName(name); });
            if (zips.empty() && hasOthers) {
                throw Error(
                    "Clew opens zips, but no other archives, such as .rar; unpack it first");
            }
            if (zips.empty()) {
                return;
            }
            if (depth == mostNestedZips) {
                throw Error(fmt::format("holds zips inside zips more than {} deep", depth));
            }
            openLayer(zips);
        }
    }

private:
    void openLayer(std::span<const std::string> zips)
    {
        std::exception_ptr problem;
        bool found = false;
        for (const std::string& name : zips) {
            // Each zip becomes a folder with the same name, without ".zip".
            const std::string zip = m_folder + '/' + name;
            const std::string target = zip.substr(0, zip.rfind('.'));
            try {
                workingOn(name, [&] { unzipTo(zip, target); });
                found = found || m_found;
            } catch (const DiskFull&) {
                throw;
            } catch (const Error&) {
                problem = std::current_exception();
            }
            fs::remove(nativePath(zip));
        }
        if (problem && !found) {
            std::rethrow_exception(problem);
        }
    }

    void copyIn(const std::string& path, const std::string& name)
    {
        m_progress(0);
        const fs::path source = nativePath(path);
        const fs::path target = nativePath(m_folder + '/' + utf8Name(name));
        if (fs::is_regular_file(source)) {
            m_allowance.spend(static_cast<std::int64_t>(fs::file_size(source)));
            fs::create_directories(target.parent_path());
            fs::remove(target);
            fs::copy_file(source, target);
            m_found = m_found || m_wanted(lastPartOf(name));
        }
    }

    void unzipTo(const std::string& zip, const std::string& folder)
    {
        std::vector<ZipEntry> entries = listZip(zip, m_progress);
        for (const ZipEntry& entry : entries) {
            m_allowance.spend(entry.size);
        }
        std::erase_if(entries, [](const ZipEntry& entry) { return hasHiddenPart(entry.name); });
        unzip(zip, entries, folder, m_progress);
        const bool hasWork = std::ranges::any_of(entries, [&](const ZipEntry& entry) {
            return entry.kind == ZipEntry::Kind::File && m_wanted(lastPartOf(entry.name));
        });
        for (const ZipEntry& entry : entries) {
            if (entry.losesWork() ||
                (!entry.problem.empty() && (!hasWork || m_wanted(lastPartOf(entry.name))))) {
                throw Error(fmt::format("{} {}", plainLine(entry.name, 200), entry.problem));
            }
        }
        m_found = m_found || hasWork;
    }

    std::string m_folder;
    Wanted m_wanted;
    const Progress& m_progress;
    Allowance m_allowance = Allowance::forSubmission();
    bool m_found = false;
};

} // namespace

bool isLabSourceName(std::string_view name)
{
    return extensionOf(name) == ".java" &&
           (name.find("MazeGridPanel") != name.npos || name.find("MyMaze") != name.npos);
}

std::string shownName(std::string name)
{
    std::ranges::replace(name, '\x1B', '?'); // Without colour codes, two names could be equal.
    return plainLine(utf8Name(name));
}

void workingOn(std::string_view name, const std::function<void()>& work)
{
    const std::string shown = shownName(std::string(name));
    try {
        work();
    } catch (const DiskFull&) {
        throw;
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", shown, error.what()));
    } catch (const std::system_error& error) {
        stopIfDiskIsFull(error);
        throw Error(fmt::format("{}: cannot be read: {}", shown, error.code().message()));
    }
}

Gathered gather(std::span<const HandedIn> items, Wanted wanted, const Progress& progress)
{
    const HandedIn& first = items.front();
    bool isInPlace = false;
    workingOn(first.name, [&] {
        isInPlace = items.size() == 1 && fs::is_directory(nativePath(first.path)) &&
                    isUsableInPlace(first.path, wanted);
    });
    if (isInPlace) {
        return {first.path};
    }
    const auto copy = std::make_shared<const ScratchFolder>();
    Gatherer gatherer(copy->path(), wanted, progress);
    std::exception_ptr problem;
    for (const HandedIn& item : items) {
        try {
            workingOn(item.name, [&] { gatherer.add(item); });
        } catch (const DiskFull&) {
            throw;
        } catch (const Error&) {
            problem = std::current_exception();
        }
    }
    // Ignore a broken item, such as a zip of screenshots, if another item has the work.
    if (problem && (items.size() == 1 || !gatherer.hasFound())) {
        std::rethrow_exception(problem);
    }
    workingOn(items.back().name, [&] { gatherer.openInnerZips(); });
    return {copy->path(), copy};
}

Gathered gather(const std::string& path, Wanted wanted, const Progress& progress)
{
    if (std::error_code cause; !fs::exists(nativePath(path), cause)) {
        throw Error(fmt::format("{}: there is no such file or folder", plainLine(path)));
    }
    const HandedIn item{path, lastPartOf(path)};
    return gather({&item, 1}, wanted, progress);
}

std::vector<std::string> listFolder(const std::string& folder, int levels)
{
    Allowance allowance = levels == 1 ? Allowance::forClass() : Allowance::forSubmission();
    const fs::path top = nativePath(folder + '/');
    std::deque<std::string> names; // Adding a name keeps references to the others valid.
    const auto addLevel = [&](const std::string& under) {
        std::error_code unreadable; // A folder that cannot be read counts as empty.
        for (const auto& entry : fs::directory_iterator(top / nativePath(under), unreadable)) {
            const std::string name = pathText(entry.path().filename());
            if (!isHiddenName(name)) {
                allowance.spend(0);
                names.push_back(under + name + (entry.is_directory(unreadable) ? "/" : ""));
            }
        }
    };
    addLevel("");
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows meanwhile.
    for (std::size_t place = 0; place < names.size(); ++place) {
        const std::string& name = names[place];
        std::error_code gone;
        if (name.ends_with('/') && std::ranges::count(name, '/') < levels &&
            !fs::is_symlink((top / nativePath(name)).parent_path(), gone)) {
            addLevel(name);
        }
    }
    std::ranges::sort(names);
    return {names.begin(), names.end()};
}

bool isFolderAt(const std::string& path)
{
    std::error_code ignored;
    return fs::is_directory(nativePath(path), ignored);
}

bool liesIn(const std::string& path, const std::string& place)
{
    const auto whole = [](const std::string& name) {
        std::error_code unknown;
        const fs::path given = fs::absolute(nativePath(name), unknown);
        return pathText(fs::weakly_canonical(given, unknown) / "");
    };
    return !whole(place).empty() && whole(path).starts_with(whole(place));
}

std::string lastPartOf(std::string_view path)
{
    return pathText(nativePath(path.substr(0, path.find_last_not_of('/') + 1)).filename());
}

} // namespace clew
