#pragma once

#include "export/Pages.h"
#include "export/sheets/Slides.h"
#include "maze/Statistics.h"

namespace clew {

inline constexpr QSizeF slideSize(960 * pt, 540 * pt);

QString titleOf(const Slides& slides);

/// One run of a set of slides, which only goes forward.
class SlideRun {
public:
    SlideRun(const RunPlan& plan, Shading shading);

    void advanceTo(Step step) { m_replay->advanceTo(step); }
    const Narration& narration() const { return m_narration; }
    const Timeline& timeline() const { return m_replay->timeline(); }
    Step length() const { return m_length; }
    Overlay overlay() const;

private:
    Narration m_narration;
    Step m_length;
    std::unique_ptr<Replay> m_replay;
    Shading m_shading;
    CellNumbers m_numbers; ///< Of the overlay.
    std::uint32_t m_highest = 0;
};

/// Advances the runs to `step`, and paints the maze, the pseudocode with its line highlighted, the
/// stack or queue, and the sentence. A race has two of each, and no pseudocode. The parts keep
/// their positions from page to page.
void paintSlide(QPainter& painter, const Slides& slides, std::span<SlideRun> runs, Step step);

} // namespace clew
