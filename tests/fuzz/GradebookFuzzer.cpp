// Whatever a gradebook holds, it is refused or copied byte for byte. Whatever saved marks hold,
// they are refused, or can be written in every form.

#include "check/class/Feedback.h"
#include "check/class/Gradebook.h"
#include "check/class/SavedMarks.h"

#include <cstdlib>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    const std::string_view text(reinterpret_cast<const char*>(data), size);
    std::vector<clew::Grade> grades;
    try {
        if (text.starts_with('[')) {
            grades = clew::gradesFromJson(text);
        } else {
            const bool isWide =
                text.starts_with('\xFF') || text.starts_with('\xFE') || text.starts_with('\0');
            if (clew::fillGradebook(text, "Lab", {}).bytes != text && !isWide) {
                std::abort();
            }
            clew::fillGradebook(text, "Lab",
                                std::vector<clew::Grade>{{.student = {"", "Jo Doe", {}, "1"}}});
        }
    } catch (const clew::Error&) {
        return 0;
    }
    clew::gradesAsCsv(grades);
    clew::gradesAsTable(grades);
    for (const clew::Grade& grade : grades) {
        if (clew::feedbackPage(grade).find("<script") != std::string::npos) {
            std::abort();
        }
    }
    return 0;
}
