#include "ReaderLaws.h"

#include "formats/drawing/Drawings.h"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    clew::checkReading(clew::bytesOf(data, size), size % 4 == 0 ? "" : "lab");
    clew::findDrawings(clew::bytesOf(data, size));
    return 0;
}
