#include "ui/reading/RememberedLegends.h"

#include "formats/Question.h"

#include <QCryptographicHash>
#include <QSettings>

namespace clew::ui {
namespace {

/// The settings key for these symbols. Also sorts them into the order of their stored roles.
QString settingFor(std::vector<FoundSymbol>& symbols)
{
    std::ranges::sort(symbols, {}, &FoundSymbol::name);
    QCryptographicHash names(QCryptographicHash::Sha1);
    for (const FoundSymbol& symbol : symbols) {
        names.addData(QByteArray::fromStdString(symbol.name + '\n'));
    }
    return "legends/" + names.result().toHex();
}

/// Each symbol has two digits: its role and its cost.
std::optional<clew::Legend> rememberedFor(std::vector<FoundSymbol> symbols)
{
    const QString digits = QSettings().value(settingFor(symbols)).toString();
    if (symbols.empty() || digits.size() != 2 * std::ssize(symbols)) {
        return std::nullopt;
    }
    for (qsizetype place = 0; FoundSymbol & symbol : symbols) {
        constexpr int lastRole = static_cast<int>(clew::Legend::Role::Goal);
        symbol.role =
            static_cast<clew::Legend::Role>(std::clamp(digits[place++].digitValue(), 0, lastRole));
        symbol.cost = std::clamp(digits[place++].digitValue(), plainCost, maxCost);
    }
    return legendOf(symbols);
}

} // namespace

void rememberLegend(std::vector<FoundSymbol> symbols)
{
    const QString setting = settingFor(symbols);
    QString digits;
    for (const FoundSymbol& symbol : symbols) {
        digits += QString::number(static_cast<int>(symbol.role)) + QString::number(symbol.cost);
    }
    QSettings().setValue(setting, digits);
}

MazeReader withRememberedLegends(MazeReader read)
{
    return [read = std::move(read)](const ReadOptions& options) {
        if (options.legend != clew::Legend()) {
            return read(options);
        }
        std::optional<clew::Legend> legend;
        try {
            MazeFile file = read(options);
            legend = rememberedFor(file.symbols);
            if (!legend || (file.assumed.empty() && file.maze.hasEndpoints())) {
                return file;
            }
        } catch (const Question& question) {
            if (legend = rememberedFor(question.symbols()); !legend) {
                throw;
            }
        }
        const Choice again{"the symbols mean what you said last time", {.legend = *legend}};
        MazeFile file = read(withChoice(options, again));
        file.assumed.insert(file.assumed.begin(), again);
        return file;
    };
}

} // namespace clew::ui
