#pragma once

#include "formats/Readers.h"
#include "formats/json/JsonFields.h"

namespace clew {

bool looksLikeGraph(Source& source, const ReadOptions& options);
Reading readGraph(Source& source, const ReadOptions& options);

/// The maze of a document in the graph format, if it is in that format.
std::optional<Reading> readingOfGraph(const JsonValue& document, const Source& source);

} // namespace clew
