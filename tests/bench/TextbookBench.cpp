// The baseline: both lab algorithms as a data-structures course writes them.

#include "bench/Workloads.h"

#include <queue>
#include <random>
#include <stack>

namespace clew::bench {
namespace {

struct Room {
    bool eastWall = true;
    bool southWall = true;
    bool visited = false;
};

using Rooms = std::vector<std::vector<Room>>;

std::vector<Cell> unvisitedNeighbours(const Rooms& rooms, Cell cell)
{
    const Size size{static_cast<int>(rooms.size()), static_cast<int>(rooms[0].size())};
    std::vector<Cell> neighbours;
    for (const Direction side : compass) {
        const Cell next = neighbour(cell, side);
        if (size.contains(next) && !rooms[next.row][next.col].visited) {
            neighbours.push_back(next);
        }
    }
    return neighbours;
}

Rooms carveRooms(int side, unsigned seed)
{
    Rooms rooms(side, std::vector<Room>(side));
    std::mt19937 random(seed);
    std::stack<Cell> stack;
    rooms[0][0].visited = true;
    stack.push({0, 0});
    while (!stack.empty()) {
        const Cell cell = stack.top();
        const std::vector<Cell> neighbours = unvisitedNeighbours(rooms, cell);
        if (neighbours.empty()) {
            stack.pop();
            continue;
        }
        const Cell next = neighbours[random() % neighbours.size()];
        Room& first = rooms[std::min(cell.row, next.row)][std::min(cell.col, next.col)];
        (cell.row == next.row ? first.eastWall : first.southWall) = false;
        rooms[next.row][next.col].visited = true;
        stack.push(next);
    }
    for (auto& row : rooms) {
        for (Room& room : row) {
            room.visited = false;
        }
    }
    return rooms;
}

std::vector<Cell> openNeighbours(const Rooms& rooms, Cell cell)
{
    const auto [row, col] = cell;
    std::vector<Cell> neighbours;
    if (row > 0 && !rooms[row - 1][col].southWall) {
        neighbours.push_back({row - 1, col});
    }
    if (!rooms[row][col].southWall) {
        neighbours.push_back({row + 1, col});
    }
    if (!rooms[row][col].eastWall) {
        neighbours.push_back({row, col + 1});
    }
    if (col > 0 && !rooms[row][col - 1].eastWall) {
        neighbours.push_back({row, col - 1});
    }
    return neighbours;
}

/// Returns the number of cells dequeued. Like the lab, and unlike Clew, it traces no route.
int searchRooms(Rooms& rooms)
{
    const int last = static_cast<int>(rooms.size()) - 1;
    std::queue<Cell> queue;
    rooms[0][0].visited = true;
    queue.push({0, 0});
    int dequeued = 1;
    for (; queue.front() != Cell{last, last}; ++dequeued) {
        const Cell cell = queue.front();
        queue.pop();
        for (const Cell next : openNeighbours(rooms, cell)) {
            if (!rooms[next.row][next.col].visited) {
                rooms[next.row][next.col].visited = true;
                queue.push(next);
            }
        }
    }
    return dequeued;
}

Rooms roomsOf(const Maze& maze)
{
    Rooms rooms(maze.rows());
    for (int row = 0; row < maze.rows(); ++row) {
        for (int col = 0; col < maze.cols(); ++col) {
            const Sides open = maze.passages({row, col});
            rooms[row].push_back({!open.has(Direction::East), !open.has(Direction::South)});
        }
    }
    return rooms;
}

} // namespace

void addTextbook()
{
    add("textbook/backtracker", {1000, 4000}, [](benchmark::State& state, int side) {
        while (state.KeepRunning()) {
            benchmark::DoNotOptimize(carveRooms(side, 1));
        }
    });
    add("textbook/bfs/perfect", {1000, 4000}, [](benchmark::State& state, int side) {
        Rooms rooms = roomsOf(mazeOf(Terrain::Perfect, side));
        while (state.KeepRunning()) {
            state.counters["visited"] = searchRooms(rooms);
        }
    });
    for (unsigned seed = 1; seed <= 5; ++seed) {
        add("textbook/both/seed" + std::to_string(seed), {4000},
            [seed](benchmark::State& state, int side) {
                while (state.KeepRunning()) {
                    Rooms rooms = carveRooms(side, seed);
                    state.counters["visited"] = searchRooms(rooms);
                }
            });
    }
}

} // namespace clew::bench
