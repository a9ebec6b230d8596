#include "cli/CommandLine.h"
#include "maze/Error.h"

int main(int argc, char** argv)
{
    return clew::cli::runCommandLine({argv + 1, argv + argc}, [](const clew::cli::WindowRequest&) {
        throw clew::Error("this build has no window");
    });
}
