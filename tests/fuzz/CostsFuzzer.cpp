#include "ReaderLaws.h"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    clew::checkReading(clew::bytesOf(data, size), "costs");
    clew::checkReading(clew::bytesOf(data, size), "");
    return 0;
}
