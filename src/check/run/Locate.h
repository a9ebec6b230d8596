#pragma once

#include "check/run/Process.h"

#include <filesystem>

namespace clew {
namespace platform {
class ProcessGroup;
}

/// The folder in which a program runs, as an absolute path.
std::filesystem::path folderOf(const Program& program);
/// Makes a path that is relative to the program's folder absolute.
std::filesystem::path pathFor(const Program& program, std::string_view name);

/// Finds the executable. The path may be relative to the program's folder. Throws CommandNotFound,
/// or another Error that says why it cannot be run.
std::filesystem::path locate(const Program& program);

/// Starts the program, through CLEW_RUN_THROUGH if that is set. Throws the same as locate().
void launch(platform::ProcessGroup& process, const Program& program);

/// "cannot start 'python3': " and the reason.
std::string cannotStart(const Program& program, std::string_view reason);

} // namespace clew
