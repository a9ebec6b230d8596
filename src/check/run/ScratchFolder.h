#pragma once

#include "maze/Error.h"

#include <string>

namespace clew {

/// The disk for temporary files is full. No student is to blame, so all marking stops.
class DiskFull : public Error {
public:
    DiskFull();
};

/// Throws DiskFull if that disk is almost full. Call it after a failed write there, or before
/// blaming a program for a failure that a full disk could cause.
void requireScratchRoom();

/// A new, empty folder that only this user can read. It is deleted with all that it holds.
class ScratchFolder {
public:
    /// Throws DiskFull, or another Error, if it cannot be made.
    ScratchFolder();
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    const std::string& path() const { return m_path; }

private:
    std::string m_path;
};

} // namespace clew
