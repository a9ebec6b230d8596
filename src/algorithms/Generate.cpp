#include "algorithms/Generate.h"

#include "algorithms/Catalogue.h"
#include "algorithms/Finishing.h"
#include "algorithms/engine/MeshCarving.h"
#include "algorithms/engine/SquareCarving.h"
#include "maze/Error.h"
#include "maze/Words.h"

#include <fmt/core.h>

namespace clew {
namespace {

const Generator& checkedGenerator(const Recipe& recipe)
{
    const Layout layout = recipe.layout();
    for (const double share : {recipe.braid, recipe.mud}) {
        if (share != std::clamp(share, 0.0, 1.0)) {
            throw Error("the fractions of loops and of mud must be from 0 to 1");
        }
    }
    const Generator& generator = generatorNamed(recipe.generator);
    if (!generator.carvesAnyGraph() && (!recipe.shape.isRectangle() || !layout.isSquare())) {
        const auto able = namesOf(generators(), &Generator::carvesAnyGraph);
        const std::string limit =
            layout.isSquare() ? "rectangles; for a shape"
                              : fmt::format("square grids; for a {} maze", layout.kind().adjective);
        throw Error(
            fmt::format("{} carves only {}, choose {}", generator.name, limit, listed(able, "or")));
    }
    return generator;
}

Maze uncarvedMaze(const Layout& layout, const Mask& mask, Fill fill)
{
    Maze blank = Maze::blank(layout, fill);
    blank.cutTo(mask);
    blank.placeLabEndpoints();
    return blank;
}

class Generating : public Activity {
public:
    Generating(const Recipe& recipe, Recorder* recorder)
        : m_recipe(recipe), m_generator(checkedGenerator(recipe)), m_recorder(recorder),
          m_run(begin(recipe.layout(), recipe.mask()))
    {
    }

    Status advance(Step steps) override
    {
        const Status status = m_run.advance(steps, m_recorder);
        if (status == Status::Running || m_maze) {
            return status;
        }
        m_maze = m_square ? m_square->takeMaze() : m_mesh->takeMaze();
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
    Run begin(const Layout& layout, const Mask& mask)
    {
        const Fill fill = m_generator.fill;
        if (layout.isSquare()) {
            return m_generator.run(m_square.emplace(mask, fill, m_recipe.seed, m_recorder));
        }
        return m_generator.runOnMesh(
            m_mesh.emplace(uncarvedMaze(layout, mask, fill), mask, m_recipe.seed, m_recorder));
    }

    Recipe m_recipe;
    const Generator& m_generator;
    Recorder* m_recorder;
    std::optional<SquareCarving> m_square; ///< One of these two is used.
    std::optional<MeshCarving> m_mesh;
    std::optional<Maze> m_maze; ///< Once the generator itself is done.
    Run m_run;
    const Carving& m_carving = m_square ? static_cast<Carving&>(*m_square) : *m_mesh;
};

} // namespace

void checkRecipe(const Recipe& recipe)
{
    checkedGenerator(recipe);
    recipe.mask();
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
                [layout = recipe.layout(), mask = recipe.mask(), fill = generator.fill] {
                    return Scene::ofCarving(uncarvedMaze(layout, mask, fill));
                },
            .begin =
                [recipe](Recorder* recorder) {
                    return std::make_unique<Generating>(recipe, recorder);
                }};
}

} // namespace clew
