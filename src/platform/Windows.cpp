#ifdef _WIN32

#include "platform/LargePages.h"
#include "platform/Platform.h"

#include <QRegularExpression>

#include <cerrno>
#include <fcntl.h>
#include <io.h>
#include <windows.h>
// After windows.h, which it needs.
#include <shellapi.h>

namespace clew::platform {

// What main() is given is in the system's code page, which cannot hold every file's name.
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
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    SetConsoleOutputCP(CP_UTF8);
    for (const DWORD stream : {STD_OUTPUT_HANDLE, STD_ERROR_HANDLE}) {
        DWORD mode = 0;
        if (GetConsoleMode(GetStdHandle(stream), &mode)) {
            SetConsoleMode(GetStdHandle(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
        }
    }
}

void endIfPipeClosed(int errorNumber)
{
    if (errorNumber == EPIPE || errorNumber == EINVAL) {
        std::_Exit(EXIT_SUCCESS);
    }
}

void avoidDisplay() {} // There always is one, and only Qt's own platform for it finds the fonts.

void preferLargePages(void* /*block*/, std::size_t /*bytes*/) {}

std::string shellWord(const std::string& word)
{
    QString text = QString::fromStdString(word);
    const bool plain = text.contains(QRegularExpression(R"(\A[\w./:\\-]+\z)"));
    return plain ? word : '"' + text.replace('"', "\\\"").toStdString() + '"';
}

} // namespace clew::platform

#endif
