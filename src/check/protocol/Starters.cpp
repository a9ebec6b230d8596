#include "check/protocol/Starters.h"

#include "maze/Error.h"
#include "maze/Words.h"

#include <QFile>

#include <array>
#include <vector>

namespace clew {

std::string Starter::text() const
{
    QFile file(QString::fromStdString(":/starters/" + std::string(fileName)));
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text)) {
        throw Error("this copy of Clew was built without " + std::string(fileName));
    }
    return file.readAll().toStdString();
}

std::span<const Starter> starters()
{
    static constexpr std::array all = {
        Starter{"java", "Solver.java", "java %1"}, Starter{"python", "solver.py", "python3 %1"},
        Starter{"cpp", "solver.cpp", "./solver", "c++ -std=c++17 -o solver %1"}};
    return all;
}

const Starter& starterFor(std::string_view language)
{
    std::vector<std::string> languages;
    for (const Starter& starter : starters()) {
        if (starter.language == language) {
            return starter;
        }
        languages.emplace_back(starter.language);
    }
    throw Error(unknownName("language", language, languages));
}

} // namespace clew
