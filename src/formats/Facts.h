#pragma once

#include "formats/Read.h"
#include "maze/Statistics.h"

namespace clew {

/// A line of `clew info`. The window shows the same ones.
struct Fact {
    std::string name;
    std::string value;
};

/// The window leaves out the rule that placed an endpoint, because the user can move it there.
enum class EndpointDetail { WithRule, PlaceOnly };

/// Where the maze came from, its size and its endpoints.
std::vector<Fact> factsOf(const MazeFile& file, EndpointDetail detail = EndpointDetail::WithRule);
std::vector<Fact> factsOf(const Statistics& statistics);

} // namespace clew
