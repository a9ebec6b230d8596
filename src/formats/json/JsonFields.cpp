#include "formats/json/JsonParts.h"
#include "maze/Limits.h"

#include <algorithm>
#include <cmath>

namespace clew {

std::string plainKey(std::string_view key)
{
    std::string plain = lowered(std::string(key.substr(0, 32)));
    std::erase_if(plain,
                  [](char letter) { return letter == '_' || letter == '-' || letter == ' '; });
    return plain;
}

const JsonValue* fieldOf(const JsonValue& object, JsonKeys keys)
{
    if (!object.is_object()) {
        return nullptr;
    }
    const JsonValue* best = nullptr;
    const auto* bestKey = keys.end();
    for (auto field = object.begin(); field != object.end(); ++field) {
        if (const auto* key = std::find(keys.begin(), bestKey, plainKey(field.key()));
            key != bestKey) {
            best = &*field;
            bestKey = key;
        }
    }
    return best;
}

std::optional<int> wholeNumberOf(const JsonValue* value)
{
    if (value == nullptr || !value->is_number()) {
        return std::nullopt;
    }
    const auto number = value->get<double>();
    return std::abs(number) <= maxSide && number == std::floor(number)
               ? std::optional(static_cast<int>(number))
               : std::nullopt;
}

std::optional<Cell> cellNamedIn(const JsonValue& object, const std::string& prefix)
{
    const auto row = wholeNumberOf(fieldOf(object, {prefix + "row", prefix + "r", prefix + "y"}));
    const auto col = wholeNumberOf(
        fieldOf(object, {prefix + "col", prefix + "column", prefix + "c", prefix + "x"}));
    return row && col ? std::optional(Cell{*row, *col}) : std::nullopt;
}

bool isSet(const JsonValue* value)
{
    return value != nullptr && (*value == true || (value->is_number() && *value != 0));
}

Role roleFlaggedIn(const JsonValue& cell)
{
    const JsonKeys goals = {"goal", "isgoal", "end",    "isend",
                            "exit", "isexit", "finish", "isfinish"};
    return isSet(fieldOf(cell, {"start", "isstart", "entrance", "isentrance"})) ? Role::Start
           : isSet(fieldOf(cell, goals))                                        ? Role::Goal
                                                                                : Role::None;
}

} // namespace clew
