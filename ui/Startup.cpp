#include "ui/Startup.h"

#include "check/WindowRequest.h"
#include "ui/Files.h"
#include "ui/Strings.h"

#include <QDir>

namespace clew::ui {
namespace {

/// A line that splitCommand() turns back into these words.
std::string typedCommand(const std::vector<std::string>& words)
{
    QStringList typed;
    for (const std::string& word : words) {
        const bool plain = !word.empty() && word.find_first_of(" \t'\"") == std::string::npos;
        typed << (plain ? qstr(word) : '"' + qstr(word).replace('"', R"("'"'")") + '"');
    }
    return typed.join(' ').toStdString();
}

SearchChoice wantedSearch(SearchChoice search, const WindowRequest& request)
{
    search.order = request.search.order.value_or(search.order);
    if (request.check) {
        // With --solver as well, the two race.
        search.solver = SolverChoice::mine();
        search.rival = request.search.solver != nullptr
                           ? std::optional<SolverChoice>(*request.search.solver)
                           : std::nullopt;
    } else if (request.search.solver != nullptr) {
        search.solver = *request.search.solver;
        search.rival.reset();
    }
    return search;
}

Recipe wantedRecipe(Recipe remembered, const MazeRequest& request)
{
    // A seed, a shape or an endpoint means the same here as in the terminal, whatever was
    // remembered.
    const bool exact =
        request.seed || request.shape || request.reading.start || !request.reading.goals.empty();
    Recipe base = exact ? Recipe() : std::move(remembered);
    if (request.rows || request.cols || request.generator) { // It might not suit them.
        base.shape = {};
    }
    base.seed = freshSeed();
    return request.recipeOver(std::move(base));
}

} // namespace

void startUp(Workbench& bench, Files& files, const Choices& remembered, WindowRequest request)
{
    bench.chooseSearch(wantedSearch(remembered.search, request));
    bench.setMySolver(!request.check ? remembered.mySolver
                                     : MySolver{.command = typedCommand(request.program),
                                                .folder = QDir::currentPath().toStdString(),
                                                .kind = *request.check});
    if (!request.maze.path) {
        bench.showRecipe(wantedRecipe(remembered.recipe, request.maze), request.maze.reading);
    } else if (!request.file) {
        files.open(qstr(*request.maze.path), request.maze.reading);
    } else {
        const bool piped = *request.maze.path == "-";
        const QString path = piped ? QString() : absolutePathOf(qstr(*request.maze.path));
        bench.document().replace(std::move(*request.file), path);
        if (!piped) {
            files.remember(path);
        }
    }
    if (request.check) {
        bench.solve();
    }
}

} // namespace clew::ui
