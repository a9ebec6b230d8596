#ifdef _WIN32

#include "platform/LargePages.h"
#include "platform/Platform.h"

#include <QRegularExpression>

#include <cerrno>
#include <fcntl.h>
#include <io.h>
#include <ranges>
#include <windows.h>
// After windows.h, which it needs.
#include <shellapi.h>

namespace clew::platform {
namespace {

/// The console outlives the program, so it must be left as it was found.
struct ConsoleState {
    UINT codePage = GetConsoleOutputCP();
    std::vector<std::pair<HANDLE, DWORD>> modes;
};

ConsoleState& foundConsole()
{
    static auto* const state = new ConsoleState; // Ctrl+C may come while statics are destroyed.
    return *state;
}

void restoreConsole()
{
    std::fflush(nullptr);
    SetConsoleOutputCP(foundConsole().codePage);
    // Last first, since both streams may be one console.
    for (const auto& [stream, mode] : std::views::reverse(foundConsole().modes)) {
        SetConsoleMode(stream, mode);
    }
}

/// clew.exe has no console. If a terminal started it, output that is not redirected goes there.
void joinTerminal()
{
    const bool lacksOut = _fileno(stdout) < 0 || _get_osfhandle(_fileno(stdout)) < 0;
    const bool lacksErr = _fileno(stderr) < 0 || _get_osfhandle(_fileno(stderr)) < 0;
    const char* const screen =
        (lacksOut || lacksErr) && AttachConsole(ATTACH_PARENT_PROCESS) ? "CONOUT$" : "NUL";
    if (lacksOut) {
        std::freopen(screen, "w", stdout);
    }
    if (lacksErr) {
        std::freopen(screen, "w", stderr);
    }
}

BOOL WINAPI restoreConsoleAndGoOn(DWORD /*event*/)
{
    restoreConsole();
    return FALSE;
}

} // namespace

// main()'s arguments are in the system's code page, which cannot hold every file's name.
std::vector<std::string> arguments(int /*count*/, char** /*given*/)
{
    int count = 0;
    LPWSTR* const wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> words;
    for (int place = 1; place < count; ++place) {
        words.push_back(QString::fromWCharArray(wide[place]).toStdString());
    }
    LocalFree(wide);
    return words;
}

bool isTerminal(Stream stream)
{
    return _isatty(_fileno(stream == Stream::Out ? stdout : stderr)) != 0;
}

bool hasDisplay()
{
    return true;
}

void prepareStandardStreams()
{
#ifdef __MINGW32__
    // MinGW frees a thread's own variables before it runs their destructors. Qt's compiler of
    // regular expressions has such a variable, and would crash as a worker ends.
    qputenv("QT_ENABLE_REGEXP_JIT", "0");
#endif
    joinTerminal();
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    ConsoleState& found = foundConsole();
    SetConsoleOutputCP(CP_UTF8);
    for (const DWORD stream : {STD_OUTPUT_HANDLE, STD_ERROR_HANDLE}) {
        DWORD mode = 0;
        if (GetConsoleMode(GetStdHandle(stream), &mode)) {
            found.modes.emplace_back(GetStdHandle(stream), mode);
            SetConsoleMode(GetStdHandle(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
        }
    }
    std::atexit(restoreConsole);
    SetConsoleCtrlHandler(restoreConsoleAndGoOn, TRUE);
}

void endIfPipeClosed(int errorNumber)
{
    if (errorNumber == EPIPE || errorNumber == EINVAL) {
        restoreConsole();
        std::_Exit(EXIT_SUCCESS);
    }
}

// Windows always has a display, and finds fonts only with its native plug-in.
void avoidDisplay() {}

void preferLargePages(void* /*block*/, std::size_t /*bytes*/) {}

std::string shellWord(const std::string& word)
{
    QString text = QString::fromStdString(word);
    const bool plain = text.contains(QRegularExpression(R"(\A[\w./:\\-]+\z)"));
    return plain ? word : '"' + text.replace('"', "\\\"").toStdString() + '"';
}

} // namespace clew::platform

#endif
