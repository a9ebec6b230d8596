#include "ui/Startup.h"

#include "check/WindowRequest.h"
#include "ui/Files.h"
#include "ui/MainWindow.h"
#include "ui/Strings.h"
#include "ui/lab/LabOpener.h"
#include "ui/lessons/Lessons.h"
#include "ui/practice/PlayMode.h"
#include "ui/practice/PracticeMode.h"
#include "ui/reading/AssumedBar.h"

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
    // A seed, a shape or an endpoint must give the terminal's maze, whatever recipe was saved.
    const bool exact = request.seed || request.shape || request.grid || request.reading.start ||
                       !request.reading.goals.empty();
    Recipe base = exact ? Recipe() : std::move(remembered);
    if (request.rows || request.cols || request.generator) { // The saved shape may not suit these.
        base.shape = {};
        base.grid = Recipe().grid;
    }
    base.seed = freshSeed();
    return request.recipeOver(std::move(base));
}

} // namespace

void startUp(MainWindow& window, const Choices& remembered, WindowRequest request)
{
    Workbench& bench = window.bench();
    Files& files = window.files();
    addReadingControls(window);
    bench.chooseSearch(wantedSearch(remembered.search, request));
    bench.setMySolver(!request.check ? remembered.mySolver
                                     : MySolver{.command = typedCommand(request.program),
                                                .folder = QDir::currentPath().toStdString(),
                                                .kind = *request.check});
    std::optional<MazeFile> file = std::exchange(request.file, std::nullopt);
    // This runs after the maze is loaded, because flags also override the maze's lesson.
    const auto beginSearch = [&window, &bench, request] {
        if (const SearchChoice search = wantedSearch(bench.choices().search, request);
            search != bench.choices().search) {
            bench.borrowSearch(search);
        }
        if (request.practice) {
            window.practice().setOn(true);
        } else if (request.play) {
            window.play().setOn(true);
        } else if (request.step) {
            bench.solve(Playback::Opening::Pause, *request.step);
        } else if (request.check) {
            bench.solve();
        }
    };
    if (!request.lessons.empty()) {
        window.presentLessons(request.lessons, beginSearch);
    } else if (!request.maze.path) {
        bench.showRecipe(wantedRecipe(remembered.recipe, request.maze), request.maze.reading);
        beginSearch();
    } else if (!file) {
        files.open(qstr(*request.maze.path), request.maze.reading, beginSearch);
    } else {
        const bool piped = *request.maze.path == "-";
        const QString path = piped ? QString() : absolutePathOf(qstr(*request.maze.path));
        bench.document().replace(std::move(*file), path);
        if (!piped) {
            files.adopt(path, request.maze.reading);
        }
        window.lessons().apply();
        beginSearch();
    }
    if (request.lab) {
        window.labs().open(qstr(*request.lab), request.assignment);
    }
}

} // namespace clew::ui
