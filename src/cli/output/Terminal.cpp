#include "cli/output/Terminal.h"

#include "maze/Error.h"
#include "platform/Platform.h"

#include <fmt/core.h>

#include <cerrno>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <utility>

namespace clew::cli {
namespace {

std::size_t progressWidth = 0;

void toStandardError(std::string_view text)
{
    // There is nowhere left to report a failure here.
    static_cast<void>(std::fwrite(text.data(), 1, text.size(), stderr));
}

void wipeProgress()
{
    if (progressWidth > 0) {
        toStandardError('\r' + std::string(std::exchange(progressWidth, 0), ' ') + '\r');
    }
}

[[noreturn]] void failToPrint()
{
    const int cause = errno;
    platform::endIfPipeClosed(cause);
    throw Error(fmt::format("cannot write to standard output: {}", std::strerror(cause)));
}

} // namespace

void print(std::string_view text)
{
    wipeProgress();
    if (!text.empty() && std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) {
        failToPrint();
    }
}

void flushOutput()
{
    wipeProgress();
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
        failToPrint();
    }
}

void tell(std::string_view line)
{
    wipeProgress();
    static_cast<void>(std::fflush(stdout));
    toStandardError(fmt::format("{}\n", line));
}

bool useColour()
{
    const char* noColour = std::getenv("NO_COLOR");
    return platform::isTerminal(platform::Stream::Out) && (noColour == nullptr || *noColour == 0);
}

Progress progressLine(std::string label)
{
    if (!platform::isTerminal(platform::Stream::Err)) {
        return ignoreProgress;
    }
    using namespace std::chrono;
    return [label = std::move(label), due = steady_clock::now() + 500ms](double share) mutable {
        if (steady_clock::now() >= due) {
            due = steady_clock::now() + 100ms;
            const std::string line = fmt::format("{} {}%", label, static_cast<int>(share * 100));
            wipeProgress();
            toStandardError(line);
            progressWidth = line.size();
        }
    };
}

} // namespace clew::cli
