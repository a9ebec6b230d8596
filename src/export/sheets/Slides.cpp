#include "export/sheets/Slides.h"

#include "export/sheets/SlidePage.h"
#include "formats/write/Output.h"
#include "maze/Error.h"
#include "maze/Words.h"

#include <QImage>
#include <QPainter>
#include <fmt/core.h>

namespace clew {
namespace {

Step lengthOf(const Slides& slides)
{
    checkSlideSize(slides.size);
    return countSteps(slides.plan);
}

StepRange stepsWithin(const Slides& slides, Step length)
{
    StepRange steps = slides.steps.value_or(StepRange{std::min<Step>(1, length), length});
    if (steps.last < steps.first) {
        throw Error(fmt::format("the last step, {}, comes before the first, {}",
                                grouped(steps.last), grouped(steps.first)));
    }
    if (steps.first > length) {
        throw Error(fmt::format("the run has only {}, so there is no step {}",
                                counted(length, "step"), grouped(steps.first)));
    }
    steps.last = std::min(steps.last, length);
    if (steps.count() > mostSlides) {
        throw Error(fmt::format("that is {} pages, and the most is {}; choose fewer steps, such as "
                                "{}-{}, or a smaller maze",
                                grouped(steps.count()), grouped(mostSlides), steps.first,
                                steps.first + mostSlides - 1));
    }
    return steps;
}

} // namespace

void checkSlideSize(Size size)
{
    if (std::max(size.rows, size.cols) > longestSlideSide) {
        throw Error(fmt::format("a {} maze is too fine for a slide; the most is {} rows and {} "
                                "columns",
                                toString(size), longestSlideSide, longestSlideSide));
    }
}

StepRange checkedSteps(const Slides& slides)
{
    return stepsWithin(slides, lengthOf(slides));
}

StepRange saveSlides(const std::string& path, const Slides& slides, const Progress& progress)
{
    const Step length = lengthOf(slides);
    const StepRange steps = stepsWithin(slides, length);
    saveFile(path, [&](FileOutput& output) {
        // Qt takes the sides of a page as if it stood upright.
        const QPageSize page((slideSize / pt).transposed(), QPageSize::Point, {},
                             QPageSize::ExactMatch);
        const auto pdf =
            pdfWriter(output.device(), {page, QPageLayout::Landscape, {}}, titleOf(slides));
        QPainter painter(pdf.get());
        Replay replay(slides.plan);
        for (Step step = steps.first; step <= steps.last; ++step) {
            progress(static_cast<double>(step - steps.first) / static_cast<double>(steps.count()));
            if (step > steps.first) {
                pdf->newPage();
            }
            replay.advanceTo(step);
            paintSlide(painter, slides, replay.timeline(), length);
        }
    });
    return steps;
}

QImage slidesPreview(const Slides& slides, QSize room, const Progress& progress)
{
    const Step length = lengthOf(slides);
    Replay replay(slides.plan);
    replay.advanceTo(stepsWithin(slides, length).first, progress);
    return pageImage(slideSize, room, [&](QPainter& painter) {
        paintSlide(painter, slides, replay.timeline(), length);
    });
}

} // namespace clew
