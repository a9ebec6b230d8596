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

std::vector<SlideRun> runsOf(const Slides& slides)
{
    std::vector<SlideRun> runs;
    runs.emplace_back(slides.plan, slides.shading);
    if (slides.rival) {
        runs.emplace_back(*slides.rival, slides.shading);
    }
    return runs;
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
        throw Error(
            fmt::format("that is {} pages, and the limit is {}; choose fewer steps, such as "
                        "{}-{}, or a smaller maze",
                        grouped(steps.count()), grouped(mostSlides), steps.first,
                        steps.first + mostSlides - 1));
    }
    return steps;
}

} // namespace

void checkSlideSize(const Layout& layout)
{
    if (longerSideOf(layout) > longestSlideSide) {
        throw Error(fmt::format("a {} maze is too large for a slide; the limit is {} rows and {} "
                                "columns",
                                toString(layout), longestSlideSide, longestSlideSide));
    }
}

Step lengthOf(const Slides& slides)
{
    checkSlideSize(slides.layout);
    return std::max(countSteps(slides.plan), slides.rival ? countSteps(*slides.rival) : 0);
}

StepRange checkedSteps(const Slides& slides)
{
    return stepsWithin(slides, lengthOf(slides));
}

void saveSlides(const std::string& path, const std::vector<Slides>& deck, const Progress& progress)
{
    Step pages = 0;
    for (const Slides& slides : deck) {
        pages += checkedSteps(slides).count();
    }
    if (pages > mostSlidesInDeck) {
        throw Error(fmt::format("these lessons need {} pages, and the limit is {}; choose fewer "
                                "lessons, or fewer steps of each",
                                grouped(pages), grouped(mostSlidesInDeck)));
    }
    saveFile(path, [&](FileOutput& output) {
        const auto pdf = pdfWriter(output.device(), pageLayoutOf(slideSize / pt), titleOf(deck[0]));
        QPainter painter(pdf.get());
        Step page = 0;
        for (const Slides& slides : deck) {
            const StepRange steps = checkedSteps(slides);
            std::vector<SlideRun> runs = runsOf(slides);
            for (Step step = steps.first; step <= steps.last; ++step) {
                progress(static_cast<double>(page) / static_cast<double>(pages));
                if (page++ > 0) {
                    pdf->newPage();
                }
                paintSlide(painter, slides, runs, step);
            }
        }
    });
}

QImage slidesPreview(const Slides& slides, QSize room, const Progress& progress)
{
    const Step step = checkedSteps(slides).first;
    progress(0);
    std::vector<SlideRun> runs = runsOf(slides);
    return pageImage(slideSize, room,
                     [&](QPainter& painter) { paintSlide(painter, slides, runs, step); });
}

} // namespace clew
