#pragma once

#include "algorithms/Lesson.h"
#include "render/Colours.h"
#include "ui/model/Workbench.h"

class QMenu;

namespace clew::ui {

/// The hovered cell, the selected cell and the overlay, shared by the maze views and the panels.
class Inspection : public QObject {
    Q_OBJECT

public:
    /// An overlay needs four bytes a cell, which is too much memory for a larger maze.
    static constexpr std::int64_t mostShadedCells = std::int64_t{1} << 24;

    explicit Inspection(Workbench& bench);

    Workbench& bench() const { return m_bench; }
    Playback& playback() const { return m_bench.playback(); }

    /// In a race, the run that the panels are about.
    const Track& track() const { return playback().track(m_trackIndex); }
    int trackIndex() const { return std::min(m_trackIndex, playback().trackCount() - 1); }
    void setTrackIndex(int index);

    // A cell outside the maze on screen counts as none.
    std::optional<Cell> hovered() const { return m_hovered; }
    void hover(std::optional<Cell> cell);
    std::optional<Cell> selected() const { return m_selected; }
    void select(std::optional<Cell> cell);

    /// A click on a cell of the maze, or on an entry of the stack or queue (0 is the next to
    /// leave). It selects the cell. In practice mode it is a move instead.
    void click(std::optional<Cell> cell, std::optional<std::size_t> entry = {});

    struct Practising {
        std::optional<Cell> current; ///< The cell that the arrow keys start from.
        std::optional<Cell> named;   ///< The cell that a hint or an explanation mentions.
    };
    void setPractising(std::optional<Practising> practising);
    /// The cell that is ringed in the pointer's colour.
    std::optional<Cell> highlighted() const
    {
        return m_practising ? m_practising->named : m_selected;
    }
    /// The cell that the search is at.
    std::optional<Cell> currentCellOf(const Track& track) const;

    Shading shading() const { return m_shading; }
    void setShading(Shading shading);
    /// Valid until the run or its step changes.
    Overlay overlayFor(const Track& track) const;
    bool isBusy() const { return m_job.isBusy(); }

signals:
    /// track() now returns a different track.
    void trackChanged();
    /// Anything that the panels show of track() may have changed.
    void stepChanged();
    void hoverChanged();
    void selectionChanged();
    void shadingChanged();
    /// Questions about a cell can be added to its menu.
    void cellMenuOpening(QMenu* menu, clew::Cell cell);
    void moveMade(clew::Cell cell, std::optional<std::size_t> entry);

private:
    struct Distances {
        CellNumbers numbers;
        std::uint32_t highest = 0;
    };

    std::optional<Cell> inside(std::optional<Cell> cell) const;
    void measureDistances();

    Workbench& m_bench;
    int m_trackIndex = 0;
    std::optional<Cell> m_hovered;
    std::optional<Cell> m_selected;
    std::optional<Practising> m_practising;
    Shading m_shading = Shading::None;
    std::optional<Distances> m_distances;
    JobSlot m_job;
};

} // namespace clew::ui
