// Boost.Graph on its fastest graph type. Like Clew, each search stops at the goal and traces a
// route.

#include "bench/Workloads.h"

#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/dijkstra_shortest_paths.hpp>

#include <map>

namespace clew::bench {
namespace {

using Vertex = std::uint32_t;

struct Passage {
    std::uint32_t cost = 0; ///< astar_search adds up costs in this type.
};

using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Passage,
                                                 boost::no_property, Vertex, Vertex>;

Graph buildGraph(const Maze& maze)
{
    std::vector<std::pair<Vertex, Vertex>> edges;
    std::vector<Passage> passages;
    for (int row = 0; row < maze.rows(); ++row) {
        for (int col = 0; col < maze.cols(); ++col) {
            for (const Direction side : maze.passages({row, col})) {
                const Cell next = neighbour({row, col}, side);
                edges.emplace_back(row * maze.cols() + col, next.row * maze.cols() + next.col);
                passages.push_back({static_cast<std::uint32_t>(maze.cost(next))});
            }
        }
    }
    return {boost::edges_are_sorted, edges.begin(), edges.end(), passages.begin(),
            static_cast<Vertex>(maze.size().cells())};
}

const Graph& graphOf(const Maze& maze)
{
    static std::map<const Maze*, Graph> graphs;
    if (!graphs.contains(&maze)) {
        graphs.emplace(&maze, buildGraph(maze));
    }
    return graphs.at(&maze);
}

/// Boost.Graph's way to stop a search is to throw.
struct GoalReached {};

struct StopAtGoal {
    using event_filter = boost::on_examine_vertex;

    void operator()(Vertex vertex, const Graph& graph) const
    {
        if (vertex + 1 == num_vertices(graph)) {
            throw GoalReached();
        }
    }
};

auto byVertex(std::vector<std::uint32_t>& values, const Graph& graph)
{
    return boost::make_iterator_property_map(values.data(), get(boost::vertex_index, graph));
}

using BoostSearch = void (*)(const Graph&, Vertex side, Vertex* parents);

void boostBreadthFirst(const Graph& graph, Vertex /*side*/, Vertex* parents)
{
    boost::breadth_first_search(
        graph, 0,
        boost::visitor(boost::make_bfs_visitor(
            std::pair(boost::record_predecessors(parents, boost::on_tree_edge()), StopAtGoal()))));
}

void boostDijkstra(const Graph& graph, Vertex /*side*/, Vertex* parents)
{
    std::vector<std::uint32_t> costs(num_vertices(graph));
    boost::dijkstra_shortest_paths(graph, 0,
                                   boost::predecessor_map(parents)
                                       .distance_map(byVertex(costs, graph))
                                       .weight_map(get(&Passage::cost, graph))
                                       .visitor(boost::make_dijkstra_visitor(StopAtGoal())));
}

void boostAStar(const Graph& graph, Vertex side, Vertex* parents)
{
    std::vector<std::uint32_t> costs(num_vertices(graph));
    std::vector<std::uint32_t> ranks(num_vertices(graph));
    boost::astar_search(
        graph, 0, [side](Vertex vertex) { return 2 * (side - 1) - vertex / side - vertex % side; },
        boost::predecessor_map(parents)
            .distance_map(byVertex(costs, graph))
            .rank_map(byVertex(ranks, graph))
            .weight_map(get(&Passage::cost, graph))
            .visitor(boost::make_astar_visitor(StopAtGoal())));
}

void timeBoost(benchmark::State& state, BoostSearch search, const Maze& maze)
{
    const Graph& graph = graphOf(maze);
    std::vector<Vertex> route;
    while (state.KeepRunning()) {
        std::vector<Vertex> parents(num_vertices(graph));
        try {
            search(graph, maze.cols(), parents.data());
        } catch (const GoalReached&) {
            for (Vertex vertex = num_vertices(graph) - 1; vertex != 0; vertex = parents[vertex]) {
                route.push_back(vertex);
            }
        }
    }
    int cost = 0;
    for (const int vertex : route) {
        cost += maze.cost({vertex / maze.cols(), vertex % maze.cols()});
    }
    state.counters["moves"] = static_cast<double>(route.size());
    state.counters["cost"] = cost;
}

} // namespace

void addBoost()
{
    const std::map<std::string, BoostSearch> searches = {
        {"bfs", boostBreadthFirst}, {"dijkstra", boostDijkstra}, {"astar", boostAStar}};
    for (const auto& named : searches) {
        for (const Terrain terrain : terrains) {
            add("boost/" + named.first + '/' + nameOf(terrain), {1000, 4000},
                [search = named.second, terrain](benchmark::State& state, int side) {
                    timeBoost(state, search, mazeOf(terrain, side));
                });
        }
    }
}

} // namespace clew::bench
