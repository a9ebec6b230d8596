#pragma once

#include <string>

namespace clew {

/// A new, empty folder that only this user can read. It is deleted with all that it holds.
class ScratchFolder {
public:
    /// Throws Error if it cannot be made.
    ScratchFolder();
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    const std::string& path() const { return m_path; }

private:
    std::string m_path;
};

} // namespace clew
