// What the window does with a large run: painting a frame, and dragging the timeline.

#include "algorithms/Generate.h"
#include "algorithms/Solve.h"
#include "bench/Workloads.h"
#include "render/Render.h"

#include <QImage>
#include <QPainter>

#include <map>

namespace clew::bench {
namespace {

constexpr QRect window(0, 0, 1600, 1000);
constexpr int framesPerRun = 8;

RunPlan searchPlan(std::string_view solver, int side)
{
    return solvingPlan(std::make_shared<const Maze>(mazeOf(Terrain::Perfect, side)),
                       solverNamed(solver));
}

const Scene& solvedScene(int side)
{
    static std::map<int, std::unique_ptr<Replay>> replays;
    std::unique_ptr<Replay>& replay = replays[side];
    if (!replay) {
        replay = std::make_unique<Replay>(searchPlan("dfs", side));
        replay->advanceToEnd();
        replay->scene().overview();
    }
    return replay->scene();
}

void paintWithRenderer(QPainter& painter, const Scene& scene)
{
    paintScene(painter, scene, Viewport::fitting(scene.maze().layout(), window), window,
               {.medium = Medium::Screen});
}

/// The baseline, which does not even draw walls.
void paintCellByCell(QPainter& painter, const Scene& scene)
{
    const Maze& maze = scene.maze();
    const double size = static_cast<double>(window.height()) / maze.rows();
    for (int row = 0; row < maze.rows(); ++row) {
        for (int col = 0; col < maze.cols(); ++col) {
            painter.fillRect(QRectF(col * size, row * size, size, size),
                             scene.mark({row, col}) == Mark::Path ? Qt::green : Qt::gray);
        }
    }
}

void timeFrames(benchmark::State& state, void (*paint)(QPainter&, const Scene&), const Scene& scene)
{
    QImage image(window.size(), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    while (state.KeepRunning()) {
        for (int frame = 0; frame < framesPerRun; ++frame) {
            paint(painter, scene);
        }
    }
    state.counters["frames"] = framesPerRun;
}

RunPlan planNamed(const std::string& algorithm, int side)
{
    return algorithm == "backtracker" ? carvingPlan({.size = {side, side}, .seed = 1})
                                      : searchPlan(algorithm, side);
}

void addSeeking(const std::string& algorithm)
{
    add("record/" + algorithm, {2000}, [=](benchmark::State& state, int side) {
        const RunPlan plan = planNamed(algorithm, side);
        std::optional<Timeline> timeline;
        while (state.KeepRunning()) {
            timeline = recordAll(plan);
        }
    });
    for (const bool back : {false, true}) {
        add((back ? "rewind/" : "seek/") + algorithm, {2000},
            [=](benchmark::State& state, int side) {
                Timeline timeline = recordAll(planNamed(algorithm, side));
                timeline.seek(back ? timeline.lastStep() : 0);
                while (state.KeepRunning()) {
                    timeline.seek(back ? 0 : timeline.lastStep());
                }
            });
    }
}

} // namespace

void addPictures()
{
    add("frame/clew", {1000, 10'000}, [](benchmark::State& state, int side) {
        timeFrames(state, paintWithRenderer, solvedScene(side));
    });
    add("frame/cell-by-cell", {1000}, [](benchmark::State& state, int side) {
        timeFrames(state, paintCellByCell, solvedScene(side));
    });
    for (const std::string& grid : gridNames()) {
        add("frame/grid/" + grid, {30, 100, 300}, [grid](benchmark::State& state, int side) {
            const Recipe recipe{.size = {side, side}, .seed = 1, .grid = grid};
            Replay replay(
                solvingPlan(std::make_shared<const Maze>(generate(recipe)), solverNamed("dfs")));
            replay.advanceToEnd();
            timeFrames(state, paintWithRenderer, replay.scene());
        });
    }
    for (const char* algorithm : {"backtracker", "dfs", "bfs"}) {
        addSeeking(algorithm);
    }
}

} // namespace clew::bench
