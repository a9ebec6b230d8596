// Keeps the lecturer's edits when a class is marked again.

#include "check/class/SavedMarks.h"

#include <algorithm>
#include <map>

namespace clew {

std::vector<std::optional<std::size_t>> earlierPlaces(std::span<const Student> students,
                                                      std::span<const Grade> earlier)
{
    std::vector<std::optional<std::size_t>> places(students.size());
    std::vector<bool> isTaken(earlier.size());
    for (const auto key : {&Student::id, &Student::folder, &Student::name}) {
        // A value identifies a student only if exactly one new row and one old row have it.
        std::map<std::string, std::pair<std::vector<std::size_t>, std::vector<std::size_t>>>
            rowsByValue;
        for (std::size_t place = 0; place < students.size(); ++place) {
            rowsByValue[students[place].*key].first.push_back(place);
        }
        for (std::size_t place = 0; place < earlier.size(); ++place) {
            rowsByValue[earlier[place].student.*key].second.push_back(place);
        }
        for (const auto& [value, sides] : rowsByValue) {
            const auto& [now, before] = sides;
            if (value.empty() || now.size() != 1 || before.size() != 1) {
                continue;
            }
            const std::string& id = students[now[0]].id;
            const std::string& oldId = earlier[before[0]].student.id;
            if (!places[now[0]] && !isTaken[before[0]] &&
                (id == oldId || id.empty() || oldId.empty())) {
                places[now[0]] = before[0];
                isTaken[before[0]] = true;
            }
        }
    }
    return places;
}

void keepChanges(Grade& grade, const Grade& earlier)
{
    Changes& changes = grade.changes;
    changes.points = earlier.changes.points;
    changes.comment = earlier.changes.comment;
    for (const HandPoints& old : earlier.changes.byHand) {
        const auto part = std::ranges::find(changes.byHand, old.name, &HandPoints::name);
        if (part != changes.byHand.end()) {
            part->points = old.points;
        } else if (old.points) {
            changes.byHand.push_back(old);
        }
    }
    // A mark of 80 that was given out of 100 must not quietly become 80 out of 40.
    const bool hasNewScale = changes.points && grade.isChecked() && earlier.isChecked() &&
                             grade.verdict.outOf() != earlier.verdict.outOf();
    grade.hasNewCode =
        !changes.isEmpty() && (earlier.hasNewCode || hasNewScale ||
                               (!earlier.code.empty() && earlier.code != grade.code));
}

std::vector<Grade> withChangesKept(std::vector<Grade> grades, std::span<const Grade> earlier)
{
    std::vector<Student> students;
    std::ranges::transform(grades, std::back_inserter(students), &Grade::student);
    const auto places = earlierPlaces(students, earlier);
    for (std::size_t place = 0; place < earlier.size(); ++place) {
        if (const auto found = std::ranges::find(places, place); found != places.end()) {
            keepChanges(grades[static_cast<std::size_t>(found - places.begin())], earlier[place]);
        } else if (!earlier[place].changes.isEmpty()) {
            grades.emplace_back(earlier[place]).isMissing = true;
        }
    }
    std::ranges::stable_sort(grades, {}, [](const Grade& grade) { return grade.student.name; });
    return grades;
}

} // namespace clew
