#include "ui/model/Examples.h"

#include "maze/Error.h"
#include "ui/Strings.h"

#include <QFile>
#include <QObject>

namespace clew::ui {

MazeFile Example::read() const
{
    QFile file(QStringLiteral(":/examples/%1.clew").arg(qstr(name)));
    if (!file.open(QIODevice::ReadOnly)) {
        throw Error("the example '" + std::string(name) + "' is missing from this build");
    }
    return readMaze(file.readAll().toStdString(), std::string(name));
}

SearchChoice Example::search() const
{
    return {solverNamed(solver), SolverChoice::named(rival)};
}

std::span<const Example> examples()
{
    static const std::vector<Example> table = {
        {"long-way", QObject::tr("&Depth-First Takes the Long Way"),
         QObject::tr("Depth-first search takes the first route that it finds, however long; "
                     "breadth-first search always finds the shortest."),
         "dfs", "bfs"},
        {"mud", QObject::tr("&Breadth-First Wades Through Mud"),
         QObject::tr("Breadth-first search counts moves, so it wades through the mud; Dijkstra's "
                     "algorithm counts cost, and walks round."),
         "bfs", "dijkstra"},
        {"trap", QObject::tr("&Greedy Walks Into a Trap"),
         QObject::tr("Greedy search heads for the exit and is led the long way round; A* also "
                     "counts the way it has come, and is not."),
         "greedy", "astar"},
        {"island", QObject::tr("The &Wall Follower Circles an Island"),
         QObject::tr("A hand on the wall never reaches an exit whose walls touch no others, so the "
                     "wall follower gives up although there is a route."),
         "wall-follower", ""},
        {"field", QObject::tr("&A* Knows Where It Is Going"),
         QObject::tr("Both find a best route, but its estimate of the way left spares A* most of "
                     "the cells that Dijkstra's algorithm visits."),
         "dijkstra", "astar"},
        {"meeting", QObject::tr("&Two Searches Meet Halfway"),
         QObject::tr("Two small circles cover less than one large one, so searching from both "
                     "ends visits fewer cells."),
         "bfs", "bidirectional"},
        {"walled-off", QObject::tr("There Is &No Route"),
         QObject::tr("A search can say that there is no route only when its stack is empty, after "
                     "it has visited every cell that it can reach."),
         "dfs", ""},
    };
    return table;
}

} // namespace clew::ui
