#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace clew {

struct Zipped {
    std::string name;
    std::string content;
    std::uint32_t mode = 0100644;
    std::uint32_t flags = 0; ///< 1 for a password, 0x800 for a name in UTF-8.
    std::optional<std::uint32_t> claimedSize;
};

/// The bytes of an uncompressed zip. Unlike a library, this writes whatever it is told to.
inline std::string zipOf(const std::vector<Zipped>& entries)
{
    const auto number = [](std::size_t value, int width) {
        std::string bytes;
        for (; width > 0; --width, value >>= 8U) {
            bytes += static_cast<char>(value & 0xFFU);
        }
        return bytes;
    };
    std::string files;
    std::string directory;
    for (const Zipped& entry : entries) {
        std::uint32_t crc = ~0U;
        for (const char byte : entry.content) {
            crc ^= static_cast<unsigned char>(byte);
            for (int bit = 0; bit < 8; ++bit) {
                crc = (crc >> 1U) ^ ((crc & 1U) * 0xEDB88320U);
            }
        }
        const std::size_t size = entry.content.size();
        const std::string header = number(20, 2) + number(entry.flags, 2) + number(0, 6) +
                                   number(~crc, 4) + number(size, 4) +
                                   number(entry.claimedSize.value_or(size), 4) +
                                   number(entry.name.size(), 2) + number(0, 2);
        directory += "PK\1\2\x14\3" + header + number(0, 6) + number(entry.mode << 16U, 4) +
                     number(files.size(), 4) + entry.name;
        files += "PK\3\4" + header + entry.name + entry.content;
    }
    return files + directory + "PK\5\6" + number(0, 4) + number(entries.size(), 2) +
           number(entries.size(), 2) + number(directory.size(), 4) + number(files.size(), 4) +
           number(0, 2);
}

} // namespace clew
