#include "ReaderLaws.h"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    clew::checkReading(clew::bytesOf(data, size), "school21");
    clew::checkReading(clew::bytesOf(data, size), "");
    return 0;
}
