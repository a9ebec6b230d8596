#include "check/assignment/ErrorReports.h"

#include "text/PlainText.h"

#include <QRegularExpression>
#include <fmt/core.h>

namespace clew {

void placeCrash(Failure& failure, const std::string& errors)
{
    static const QRegularExpression frame(
        R"re(\A(?s:.*)File "([^/<"\n][^:"\n]*)", line (\d+)|at [\w.$<>]+\((\w+\.java):(\d+)\))re");
    const auto match = frame.match(QString::fromStdString(errors));
    if (failure.fault == Fault::Crash && match.hasMatch()) {
        failure.file = match.captured(match.lastCapturedIndex() - 1).toStdString();
        failure.line = match.captured(match.lastCapturedIndex()).toInt();
    }
}

std::optional<Failure> syntaxFault(const Printed& printed)
{
    static const QRegularExpression report(
        R"re(File "([^"\n]*)", line (\d+)\n(?: .*\n)*(?:Syntax|Indentation|Tab)Error: (.*)\s*\z)re");
    const auto match = report.match(QString::fromStdString(printed.ending.errors));
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    return Failure{.fault = Fault::Compile,
                   .message = fmt::format("Python cannot read your program: {}.",
                                          plainLine(match.captured(3).toStdString(), 200)),
                   .file = match.captured(1).toStdString(),
                   .line = match.captured(2).toInt(),
                   .errors = printed.ending.errors};
}

bool endsInOwnFault(const Termination& ending)
{
    static const QRegularExpression bug(
        R"(^(Index|Key|Name|UnboundLocal|Type|Recursion|ZeroDivision)Error|)"
        R"(^AttributeError: (?!module)|OutOfBounds|NullPointer|EmptyStack|StackOverflow)");
    return ending.way == Termination::Way::Exited
               ? ending.status != 0 &&
                     QString::fromStdString(errorHeadline(ending.errors)).contains(bug)
               : ending.way != Termination::Way::Stalled;
}

} // namespace clew
