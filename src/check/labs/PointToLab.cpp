#include "check/labs/CheckLab.h"
#include "check/run/Locate.h"
#include "platform/FileNames.h"
#include "text/PlainText.h"

#include <fmt/core.h>

#include <algorithm>

namespace clew {

bool pointToLab(Failure& failure, const Program& program, std::optional<Lab> onlyThis)
{
    if (pathFor(program, program.words.front()).stem() != "java") {
        return false;
    }
    const auto source = std::ranges::find_if(
        program.words, [](const std::string& word) { return word.ends_with(".java"); });
    const std::string folder =
        source == program.words.end()
            ? ""
            : platform::pathText(platform::nativePath(*source).parent_path());
    const auto lab = labIn(platform::pathText(pathFor(program, folder)));
    if (!lab || (onlyThis && lab != onlyThis)) {
        return false;
    }
    failure.message = fmt::format(
        "{} Its folder holds the {} lab. "
        "Clew checks that as it is, with no change to your code: run \"clew check lab {}\".",
        failure.fault == Fault::Compile ? failure.message
                                        : "Your program printed nothing that this check can judge.",
        lab == Lab::Swing ? "Swing" : "terminal",
        plainLine(joinCommand({folder.empty() ? "." : folder})));
    return true;
}

} // namespace clew
