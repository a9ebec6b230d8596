#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

class QString;
class QTemporaryDir;

/// Clew holds a path as a std::string: UTF-8 on Windows, and elsewhere the system's own bytes,
/// which need not be UTF-8. Qt cannot open such a name, and its listings leave it out.
namespace clew::platform {

/// Decodes UTF-8, but maps each invalid byte to a private-use character, so that a path can pass
/// through a QString and toStdString() and still name its file.
QString keepingStrayBytes(std::string_view text);

/// This turns those private characters back into their bytes.
std::filesystem::path nativePath(std::string_view path);
/// With / between its parts on every system.
std::string pathText(const std::filesystem::path& path);

/// Whether both the path and its target, after any links, are valid UTF-8, as Qt needs.
bool qtCanOpen(std::string_view path);

/// A name by which Qt can open any file or folder while this object exists: the path itself if Qt
/// can open that, and otherwise a temporary link.
class PathAlias {
public:
    explicit PathAlias(std::string_view path);
    ~PathAlias();
    PathAlias(const PathAlias&) = delete;
    PathAlias& operator=(const PathAlias&) = delete;

    QString name() const;

private:
    std::string m_name;
    std::unique_ptr<QTemporaryDir> m_folder;
};

} // namespace clew::platform
