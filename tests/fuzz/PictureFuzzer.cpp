// Finding a maze in pixels. Few changes to a picture file leave it whole, so the input is a grid of
// symbols, which is painted: three bytes of settings, then a line of text for each row.

#include "ReaderLaws.h"

#include <algorithm>
#include <array>
#include <string>
#include <vector>

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    if (size < 4) {
        return 0;
    }
    const std::string_view bytes = clew::bytesOf(data, size).substr(3);
    const std::size_t cols = std::min(bytes.find('\n'), bytes.size() - 1) + 1;
    const std::size_t rows = bytes.size() / cols;
    // Even rows and columns are as thick as the first byte says, and odd ones as the second.
    const auto enlarged = [&](std::size_t count) {
        std::vector<std::size_t> places;
        for (std::size_t i = 0; i < count; ++i) {
            places.insert(places.end(), data[i % 2] % 8 + 1, i);
        }
        return places;
    };
    const std::vector<std::size_t> xs = enlarged(std::max<std::size_t>(cols - 1, 1));
    const std::vector<std::size_t> ys = enlarged(rows);
    std::string file =
        "P6 " + std::to_string(xs.size()) + " " + std::to_string(ys.size()) + " 255\n";
    for (const std::size_t y : ys) {
        for (const std::size_t x : xs) {
            // Two bits for each of red, green and blue, with "#" for black and a space for white.
            const unsigned bits = static_cast<unsigned char>(bytes[y * cols + x]) ^ 0x23U;
            for (const unsigned shift : {0U, 2U, 4U}) {
                file += static_cast<char>(bits == 3 ? 255 : (bits >> shift & 3U) * 85);
            }
        }
    }
    const std::array<std::string_view, 4> formats = {"", "", "picture", "pixels"};
    clew::checkReading(file, formats[data[2] % formats.size()]);
    clew::checkReading(file, "", {"black", "white", size % 2 == 0 ? "" : "gray"});
    return 0;
}
