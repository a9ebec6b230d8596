#include "ReaderLaws.h"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    clew::checkReading(clew::bytesOf(data, size), "");
    clew::checkReading(clew::bytesOf(data, size), "blocks", size % 2 == 0 ? "" : "#1");
    return 0;
}
