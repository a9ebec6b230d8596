#pragma once

#include <cstdint>
#include <string_view>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

#include "formats/SymbolLegend.h"

namespace clew {

inline std::string_view bytesOf(const std::uint8_t* data, std::size_t size)
{
    return {reinterpret_cast<const char*>(data), size};
}

/// Reads the bytes as `format`, or by detection if it is empty. Aborts unless they are refused with
/// one printable line that names the file, or give a maze that survives being saved and read again.
void checkReading(std::string_view bytes, std::string_view format, const Legend& legend = {});

} // namespace clew
