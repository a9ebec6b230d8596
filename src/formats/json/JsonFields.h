#pragma once

#include "maze/Cell.h"

#include <nlohmann/json.hpp>

namespace clew {

using JsonValue = nlohmann::json;
using JsonKeys = std::initializer_list<std::string_view>;

/// "startrow" for "start_row", "startRow" or "Start Row".
std::string plainKey(std::string_view key);

/// The value under the first of these plain keys that an object has, or null.
const JsonValue* fieldOf(const JsonValue& object, JsonKeys keys);

/// A whole number, even if it is written "3.0". One beyond any maze's size is none.
std::optional<int> wholeNumberOf(const JsonValue* value);

/// The cell that an object names with "row" and "col", or "x" and "y", each after `prefix`.
std::optional<Cell> cellNamedIn(const JsonValue& object, const std::string& prefix = "");

} // namespace clew
