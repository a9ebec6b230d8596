#ifndef _WIN32

#include "platform/LargePages.h"
#include "platform/Platform.h"

#include <QByteArray>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <memory>
#include <sys/mman.h>
#include <unistd.h>

namespace clew::platform {

std::vector<std::string> arguments(int count, char** given)
{
    return {given + std::min(count, 1), given + count};
}

bool isTerminal(Stream stream)
{
    return isatty(stream == Stream::Out ? STDOUT_FILENO : STDERR_FILENO) != 0;
}

bool hasDisplay()
{
#ifdef __APPLE__
    return true;
#else
    return !qEnvironmentVariableIsEmpty("DISPLAY") ||
           !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#endif
}

void prepareStandardStreams()
{
    signal(SIGXFSZ, SIG_IGN);
}

void endIfPipeClosed(int errorNumber)
{
    if (errorNumber == EPIPE) {
        signal(SIGPIPE, SIG_DFL);
        raise(SIGPIPE);
    }
}

void avoidDisplay()
{
#ifndef __APPLE__ // macOS always has a display, and finds fonts only with its native plug-in.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME"); // GTK's theme exits if there is no display.
    qunsetenv("QT_IM_MODULE");
#endif
}

void preferLargePages([[maybe_unused]] void* block, [[maybe_unused]] std::size_t bytes)
{
#ifdef MADV_HUGEPAGE
    constexpr std::size_t largePage = std::size_t{2} << 20U;
    if (bytes > largePage && std::align(largePage, largePage, block, bytes) != nullptr) {
        madvise(block, bytes - bytes % largePage, MADV_HUGEPAGE); // A refusal costs only speed.
    }
#endif
}

std::string shellWord(const std::string& word)
{
    constexpr auto plain =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_./:,=+@%";
    if (!word.empty() && word.find_first_not_of(plain) == std::string::npos) {
        return word;
    }
    return '\'' + QByteArray::fromStdString(word).replace('\'', "'\\''").toStdString() + '\'';
}

} // namespace clew::platform

#endif
