#include "check/labs/terminal/MazeNumbers.h"

#include <QRegularExpression>

#include <algorithm>

namespace clew {

std::optional<MazeNumber> meaningOf(const JavaProgram::Parameter& parameter)
{
    static const QRegularExpression names(
        "^(?:num_?|n)?(?:(rows?|height)|(cols?|columns?|width)|"
        "((?:start|entrance)_?(?:row)?)|((?:end|exit)_?(?:row)?))$",
        QRegularExpression::CaseInsensitiveOption);
    const auto match = names.match(QString::fromStdString(parameter.name));
    return parameter.type == "int" && match.hasMatch()
               ? std::optional(static_cast<MazeNumber>(match.lastCapturedIndex() - 1))
               : std::nullopt;
}

std::vector<std::optional<MazeNumber>>
meaningsOf(std::span<const JavaProgram::Parameter> parameters)
{
    std::vector<std::optional<MazeNumber>> taught;
    std::vector<std::optional<MazeNumber>> named;
    int ints = 0;
    for (const JavaProgram::Parameter& parameter : parameters) {
        const bool isNumber =
            parameter.type == "int" && ints <= static_cast<int>(MazeNumber::EndRow);
        taught.push_back(isNumber ? std::optional(static_cast<MazeNumber>(ints++)) : std::nullopt);
        named.push_back(meaningOf(parameter));
    }
    // A third int alone is not the entrance, but something of the student's own.
    if (ints == 3) {
        std::ranges::replace(taught, std::optional(MazeNumber::StartRow),
                             std::optional<MazeNumber>());
    }
    return std::ranges::is_permutation(named, taught) ? named : taught;
}

} // namespace clew
