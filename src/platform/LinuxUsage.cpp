#if !defined(_WIN32) && !defined(__APPLE__)

#include "platform/ProcessGroup.h"

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <iterator>
#include <sstream>
#include <unistd.h>

namespace clew::platform {
namespace {

/// The fields of a `stat` file that follow the program's name. proc(5) calls the first "(3)".
std::vector<std::string> statFields(const std::filesystem::path& folder)
{
    std::string text;
    std::getline(std::ifstream(folder / "stat"), text, '\0');
    std::istringstream fields(text.substr(text.rfind(')') + 1));
    return {std::istream_iterator<std::string>(fields), {}};
}

/// Processes come and go while they are listed, and that is no error.
std::vector<std::filesystem::path> entriesOf(const std::filesystem::path& folder)
{
    std::vector<std::filesystem::path> paths;
    std::error_code gone;
    for (std::filesystem::directory_iterator entry(folder, gone), end; !gone && entry != end;
         entry.increment(gone)) {
        paths.push_back(entry->path());
    }
    return paths;
}

bool isBusyThread(const std::filesystem::path& thread)
{
    const auto fields = statFields(thread);
    return !fields.empty() && (fields[0] == "R" || fields[0] == "D");
}

} // namespace

Usage ProcessGroup::usage()
{
    constexpr std::size_t firstTime = 11; // Its user and system times, then its ended children's.
    constexpr std::size_t residentPages = 21;
    Usage now;
    for (const auto& process : entriesOf("/proc")) {
        const pid_t id = std::atoi(process.filename().c_str());
        if (id == 0 || getsid(id) != m_handle) {
            continue;
        }
        if (const auto fields = statFields(process); fields.size() > residentPages) {
            for (std::size_t time = firstTime; time < firstTime + 4; ++time) {
                now.seconds += std::stod(fields[time]) / static_cast<double>(sysconf(_SC_CLK_TCK));
            }
            now.memoryBytes += std::stoll(fields[residentPages]) * sysconf(_SC_PAGESIZE);
            now.busy = now.busy || std::ranges::any_of(entriesOf(process / "task"), isBusyThread);
        }
    }
    now.seconds = std::max(now.seconds, m_usage.seconds); // An ended orphan's time is lost.
    return m_usage = now;
}

} // namespace clew::platform

#endif
