#include "ReaderLaws.h"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    clew::checkReading(clew::bytesOf(data, size), "json");
    clew::checkReading(clew::bytesOf(data, size), "");
    return 0;
}
