// The search for what an SVG carries, its stripping, and the measuring of its shapes.

#include "ReaderLaws.h"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    clew::checkReading(clew::bytesOf(data, size), "svg");
    return 0;
}
