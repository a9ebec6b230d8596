#include "check/labs/Course.h"

#include <algorithm>

namespace clew {

std::vector<JudgedPart> everyPart(const Course& course, JudgedPart part)
{
    std::vector<JudgedPart> parts;
    for (const Worth& worth : course.rubric) {
        part.name = worth.part;
        parts.push_back(part);
    }
    return parts;
}

Recording surveyMain(Jvm& jvm, const JavaProgram& program, std::string_view wanted,
                     RunRequest& request, std::uint32_t seed, const std::string& typed)
{
    constexpr Size anyUsualSize{50, 50};
    request.way = RunRequest::Way::Main;
    request.mayWaitForEnter = false;
    for (const std::string& main : program.mains) {
        request.main = main;
        jvm.start(seed, anyUsualSize, typed);
        Recording seen = jvm.run(request);
        if (std::ranges::count(seen.calls, wanted, &Recording::Call::method) > 0) {
            return seen;
        }
    }
    request.main.clear();
    Recording none{.end = Recording::End::OutOfInput};
    std::ranges::copy_if(program.constantCalls, std::back_inserter(none.calls),
                         [&](const Recording::Call& call) {
                             return call.method == wanted && !program.mains.empty();
                         });
    return none;
}

std::vector<std::string> outermostCalls(const Recording& survey,
                                        const std::function<bool(const Recording::Call&)>& fits)
{
    std::vector<std::string> names;
    std::optional<int> insideDepth;
    for (const Recording::Call& call : survey.calls) {
        if (call.method == "<init>" || (insideDepth && call.depth > *insideDepth)) {
            continue;
        }
        insideDepth =
            call.method != "main" && fits(call) ? std::optional(call.depth) : std::nullopt;
        if (insideDepth && std::ranges::count(names, call.method) == 0) {
            names.push_back(call.method);
        }
    }
    return names;
}

} // namespace clew
