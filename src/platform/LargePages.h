#pragma once

#include <span>
#include <vector>

namespace clew::platform {

/// Advises the system to back a block that has not been touched with large pages, if it is big
/// enough. Each row of a large maze otherwise lies in a page of its own, which costs a fault to
/// touch and a miss in the processor's table of pages to come back to. Only Linux takes the advice.
void preferLargePages(void* block, std::size_t bytes);

template <typename Value>
std::vector<Value> largeArray(std::size_t count, Value value)
{
    std::vector<Value> values;
    values.reserve(count);
    preferLargePages(values.data(), count * sizeof(Value));
    values.assign(count, value);
    return values;
}

template <typename Value>
std::vector<Value> largeCopy(std::span<const Value> source)
{
    std::vector<Value> values;
    values.reserve(source.size());
    preferLargePages(values.data(), source.size_bytes());
    values.assign(source.begin(), source.end());
    return values;
}

} // namespace clew::platform
