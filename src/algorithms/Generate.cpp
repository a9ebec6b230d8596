#include "algorithms/Generate.h"

#include "algorithms/Catalogue.h"
#include "algorithms/Finishing.h"
#include "algorithms/engine/Carving.h"
#include "maze/Error.h"
#include "maze/Words.h"

#include <fmt/core.h>

namespace clew {
namespace {

const Generator& checkedGenerator(const Recipe& recipe)
{
    checkedSize(recipe.size.rows, recipe.size.cols);
    for (const double share : {recipe.braid, recipe.mud}) {
        if (share != std::clamp(share, 0.0, 1.0)) {
            throw Error("the shares of loops and of mud run from 0 to 1");
        }
    }
    const Generator& generator = generatorNamed(recipe.generator);
    if (!generator.followsShapes && !recipe.shape.isRectangle()) {
        std::vector<std::string> able;
        for (const Generator& other : generators()) {
            if (other.followsShapes) {
                able.push_back(other.name);
            }
        }
        throw Error(fmt::format("{} carves only rectangles; for a shape, choose {}", generator.name,
                                listed(able, "or")));
    }
    return generator;
}

class Generating : public Activity {
public:
    Generating(const Recipe& recipe, Recorder* recorder)
        : m_recipe(recipe), m_generator(checkedGenerator(recipe)), m_recorder(recorder),
          m_carving(recipe.shape.maskAt(recipe.size), m_generator.fill, recipe.seed, recorder),
          m_run(m_generator.run(m_carving))
    {
    }

    Status advance(Step steps) override
    {
        const Status status = m_run.advance(steps, m_recorder);
        if (status == Status::Running || m_maze) {
            return status;
        }
        m_maze = m_carving.takeMaze();
        m_run = finishMaze(*m_maze, m_recipe, m_recorder);
        return Status::Running;
    }

    double share() const override { return m_carving.share(); }

    Summary summary() const override
    {
        return {fmt::format("Carved {} from seed {}", counted(m_carving.mask().cells(), "cell"),
                            m_recipe.seed)};
    }

    Maze takeMaze() { return std::move(m_maze).value(); }

private:
    Recipe m_recipe;
    const Generator& m_generator;
    Recorder* m_recorder;
    Carving m_carving;
    std::optional<Maze> m_maze; ///< Once the generator itself is done.
    Run m_run;
};

} // namespace

void checkRecipe(const Recipe& recipe)
{
    checkedGenerator(recipe);
    recipe.shape.maskAt(recipe.size);
}

Maze generate(const Recipe& recipe, const Progress& progress)
{
    Generating generating(recipe, nullptr);
    finish(generating, progress);
    return generating.takeMaze();
}

RunPlan carvingPlan(const Recipe& recipe)
{
    const Generator& generator = checkedGenerator(recipe);
    return {.narration = withFinishing(generator.narration, recipe),
            .opening =
                [mask = recipe.shape.maskAt(recipe.size), fill = generator.fill] {
                    Maze blank(mask.size(), fill);
                    blank.cutTo(mask);
                    blank.placeLabEndpoints();
                    return Scene::ofCarving(std::move(blank));
                },
            .begin =
                [recipe](Recorder* recorder) {
                    return std::make_unique<Generating>(recipe, recorder);
                }};
}

} // namespace clew
