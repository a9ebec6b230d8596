#include "bench/Workloads.h"

#include "algorithms/Generate.h"

#include <map>

namespace clew::bench {

std::string nameOf(Terrain terrain)
{
    return terrain == Terrain::Perfect ? "perfect" : "muddy";
}

const Maze& mazeOf(Terrain terrain, int side)
{
    static std::map<std::pair<Terrain, int>, std::optional<Maze>> mazes;
    std::optional<Maze>& maze = mazes[{terrain, side}];
    if (!maze) {
        const bool muddy = terrain == Terrain::Muddy;
        maze = generate(
            {.size = {side, side}, .seed = 1, .braid = muddy ? 0.5 : 0, .mud = muddy ? 0.3 : 0});
    }
    return *maze;
}

void add(const std::string& name, std::initializer_list<int> sides,
         const std::function<void(benchmark::State&, int)>& run)
{
    for (const int side : sides) {
        benchmark::RegisterBenchmark((name + '/' + std::to_string(side)).c_str(), run, side)
            ->Iterations(1)
            ->Unit(benchmark::kMillisecond);
    }
}

} // namespace clew::bench

int main(int argc, char** argv)
{
    clew::bench::addTextbook();
    clew::bench::addBoost();
    clew::bench::addAlgorithms();
    clew::bench::addPictures();
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) {
        return 2;
    }
    benchmark::RunSpecifiedBenchmarks();
}
