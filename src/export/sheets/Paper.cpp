#include "export/sheets/Paper.h"

#include "maze/Error.h"
#include "maze/Words.h"

#include <QRegularExpression>
#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace clew {
namespace {

struct NamedPaper {
    std::string_view name;
    Paper paper;
};

constexpr std::array<NamedPaper, 5> namedPapers = {{{"a4", {}},
                                                    {"letter", {612, 792}},
                                                    {"a5", {420, 595}},
                                                    {"a3", {842, 1191}},
                                                    {"legal", {612, 1008}}}};

/// Its two groups are the number and the unit, which may be missing.
constexpr const char* lengthPattern = R"(\s*(\d+[.,]?\d*|[.,]\d+)\s*(in|mm|cm)?\s*)";

QRegularExpressionMatch matchWhole(const QString& pattern, const std::string& text)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern))
        .match(QString::fromStdString(text).toLower());
}

double pointsIn(QString number, const QString& unit)
{
    const double points =
        unit == "in" ? pointsPerInch : pointsPerMillimetre * (unit == "cm" ? 10 : 1);
    return number.replace(',', '.').toDouble() * points;
}

} // namespace

std::vector<std::string> paperNames()
{
    return namesOf(namedPapers);
}

Paper paperFrom(const std::string& text)
{
    const std::string name = QString::fromStdString(text).trimmed().toLower().toStdString();
    if (const auto named = std::ranges::find(namedPapers, name, &NamedPaper::name);
        named != namedPapers.end()) {
        return named->paper;
    }
    if (text.find_first_of("0123456789") == std::string::npos) {
        throw Error(unknownName("paper", text, paperNames()));
    }
    const auto sides = matchWhole(QString("%1[x×]%1").arg(lengthPattern), text);
    const QString unit = sides.captured(4);
    if (unit.isEmpty()) {
        throw Error(
            fmt::format("'{}' is not a paper size; choose {}, or give a width, a height and "
                        "a unit, such as 6x9in or 148x210mm",
                        text, listed(paperNames(), "or")));
    }
    const Paper paper{
        pointsIn(sides.captured(1), sides.captured(2).isEmpty() ? unit : sides.captured(2)),
        pointsIn(sides.captured(3), unit)};
    constexpr int fewestInches = 2;
    constexpr int mostInches = 200; // PDF's own limit.
    if (std::min(paper.width, paper.height) < fewestInches * pointsPerInch ||
        std::max(paper.width, paper.height) > mostInches * pointsPerInch) {
        throw Error(fmt::format("'{}' cannot be a page: each side is from {} to {} inches", text,
                                fewestInches, mostInches));
    }
    return paper;
}

double lengthFrom(const std::string& text)
{
    const auto length = matchWhole(lengthPattern, text);
    const double points = pointsIn(length.captured(1), length.captured(2));
    if (!length.hasMatch() || (length.captured(2).isEmpty() && points > 0)) {
        throw Error(fmt::format(
            "'{}' is not a length; give a number and a unit, such as 0.5in or 12mm", text));
    }
    return points;
}

} // namespace clew
