#include "check/class/Work.h"

#include "formats/Formats.h"
#include "platform/FileNames.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <fmt/core.h>

#include <algorithm>
#include <fstream>
#include <set>

namespace clew {

std::string fingerprintOf(const std::string& folder, Wanted wanted)
{
    std::multiset<QByteArray> files;
    for (const std::string& path : listFolder(folder)) {
        if (!path.ends_with('/') && (wanted(lastPartOf(path)) || extensionOf(path) == ".java")) {
            files.insert(QCryptographicHash::hash(startOfFile(fmt::format("{}/{}", folder, path)),
                                                  QCryptographicHash::Sha256));
        }
    }
    QCryptographicHash whole(QCryptographicHash::Sha256);
    for (const QByteArray& file : files) {
        whole.addData(file);
    }
    return whole.result().toHex().left(16).toStdString();
}

std::vector<std::string> fileNamesFor(std::span<const Student> students)
{
    static const QRegularExpression unsafe(R"(^[-._]|[^\p{L}\p{M}\p{N}_.-]|\.$)");
    static const QRegularExpression device(R"(^(?i)(con|prn|aux|nul|com\d|lpt\d)(?=\.|$))");
    constexpr int longestPart = 30; // Two of them fit in 255 bytes, in any alphabet.
    std::set<QString> taken;
    std::vector<std::string> names;
    for (const Student& student : students) {
        QString stem = QString::fromStdString(student.name).left(longestPart);
        if (!student.name.ends_with(student.id)) {
            stem += '-' + QString::fromStdString(student.id).right(longestPart);
        }
        stem.replace(unsafe, "_").replace(device, R"(\1_)");
        QString name = stem.isEmpty() ? "_" : stem;
        const auto folded = [&] { return name.normalized(QString::NormalizationForm_C).toLower(); };
        for (int number = 2; !taken.insert(folded()).second; ++number) {
            name = stem + '-' + QString::number(number);
        }
        names.push_back(name.toStdString());
    }
    return names;
}

std::vector<std::string> unpackClass(std::span<const Student> students, Wanted wanted,
                                     const std::string& folder, const Progress& progress)
{
    namespace fs = std::filesystem;
    const std::vector<std::string> names = fileNamesFor(students);
    std::vector<std::string> missed;
    for (std::size_t place = 0; place < students.size(); ++place) {
        progress(static_cast<double>(place) / static_cast<double>(students.size()));
        const std::string home = folder + '/' + names[place] + '/';
        makeFolder(home);
        Gathered work;
        std::vector<std::string> paths;
        try {
            work = gather(students[place], wanted);
            paths = listFolder(work.folder);
        } catch (const DiskFull&) {
            throw;
        } catch (const Error& error) {
            missed.push_back(fmt::format("{} is empty: {}", names[place], error.what()));
        }
        for (const std::string& path : paths) {
            const fs::path source = platform::nativePath(work.folder + '/' + path);
            const fs::path target = platform::nativePath(home + path);
            std::error_code cause;
            if (fs::is_regular_file(fs::symlink_status(source, cause))) {
                makeFolder(platform::pathText(target.parent_path()));
                fs::remove(target, cause);
                if (!fs::copy_file(source, target, cause)) {
                    throw Error(fmt::format("{}: cannot be written: {}", shownName(home + path),
                                            cause.message()));
                }
            }
        }
    }
    return missed;
}

void makeFolder(const std::string& folder)
{
    std::error_code cause;
    if (std::filesystem::create_directories(platform::nativePath(folder), cause); cause) {
        throw Error(
            fmt::format("{}: the folder cannot be made: {}", shownName(folder), cause.message()));
    }
}

std::string startOfFile(const std::string& path, std::size_t most)
{
    std::error_code cause;
    const std::uintmax_t size = std::filesystem::file_size(platform::nativePath(path), cause);
    std::string bytes(cause ? 0 : std::min<std::uintmax_t>(size, most), '\0');
    if (!bytes.empty() && !std::ifstream(platform::nativePath(path), std::ios::binary)
                               .read(bytes.data(), std::ssize(bytes))) {
        bytes.clear();
    }
    return bytes;
}

} // namespace clew
