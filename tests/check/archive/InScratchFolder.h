#pragma once

#include "check/archive/Gather.h"
#include "platform/FileNames.h"

#include <gmock/gmock.h>

#include <fstream>
#include <map>
#include <sstream>

namespace clew {

/// A test with a folder of its own, whose names may hold any bytes.
class InScratchFolder : public testing::Test {
protected:
    using Contents = std::map<std::string, std::string>;

    std::string at(const std::string& name) const { return m_folder.path() + '/' + name; }

    /// Makes any folders that the name needs, and gives the file's path.
    std::string put(const std::string& name, const std::string& bytes = "") const
    {
        const std::filesystem::path path = platform::nativePath(at(name));
        std::filesystem::create_directories(path.parent_path());
        std::ofstream(path, std::ios::binary) << bytes;
        return at(name);
    }

    /// What each file below the folder holds.
    static Contents contentsOf(const std::string& folder)
    {
        Contents contents;
        const std::filesystem::path top = platform::nativePath(folder);
        for (const auto& entry : std::filesystem::recursive_directory_iterator(top)) {
            if (entry.is_symlink() || !entry.is_directory()) {
                std::ostringstream bytes;
                bytes << std::ifstream(entry.path(), std::ios::binary).rdbuf();
                contents[platform::pathText(entry.path().lexically_relative(top))] = bytes.str();
            }
        }
        return contents;
    }

private:
    ScratchFolder m_folder;
};

} // namespace clew
