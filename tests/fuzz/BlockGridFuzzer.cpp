#include "ReaderLaws.h"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    clew::checkReading(clew::bytesOf(data, size), "");
    clew::checkReading(clew::bytesOf(data, size), "blocks", {size % 2 == 0 ? "" : "#1"});
    clew::checkReading(clew::bytesOf(data, size), "",
                       {"#1,rock", size % 2 == 0 ? ".0,ice" : " ", "S", "G"});
    return 0;
}
