// Whatever a class's entries are called, each goes to exactly one student, every row is plain text
// that no spreadsheet obeys, and nothing is handed in under a name that leads out of its folder.

#include "check/archive/Zip.h"
#include "check/class/Csv.h"
#include "check/class/Students.h"
#include "text/PlainText.h"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <set>
#include <sstream>

namespace {

void require(bool holds)
{
    if (!holds) {
        std::abort();
    }
}

void requireNoFormula(const std::string& line)
{
    for (std::size_t at = 0; at < line.size();
         at = std::min(line.find_first_of(";|", at), line.size()) + 1) {
        const std::size_t first = line.find_first_not_of(" \"", at);
        require(line.find_first_of("=+-@", at) != first);
    }
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    std::set<std::string> names;
    std::map<std::string, const clew::Student*> owners;
    std::vector<std::string> entries;
    std::istringstream lines(std::string(reinterpret_cast<const char*>(data), size));
    for (std::string line; std::getline(lines, line);) {
        const std::string name = line.substr(0, line.find('/'));
        if (!name.empty() && !clew::isHiddenName(name) && names.insert(name).second) {
            entries.push_back(name == line ? name : name + '/');
        }
    }
    const std::vector<clew::Student> students = clew::studentsOf(entries).students;
    names.erase("index.html"); // It may be the site's own.
    require(std::ranges::is_sorted(students, {}, &clew::Student::name));
    for (const clew::Student& student : students) {
        require(!student.uploads.empty());
        for (const std::string& text : {student.name, student.folder}) {
            require(clew::plainLine(text, std::string::npos) == text);
            requireNoFormula(clew::csvLine({&text, 1}));
        }
        for (const clew::Upload& item : student.uploads) {
            require(owners.emplace(item.path, &student).first->second == &student);
            names.erase(item.path);
            require(!item.name.empty() && !clew::isHiddenName(item.name) &&
                    item.name.find('/') == std::string::npos);
        }
    }
    require(names.empty());
    return 0;
}
