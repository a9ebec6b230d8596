#include "algorithms/Request.h"

#include "algorithms/Generate.h"
#include "formats/Endpoints.h"
#include "maze/Error.h"

#include <fmt/core.h>

namespace clew {

Recipe MazeRequest::recipeOver(Recipe base) const
{
    base.shape = shape.value_or(base.shape);
    if (const auto own = shape ? shape->ownSize() : std::nullopt) {
        if (Size{rows.value_or(own->rows), cols.value_or(own->cols)} != *own) {
            throw Error(fmt::format(
                "a mask in text gives the size, which is {}; leave out --rows and --cols",
                toString(*own)));
        }
        base.size = *own;
    }
    if (grid && shape && !shape->isRectangle()) { // So that a circle is round without --cols.
        base.size = base.movedTo(gridNamed(*grid)).size;
    }
    base.size = checkedSize(rows.value_or(base.size.rows), cols.value_or(base.size.cols));
    base.grid = grid.value_or(base.grid);
    base.generator = generator.value_or(base.generator);
    base.seed = seed.value_or(base.seed);
    base.braid = braid.value_or(base.braid);
    base.mud = mud.value_or(base.mud);
    if (reading.start) {
        requireInside(base.layout(), *reading.start, "start");
    }
    for (const Cell goal : reading.goals) {
        requireInside(base.layout(), goal, "goal");
    }
    checkRecipe(base);
    return base;
}

MazeFile generatedFile(const Recipe& recipe, const ReadOptions& wanted, const Progress& progress)
{
    MazeFile file{.maze = generate(recipe, progress), .recipe = recipe};
    file.startRule = file.goalRule = file.maze.layout().kind().ends != nullptr ? EndpointRule::Grid
                                     : file.maze.isShaped()                    ? EndpointRule::Shape
                                                            : EndpointRule::Corners;
    ReadOptions flags = wanted;
    flags.progress = progress;
    applyEndpointFlags(file, flags);
    return file;
}

RunPlan carvingPlanOf(const Recipe& recipe, const std::shared_ptr<const Maze>& maze)
{
    RunPlan plan = carvingPlan(recipe);
    plan.opening = [opening = plan.opening, maze] {
        Maze blank = opening().maze();
        blank.copyEndsOf(*maze);
        return Scene::ofCarving(std::move(blank));
    };
    return plan;
}

} // namespace clew
