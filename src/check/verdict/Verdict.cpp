#include "check/verdict/Verdict.h"

#include <algorithm>
#include <cmath>

namespace clew {

std::string_view nameOf(Result result)
{
    constexpr std::array names = {"passed", "failed", "not-attempted", "review"};
    return names.at(static_cast<std::size_t>(result));
}

double Verdict::points() const
{
    double sum = 0;
    for (const JudgedPart& one : parts) {
        sum += one.points;
    }
    return sum;
}

double Verdict::outOf() const
{
    double sum = 0;
    for (const JudgedPart& one : parts) {
        sum += one.isExtraCredit ? 0 : one.outOf;
    }
    return sum;
}

bool Verdict::passed() const
{
    return !needsReview() && std::ranges::all_of(parts, [](const JudgedPart& one) {
        return one.isExtraCredit || one.result == Result::Passed;
    });
}

std::string Verdict::review() const
{
    const auto found = std::ranges::find(parts, Result::Review, &JudgedPart::result);
    return found == parts.end() ? "" : found->review;
}

const Failure* Verdict::firstFailure() const
{
    for (const bool isExtraCredit : {false, true}) {
        for (const JudgedPart& one : parts) {
            if (one.isExtraCredit == isExtraCredit && !one.failures.empty()) {
                return &one.failures.front();
            }
        }
    }
    return nullptr;
}

const JudgedPart* Verdict::part(std::string_view name) const
{
    const auto found = std::ranges::find(parts, name, &JudgedPart::name);
    return found == parts.end() ? nullptr : &*found;
}

void awardPoints(Verdict& verdict, std::span<const Worth> rubric)
{
    for (JudgedPart& part : verdict.parts) {
        const auto found = std::ranges::find(rubric, part.name, &Worth::part);
        const Worth worth = found == rubric.end() ? Worth() : *found;
        const bool isPartial = part.result == Result::Failed && part.partlyWorks;
        const double share = part.result == Result::Passed ? 1 : isPartial ? worth.partialShare : 0;
        part.points = std::round(100 * share * worth.points) / 100;
        part.outOf = worth.points;
        part.isExtraCredit = worth.isExtraCredit;
    }
}

} // namespace clew
