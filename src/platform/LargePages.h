#pragma once

#include <span>
#include <vector>

namespace clew::platform {

/// Asks the system to use large pages for a new block of memory, if it is big enough. Otherwise
/// each row of a large maze lies in its own page, which costs a page fault at first and TLB misses
/// later. It has an effect only on Linux.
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
