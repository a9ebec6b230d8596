#pragma once

#include "maze/Words.h"
#include "trace/Narration.h"

#include <fmt/core.h>

namespace clew {

// Sentences and legends that several algorithms share.

/// "east from (4, 7) to (4, 8)"
std::string wayOf(const Moment::Crossing& crossing);

/// "to the east", or "inward"
std::string toward(std::string_view way);

/// "north wall": the one that the step opens, as seen from the cell that it is about.
std::string wallOf(const Moment& moment);

/// For a step that takes a cell out of a queue: "take it", and whether that ends the search.
std::string takeIt(const Moment& moment);

/// For a step that puts a cell on the route while following the links back.
std::string explainTraceBack(const Moment& moment);

/// "The queue is empty and the exit was never reached, so there is no route."
std::string explainNoRoute(std::string_view structure);

std::vector<LegendEntry> queueLegend();

/// For a generator. `held` names the cells that are marked Carving, if there are any.
std::vector<LegendEntry> carvingLegend(std::string held = {});

} // namespace clew
