#include "algorithms/Catalogue.h"
#include "algorithms/engine/Sentences.h"
#include "algorithms/engine/SquareCarving.h"
#include "algorithms/engine/Stack.h"

namespace clew {
namespace {

enum class Line { Begin, Extend, Close };

std::vector<PseudocodeLine> pseudocode()
{
    return {"for each row, until it is full:",
            {"  begin a run at the next cell", Line::Begin},
            "  while a coin says go on:",
            {"    extend the run east", Line::Extend},
            {"  open north from one of its cells", Line::Close}};
}

/// Cuts each row into runs, and joins each run to the row above at one place.
Run sidewinder(SquareCarving& carving)
{
    Stack run(carving, {.held = Mark::Carving, .released = Mark::None});
    for (int row = 0; row < carving.size().rows; ++row) {
        for (int col = 0; col < carving.size().cols; ++col) {
            const int first = col;
            carving.carve(carving.at({row, col}));
            run.push(carving.at({row, col}));
            co_yield Line::Begin;

            while (col + 1 < carving.size().cols && (row == 0 || carving.random().coin())) {
                ++col;
                run.push(carving.carve(carving.move(run.top(), Direction::East)));
                co_yield Line::Extend;
            }

            run.clear();
            if (row > 0) {
                const int door = first + static_cast<int>(carving.random().below(col - first + 1));
                carving.open({carving.at({row, door}), Direction::South});
            }
            co_yield Line::Close;
        }
    }
}

std::string explain(const Moment& moment)
{
    switch (moment.line<Line>()) {
    case Line::Begin:
        return fmt::format("Begin a new run at {}.", moment.here());
    case Line::Extend:
        return fmt::format("{}, so extend the run east to {}.",
                           moment.cell().row == 0 ? "The top row is one long run"
                                                  : "The coin says go on",
                           moment.here());
    case Line::Close:
        if (moment.cell().row == 0) {
            return "The top row has nothing above it, so its run just ends.";
        }
        return fmt::format("End the run of {}, and open north from {}, chosen at random.",
                           counted(moment.count(Op::PopBack), "cell"), moment.here());
    }
    return {};
}

} // namespace

Generator sidewinderGenerator()
{
    return {.name = "sidewinder",
            .run = sidewinder,
            .narration = {.title = "Sidewinder",
                          .description =
                              "Carves each row in runs and joins each run upward once, so the way "
                              "to the top never turns south.",
                          .structure = Structure::Walk,
                          .structureTitle = "Run",
                          .pseudocode = pseudocode(),
                          .legend = carvingLegend("in the run"),
                          .explain = explain}};
}

} // namespace clew
