#include "ui/model/Inspection.h"

#include "ui/Strings.h"

namespace clew::ui {

Inspection::Inspection(Workbench& bench) : m_bench(bench)
{
    connect(&playback(), &Playback::runChanged, this, [this] {
        m_hovered = inside(m_hovered);
        m_selected = inside(m_selected);
        emit trackChanged();
    });
    connect(&playback(), &Playback::moved, this, &Inspection::stepChanged);
    connect(&bench.document(), &Document::edited, this, &Inspection::measureDistances);
    connect(&bench.document(), &Document::replaced, this, [this] {
        select(std::nullopt);
        measureDistances();
    });
}

void Inspection::setTrackIndex(int index)
{
    if (std::exchange(m_trackIndex, index) != index) {
        emit trackChanged();
        emit stepChanged();
    }
}

std::optional<Cell> Inspection::inside(std::optional<Cell> cell) const
{
    return cell && track().scene().maze().layout().has(*cell) ? cell : std::nullopt;
}

void Inspection::hover(std::optional<Cell> cell)
{
    if (cell = inside(cell); std::exchange(m_hovered, cell) != cell) {
        emit hoverChanged();
    }
}

void Inspection::select(std::optional<Cell> cell)
{
    if (cell = inside(cell); std::exchange(m_selected, cell) != cell) {
        emit selectionChanged();
    }
}

void Inspection::click(std::optional<Cell> cell, std::optional<std::size_t> entry)
{
    if (!m_practising) {
        select(cell);
    } else if (inside(cell)) {
        emit moveMade(*cell, entry);
    }
}

void Inspection::setPractising(std::optional<Practising> practising)
{
    m_practising = practising;
    emit stepChanged();
}

std::optional<Cell> Inspection::currentCellOf(const Track& track) const
{
    return m_practising && m_bench.showing() == Workbench::Showing::Practice
               ? inside(m_practising->current)
               : currentCell(track.timeline(), track.narration());
}

void Inspection::setShading(Shading shading)
{
    m_shading = shading;
    measureDistances();
    emit shadingChanged();
}

void Inspection::measureDistances()
{
    m_job.cancel();
    m_distances.reset();
    const auto maze = m_bench.document().maze();
    if (m_shading != Shading::None && maze->size().cells() > mostShadedCells) {
        m_bench.notices().say(
            tr("Overlays are drawn on mazes of up to %1 cells.").arg(numberText(mostShadedCells)));
    } else if ((m_shading == Shading::Distance || m_shading == Shading::Cost) && maze->hasStart()) {
        m_job.start(
            {},
            [maze,
             measure = m_shading == Shading::Cost ? costsFrom : distancesFrom](const Progress&) {
                Distances distances{measure(*maze, maze->start())};
                for (const std::uint32_t number : distances.numbers) {
                    distances.highest =
                        std::max(distances.highest, number == noNumber ? 0 : number);
                }
                return distances;
            },
            [this](Distances distances) {
                m_distances = std::move(distances);
                emit shadingChanged();
            });
    }
}

Overlay Inspection::overlayFor(const Track& track) const
{
    const Scene& scene = track.scene();
    if (m_shading == Shading::VisitOrder && scene.maze().size().cells() <= mostShadedCells) {
        return {Overlay::Kind::Heat, track.visitOrder(),
                static_cast<std::uint32_t>(scene.counts().visited)};
    }
    // The distances belong to the document's maze, so they do not fit a half-carved or an old maze.
    const bool carving = &scene.maze() != m_bench.document().maze().get() && !track.isAtEnd();
    if (m_distances && !carving && scene.maze().layout() == m_bench.document().maze()->layout()) {
        return {Overlay::Kind::Heat, m_distances->numbers, m_distances->highest};
    }
    if (const Sets* sets = track.sets(); sets != nullptr && !track.isAtEnd()) {
        return {Overlay::Kind::Sets, sets->ids};
    }
    if (const CellNumbers* paints = track.paints()) {
        return {Overlay::Kind::Paints, *paints};
    }
    return {};
}

} // namespace clew::ui
