#include "check/labs/CopyChoice.h"

#include "check/verdict/Wording.h"

#include <fmt/core.h>

#include <algorithm>

namespace clew {
namespace {

bool isUntouched(const Verdict& verdict)
{
    return std::ranges::count(verdict.parts, Result::NotAttempted, &JudgedPart::result) ==
           std::ssize(verdict.parts);
}

} // namespace

ChosenCopy chooseCopy(std::span<const Submission::Copy> copies,
                      const std::function<Verdict(const Submission::Copy&)>& judge)
{
    constexpr std::size_t mostCopies = 6;
    std::optional<Verdict> chosen;
    std::size_t chosenPlace = 0;
    for (const Submission::Copy& copy :
         std::span(copies).first(std::min(copies.size(), mostCopies))) {
        if (chosen && !isUntouched(*chosen) && copy.confidence < copies[chosenPlace].confidence) {
            break;
        }
        Verdict verdict;
        try {
            verdict = judge(copy);
        } catch (const NoLab&) {
            if (!chosen && &copy == &copies.back()) {
                throw;
            }
            continue;
        }
        if (!chosen || (isUntouched(*chosen) && !isUntouched(verdict))) {
            chosen = std::move(verdict);
            chosenPlace = static_cast<std::size_t>(&copy - copies.data());
        } else if (!isUntouched(verdict) &&
                   (verdict.points() != chosen->points() || verdict.lab != chosen->lab)) {
            chosen->parts = everyPart(
                *copies[chosenPlace].course,
                partForReview("", fmt::format("Nothing says which of two copies of the lab is the "
                                              "answer. {} would get {} points, and {} would get "
                                              "{}. Name one of these files, or remove the other.",
                                              chosen->file, pointsInWords(chosen->points()),
                                              verdict.file, pointsInWords(verdict.points()))));
            awardPoints(*chosen, copies[chosenPlace].course->rubric);
            break;
        }
    }
    if (!chosen) {
        throw NoLab("there is no lab here, but only other programs of the same name");
    }
    return {&copies[chosenPlace], std::move(*chosen)};
}

} // namespace clew
