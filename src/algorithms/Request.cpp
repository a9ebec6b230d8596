#include "algorithms/Request.h"

#include "algorithms/Generate.h"

namespace clew {

Recipe MazeRequest::recipeOver(Recipe base) const
{
    base.size = checkedSize(rows.value_or(base.size.rows), cols.value_or(base.size.cols));
    base.generator = generator.value_or(base.generator);
    base.seed = seed.value_or(base.seed);
    base.braid = braid.value_or(base.braid);
    base.mud = mud.value_or(base.mud);
    if (reading.start) {
        requireInside(base.size, *reading.start, "start");
    }
    for (const Cell goal : reading.goals) {
        requireInside(base.size, goal, "goal");
    }
    return base;
}

MazeFile generatedFile(const Recipe& recipe, const ReadOptions& wanted, const Progress& progress)
{
    MazeFile file{.maze = generate(recipe, progress),
                  .startRule = wanted.start ? EndpointRule::Flags : EndpointRule::Corners,
                  .goalRule = wanted.goals.empty() ? EndpointRule::Corners : EndpointRule::Flags,
                  .recipe = recipe};
    file.maze.moveEndpoints(wanted.start, wanted.goals);
    return file;
}

} // namespace clew
