#include "algorithms/Generate.h"
#include "algorithms/Solve.h"
#include "render/Render.h"

#include <QImage>
#include <QPainter>

#include <gtest/gtest.h>

namespace clew {
namespace {

class MeshPicture : public testing::TestWithParam<std::string> {
protected:
    MeshPicture() { m_replay.advanceToEnd(); }

    QImage painted(const Viewport& view, const QRect& area, Medium medium) const
    {
        QImage image(area.size(), QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        painter.translate(-area.topLeft());
        paintScene(painter, m_replay.scene(), view, area, {.medium = medium});
        return image;
    }

    const std::shared_ptr<const Maze> m_maze =
        std::make_shared<const Maze>(generate({.size = {7, 9}, .seed = 2, .grid = GetParam()}));
    const Layout& m_layout = m_maze->layout();
    Replay m_replay{solvingPlan(m_maze, solverNamed("dfs"))};
};

TEST_P(MeshPicture, ShowsEveryWallGapAndMarkWhereItIs)
{
    const Viewport view = Viewport(60).of(m_layout);
    for (const Medium medium : {Medium::Pixels, Medium::Vector}) {
        const QImage image = painted(view, view.bounds(m_layout), medium);
        const auto colourAt = [&](Point point) {
            return image.pixel(static_cast<int>(view.pixelOf(point).x()),
                               static_cast<int>(view.pixelOf(point).y()));
        };
        int walls = 0;
        for (Cell cell; cell.row < m_layout.rows; ++cell.row) {
            for (cell.col = 0; cell.col < m_layout.cellsInRow(cell.row); ++cell.col) {
                for (const Side side : m_maze->sidesOf(cell)) {
                    const auto [from, to] = m_layout.edgeOf(cell, side);
                    const bool wall =
                        !m_maze->passages(cell).with(m_maze->gapSides(cell)).has(side);
                    ASSERT_EQ(colourAt(m_layout.midway(from, to)) == Colours::of().wall, wall)
                        << toString(cell);
                    walls += wall ? 1 : 0;
                }
                const Point centre = m_layout.centreOf(cell);
                const Point corner = m_layout.cornersOf(cell)[0];
                ASSERT_EQ(
                    colourAt({0.3 * centre.x + 0.7 * corner.x, 0.3 * centre.y + 0.7 * corner.y}),
                    m_maze->isGoal(cell) ? Colours::of().goal
                                         : Colours::of().fill(m_replay.scene().mark(cell)))
                    << toString(cell);
            }
        }
        EXPECT_GT(walls, 60);
    }
}

TEST_P(MeshPicture, APartIsTheSameAsInTheWhole)
{
    for (const double cell : {1.5, 5.0, 23.0}) {
        const Viewport view = Viewport(cell).of(m_layout);
        const QRect whole = view.bounds(m_layout);
        const QRect part(whole.center(), whole.size() / 3);
        EXPECT_EQ(painted(view, part, Medium::Pixels),
                  painted(view, whole, Medium::Pixels).copy(part))
            << cell;
    }
}

INSTANTIATE_TEST_SUITE_P(Grids, MeshPicture, testing::Values("hex", "triangle", "round"));

} // namespace
} // namespace clew
