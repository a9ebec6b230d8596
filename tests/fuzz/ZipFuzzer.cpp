// Whatever a zip holds, it is opened as a class or refused, and no entry's name leads outside.

#include "check/archive/Zip.h"
#include "check/class/Roster.h"
#include "check/class/Work.h"
#include "maze/Error.h"

#include <cstdlib>
#include <filesystem>
#include <fstream>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    static const clew::ScratchFolder folder;
    const std::string zip = folder.path() + "/class.zip";
    std::ofstream(zip, std::ios::binary)
        .write(reinterpret_cast<const char*>(data), static_cast<std::streamsize>(size));
    try {
        for (const clew::ZipEntry& entry : clew::listZip(zip)) {
            const std::filesystem::path path = entry.name;
            if (path.is_absolute() || path != path.lexically_normal() || *path.begin() == "..") {
                std::abort();
            }
        }
        const clew::Roster roster = clew::openClass(zip);
        for (const clew::Student& student : roster.students) {
            gather(student, clew::isLabSourceName);
        }
    } catch (const clew::Error&) {
        return 0;
    }
    return 0;
}
