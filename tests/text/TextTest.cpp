#include "text/Text.h"

#include "text/PlainText.h"

#include <gtest/gtest.h>

namespace clew {
namespace {

TEST(PlainText, LeavesNothingThatATerminalWouldObey)
{
    EXPECT_EQ(plainLine("a\x1b[1;31mb\x1b[2J\x07\tc\xC2\x9B\xFF\xE2\x80\xA8 \xC3\xA9\r\n"),
              "ab? c??? \xC3\xA9");
    EXPECT_EQ(plainLine("\x1b]0;title\x07 \xC3"), "?]0;title? ?");
    EXPECT_EQ(plainLine("\xC3\xA9\xC3\xA9\xC3\xA9", 2), "\xC3\xA9\xC3\xA9...");
}

TEST(Text, HasOneElementForEachCharacter)
{
    EXPECT_EQ(decoded("a█🧱\xDB"), U"a█🧱\uFFFD");
    EXPECT_EQ(encoded(U"a█🧱"), "a█🧱");
    EXPECT_EQ(quotation(U"a\x1B\u2028"), "'a\\x1b\\u2028'");
}

} // namespace
} // namespace clew
