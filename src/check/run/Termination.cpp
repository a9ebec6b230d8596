#include "check/run/Termination.h"

#include "text/PlainText.h"

#include <fmt/core.h>

#include <vector>

namespace clew {
namespace {

std::vector<std::string_view> nonEmptyLines(std::string_view text)
{
    std::vector<std::string_view> lines;
    for (std::size_t from = 0; (from = text.find_first_not_of(" \n", from)) != text.npos;) {
        lines.push_back(text.substr(from, text.find('\n', from) - from));
        from += lines.back().size();
    }
    return lines;
}

std::string quotingErrors(const std::string& sentence, std::string_view errors)
{
    std::string line = errorHeadline(errors);
    if (const auto lines = nonEmptyLines(errors); line.empty() && !lines.empty()) {
        line = lines.back();
    }
    return line.empty() ? sentence
                        : fmt::format("{} It said: \"{}\".", sentence, plainLine(line, 200));
}

} // namespace

std::string errorHeadline(std::string_view errors)
{
    const auto lines = nonEmptyLines(errors);
    // Python names the error last; compilers and Java name it first.
    if (errors.find("Traceback (most recent call last)") != errors.npos) {
        return std::string(lines.back());
    }
    for (const std::string_view line : lines) {
        for (const auto* sign : {"error:", "Error", "Exception", "panic", "what():"}) {
            if (line.find(sign) != line.npos) {
                return std::string(line);
            }
        }
    }
    return "";
}

std::optional<Failure> failureOf(const Termination& termination)
{
    switch (termination.way) {
    case Termination::Way::Exited:
        if (termination.status == 0) {
            break;
        }
        return Failure{Fault::Crash,
                       quotingErrors(fmt::format("Your program failed, with exit status {}.",
                                                 termination.status),
                                     termination.errors)};
    case Termination::Way::Crashed:
        return Failure{Fault::Crash, quotingErrors(fmt::format("Your program was ended by {}.",
                                                               termination.cause),
                                                   termination.errors)};
    case Termination::Way::TimedOut:
        return Failure{Fault::Timeout, fmt::format("Your program was still running after {:.3g} s.",
                                                   termination.limits.seconds)};
    case Termination::Way::Stalled:
        return Failure{Fault::Timeout,
                       fmt::format("Your program was still asleep or waiting after {:.3g} s.",
                                   termination.limits.idleSeconds())};
    case Termination::Way::OutOfMemory:
        return Failure{Fault::Crash, fmt::format("Your program took more than {} MB of memory.",
                                                 termination.limits.memoryBytes >> 20)};
    case Termination::Way::WroteTooMuch:
        return Failure{Fault::OutputLimit, fmt::format("Your program printed more than {} MB.",
                                                       termination.limits.outputBytes >> 20)};
    case Termination::Way::WroteTooManyErrors:
        return Failure{Fault::OutputLimit, "Your program printed too much on standard error."};
    case Termination::Way::EndedByClew:
        break;
    }
    return std::nullopt;
}

} // namespace clew
