#include "check/class/Feedback.h"

#include "check/class/Work.h"
#include "check/verdict/Wording.h"
#include "export/Picture.h"
#include "formats/write/Output.h"
#include "maze/Words.h"
#include "text/PlainText.h"

#include <QBuffer>
#include <QImage>
#include <QRegularExpression>
#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace clew {
namespace {

constexpr std::string_view pageHead = R"(<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<style>
:root { color-scheme: light dark }
body { font: 1rem/1.5 system-ui, sans-serif; max-width: 44rem; margin: 2rem auto; padding: 0 1rem }
td { padding: .15rem 2rem .15rem 0 }
pre, blockquote { background: #8882; margin: 1rem 0; padding: .6rem 1rem; border-radius: .3rem }
pre { overflow-x: auto; line-height: 1.2 }
blockquote { white-space: pre-wrap }
img { max-width: 100% }
</style>
)";

std::string element(std::string_view tag, std::string_view text)
{
    const QString lines = QString::fromStdString(plainText(text)).toHtmlEscaped();
    return fmt::format("<{0}>{1}</{0}>\n", tag,
                       lines.chopped(lines.endsWith('\n') ? 1 : 0).toStdString());
}

std::string pointsTable(const Grade& grade)
{
    std::string html;
    const auto addRow = [&](const std::string& name, std::optional<double> points, double outOf,
                            std::string_view remark) {
        html += "<tr>" + element("td", capitalised(name)) +
                element("td", points ? fmt::format("{} of {}", pointsInWords(*points),
                                                   pointsInWords(outOf))
                                     : "") +
                element("td", remark) + "</tr>\n";
    };
    for (const JudgedPart& part : grade.verdict.parts) {
        const bool needsPerson = part.result == Result::Review;
        addRow(part.name + (part.isExtraCredit ? " (extra credit)" : ""),
               needsPerson ? std::nullopt : std::optional(part.points), part.outOf,
               needsPerson                           ? "left to a person"
               : part.result == Result::NotAttempted ? "not attempted"
                                                     : nameOf(part.result));
    }
    if (grade.changes.points) {
        addRow("mark from your lecturer", grade.changes.points, grade.verdict.outOf(),
               "in place of the points above");
    }
    for (const HandPoints& part : grade.changes.byHand) {
        addRow(part.name, part.points, part.outOf, part.points ? "" : "not marked yet");
    }
    return "<table>\n" + html + "</table>\n";
}

std::string failureAsHtml(Failure failure, const std::string& picture)
{
    if (!picture.empty()) {
        failure.drawing.clear();
    }
    std::string html;
    for (const Passage& passage : passagesOf(failure, Fix::Hidden)) {
        static const QRegularExpression quoted("`([^`]*)`");
        html += passage.kind == Passage::Kind::Fixed
                    ? element("pre", passage.text)
                    : QString::fromStdString(element("p", passage.text))
                          .replace(quoted, "<code>\\1</code>")
                          .toStdString();
    }
    if (!picture.empty()) {
        html += fmt::format(
            "<p><img alt=\"The maze at the fault\" src=\"data:image/png;base64,{}\"></p>\n",
            QByteArray::fromStdString(picture).toBase64().toStdString());
        html += element(
            "p", "This is the maze at the fault. Rows and columns count from 0 at the top left.");
    }
    return html;
}

} // namespace

std::string pictureOf(const Failure& failure)
{
    if (!failure.run || !failure.run->maze) {
        return "";
    }
    constexpr QSize room(640, 480);
    constexpr double cellPixels = 48;
    const auto& maze = failure.run->maze;
    StudentRun run = *failure.run;
    run.failure = failure;
    QBuffer png;
    pictureImage({maze->size(), studentPlan(maze, std::move(run))}, {.cellSize = cellPixels}, room)
        .save(&png, "PNG");
    return png.data().toStdString();
}

std::string feedbackPage(const Grade& grade)
{
    std::string html = std::string(pageHead) +
                       element("title", "Feedback for " + grade.student.name) +
                       element("h1", grade.student.name);
    const std::optional<double> points = grade.points();
    html +=
        element("h2", !points             ? "No mark yet: a person must review this"
                      : grade.isChecked() ? fmt::format("{} of {} points", pointsInWords(*points),
                                                        pointsInWords(grade.outOf()))
                                          : pointsInWords(*points) + " points");
    if (grade.isChecked()) {
        html += pointsTable(grade);
    }
    if (!grade.changes.comment.empty()) {
        html += element("h2", "Comment") + element("blockquote", grade.changes.comment);
    }
    if (!grade.isChecked() || grade.needsReview()) {
        html += element("p", grade.message());
    }
    std::set<std::string> said; // A lab that does not compile has the same failure in every part.
    for (const JudgedPart& part : grade.verdict.parts) {
        std::string section;
        for (const Failure& failure : part.failures) {
            if (said.insert(placeOf(failure) + failure.message).second) {
                section += failureAsHtml(
                    failure, &failure == grade.verdict.firstFailure() ? grade.picture : "");
            }
        }
        for (const std::string& note : part.notes) {
            section += element("p", "Note: " + note);
        }
        html += section.empty() ? "" : element("h2", capitalised(part.name)) + section;
    }
    return html + "</html>\n";
}

void writeFeedback(std::span<const Grade> grades, const std::string& folder)
{
    std::vector<Student> students;
    std::ranges::transform(grades, std::back_inserter(students), &Grade::student);
    const std::vector<std::string> names = fileNamesFor(students);
    makeFolder(folder);
    for (std::size_t place = 0; place < grades.size(); ++place) {
        saveFile(fmt::format("{}/{}.html", folder, names[place]),
                 [&](Output& file) { file.write(feedbackPage(grades[place])); });
    }
}

} // namespace clew
