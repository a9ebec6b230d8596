#include "ui/model/Settings.h"

#include "algorithms/Generate.h"
#include "maze/Error.h"
#include "ui/Strings.h"

#include <QCryptographicHash>
#include <QSettings>

#include <algorithm>

namespace clew::ui {
namespace {

template <typename Number>
Number storedNumber(const QSettings& store, const char* key, Number lowest, Number highest,
                    Number fallback)
{
    bool isNumber = false;
    const double value = store.value(key).toDouble(&isNumber);
    return isNumber && value >= lowest && value <= highest ? static_cast<Number>(value) : fallback;
}

std::string storedText(const QSettings& store, const char* key)
{
    return store.value(key).toString().toStdString();
}

QString checksumOf(const QByteArray& bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex();
}

/// Qt does not check a saved layout, and one damaged byte can crash the program.
QByteArray storedLayout(const QSettings& store, const QString& key)
{
    const QByteArray bytes = store.value(key).toByteArray();
    return store.value(key + "Checksum").toString() == checksumOf(bytes) ? bytes : QByteArray();
}

void storeLayout(QSettings& store, const QString& key, const QByteArray& bytes)
{
    store.setValue(key, bytes);
    store.setValue(key + "Checksum", checksumOf(bytes));
}

Recipe storedRecipe(const QSettings& store)
{
    Recipe recipe;
    const Size size{storedNumber(store, "maze/rows", 1, maxSide, recipe.size.rows),
                    storedNumber(store, "maze/cols", 1, maxSide, recipe.size.cols)};
    recipe.size = size.cells() <= maxCells ? size : recipe.size;
    const std::string generator = storedText(store, "maze/generator");
    if (std::ranges::count(generators(), generator, &Generator::name) > 0) {
        recipe.generator = generator;
    }
    recipe.braid = storedNumber(store, "maze/braid", 0.0, 1.0, 0.0);
    recipe.mud = storedNumber(store, "maze/mud", 0.0, 1.0, 0.0);
    try {
        recipe.shape = Shape::named(storedText(store, "maze/shape"));
        checkRecipe(recipe);
    } catch (const Error&) { // The user's own shapes are not kept.
        recipe.shape = {};
    }
    try {
        Recipe onGrid = recipe;
        onGrid.grid = storedText(store, "maze/grid");
        checkRecipe(onGrid);
        return onGrid;
    } catch (const Error&) {
        return recipe;
    }
}

} // namespace

Settings Settings::load()
{
    const QSettings store;
    Settings settings;
    settings.choices = {
        .recipe = storedRecipe(store),
        .search = {SolverChoice::named(storedText(store, "search/solver")).value_or(SolverChoice()),
                   SolverChoice::named(storedText(store, "search/rival")),
                   parseOrder(storedText(store, "search/order")).value_or(compass)},
        .mySolver = {
            storedText(store, "mySolver/command"), storedText(store, "mySolver/build"),
            storedText(store, "mySolver/folder"),
            searchKindNamed(storedText(store, "mySolver/kind")).value_or(SearchKind::DepthFirst)}};
    settings.speedFactor =
        storedNumber(store, "speed", 0.0, std::numeric_limits<double>::infinity(), 0.0);
    settings.appearance = static_cast<Appearance>(
        storedNumber(store, "window/appearance", 0, static_cast<int>(Appearance::Dark), 0));
    settings.recentFiles = store.value("recentFiles").toStringList();
    settings.geometry = storedLayout(store, "window/geometry");
    settings.docks = storedLayout(store, "window/docks");
    return settings;
}

void Settings::save() const
{
    QSettings store;
    const auto& [recipe, search, mySolver] = choices;
    store.setValue("maze/rows", recipe.size.rows);
    store.setValue("maze/cols", recipe.size.cols);
    store.setValue("maze/grid", qstr(recipe.grid));
    store.setValue("maze/generator", qstr(recipe.generator));
    store.setValue("maze/braid", recipe.braid);
    store.setValue("maze/mud", recipe.mud);
    store.setValue("maze/shape", qstr(recipe.shape.name()));
    store.setValue("search/solver", qstr(search.solver.name()));
    store.setValue("search/rival", search.rival ? qstr(search.rival->name()) : QString());
    store.setValue("search/order", qstr(toString(search.order)));
    store.setValue("mySolver/command", qstr(mySolver.command));
    store.setValue("mySolver/build", qstr(mySolver.build));
    store.setValue("mySolver/folder", qstr(mySolver.folder));
    store.setValue("mySolver/kind", qstr(nameOf(mySolver.kind)));
    store.setValue("speed", speedFactor);
    store.setValue("window/appearance", static_cast<int>(appearance));
    store.setValue("recentFiles", recentFiles);
    storeLayout(store, "window/geometry", geometry);
    storeLayout(store, "window/docks", docks);
}

} // namespace clew::ui
