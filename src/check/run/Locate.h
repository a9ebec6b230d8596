#pragma once

#include "check/run/Process.h"

#include <filesystem>

namespace clew {
namespace platform {
class ProcessGroup;
}

/// The folder in which a program runs, as an absolute path.
std::filesystem::path folderOf(const Program& program);
/// A path that the program is given or prints, which counts from that folder.
std::filesystem::path pathFor(const Program& program, std::string_view name);

/// The program's own file, which may count from its folder. Throws CommandNotFound, or another
/// Error that says why it cannot be run.
std::filesystem::path locate(const Program& program);

/// Starts it, through CLEW_RUN_THROUGH if that is set. Throws what locate() does.
void launch(platform::ProcessGroup& process, const Program& program);

/// "cannot start 'python3': " and the reason.
std::string cannotStart(const Program& program, std::string_view reason);

} // namespace clew
