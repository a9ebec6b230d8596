// Whatever a program for the terminal lab prints, it gets a verdict, in plain text.

#include "check/Checks.h"
#include "text/PlainText.h"

#include <cstdlib>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    const clew::Report report =
        clew::checkPrintout({reinterpret_cast<const char*>(data), size}, {});
    for (const clew::FailedTrial& trial : report.failed) {
        for (const auto& [failure, drawing] : trial.findings) {
            if (failure.message.empty() || clew::plainLine(failure.message) != failure.message ||
                clew::plainText(drawing) != drawing) {
                std::abort();
            }
        }
    }
    return 0;
}
