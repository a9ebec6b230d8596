// Whatever a program for the terminal lab prints, it gets a verdict, in plain text.

#include "check/printout/CheckPrintout.h"
#include "text/PlainText.h"

#include <cstdlib>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    const clew::Verdict verdict =
        clew::checkPrintout({reinterpret_cast<const char*>(data), size}, {});
    for (const clew::Failure& failure : verdict.parts.front().failures) {
        if (failure.message.empty() || clew::plainLine(failure.message) != failure.message ||
            clew::plainText(failure.drawing) != failure.drawing) {
            std::abort();
        }
    }
    return 0;
}
