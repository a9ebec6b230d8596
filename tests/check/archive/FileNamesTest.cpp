#include "platform/FileNames.h"

#include <QString>

#include <gtest/gtest.h>

namespace clew::platform {
namespace {

#ifndef _WIN32
TEST(FileNames, SurviveAQStringWhateverTheirBytes)
{
    for (int byte = 1; byte < 256; ++byte) {
        const std::string name =
            "/Zo\xC3\xAB/" + std::string(2, static_cast<char>(byte)) + "\xE6\x9D";
        const QString held = keepingStrayBytes(name);
        EXPECT_TRUE(held.startsWith(u"/Zo\u00EB/"));
        EXPECT_EQ(nativePath(held.toStdString()).native(), name);
    }
}
#endif

} // namespace
} // namespace clew::platform
