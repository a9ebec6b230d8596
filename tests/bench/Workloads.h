#pragma once

#include "maze/Maze.h"

#include <benchmark/benchmark.h>

#include <initializer_list>

namespace clew::bench {

/// What the solvers are timed on. Both are the backtracker's maze, from corner to corner.
enum class Terrain {
    Perfect, ///< As in the labs.
    Muddy,   ///< Half of the dead ends opened into loops, and three cells in ten mud.
};

inline constexpr std::array terrains = {Terrain::Perfect, Terrain::Muddy};

std::string nameOf(Terrain terrain);

/// Made once, outside the timing.
const Maze& mazeOf(Terrain terrain, int side);

/// Registers "name/side" for each side of a square maze. Every run is one iteration.
void add(const std::string& name, std::initializer_list<int> sides,
         const std::function<void(benchmark::State&, int side)>& run);

void addAlgorithms();
void addBoost();
void addPictures();
void addTextbook();

} // namespace clew::bench
