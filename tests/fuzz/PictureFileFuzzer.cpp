// The decoding of picture files. PictureFuzzer reaches what follows it.

#include "ReaderLaws.h"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    clew::checkReading(clew::bytesOf(data, size), size % 2 == 0 ? "" : "pixels");
    return 0;
}
