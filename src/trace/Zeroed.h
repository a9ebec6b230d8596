#pragma once

#include <cstdlib>
#include <new>

namespace clew {

/// An allocator for a vector that is sized once and begins as all zeros. It leaves the zeroing to
/// the system, which gives a page no memory until it is written to.
template <typename Value>
struct Zeroed {
    using value_type = Value;

    Zeroed() = default;
    template <typename Other>
    Zeroed(const Zeroed<Other>& /*other*/)
    {
    }

    Value* allocate(std::size_t count)
    {
        void* memory = std::calloc(count, sizeof(Value));
        return memory != nullptr ? static_cast<Value*>(memory) : throw std::bad_alloc();
    }
    void deallocate(Value* values, std::size_t /*count*/) { std::free(values); }
    void construct(Value* /*value*/) {}

    bool operator==(const Zeroed&) const = default;
};

} // namespace clew
