#include "bench/Heap.h"

#include <malloc.h>

#include <algorithm>
#include <new>

namespace clew::bench {
namespace {

thread_local HeapWatch* watching = nullptr;

void noteBlock(void* block, int sign)
{
    if (watching != nullptr) {
        watching->change(sign * static_cast<std::int64_t>(malloc_usable_size(block)));
    }
}

} // namespace

HeapWatch::HeapWatch()
{
    watching = this;
}

HeapWatch::~HeapWatch()
{
    watching = nullptr;
}

void HeapWatch::change(std::int64_t bytes)
{
    m_bytes += bytes;
    m_peak = std::max(m_peak, m_bytes);
}

} // namespace clew::bench

void* operator new(std::size_t bytes)
{
    void* block = malloc(bytes);
    if (block == nullptr) {
        throw std::bad_alloc();
    }
    clew::bench::noteBlock(block, 1);
    return block;
}

void operator delete(void* block) noexcept
{
    clew::bench::noteBlock(block, -1);
    free(block);
}

void operator delete(void* block, std::size_t /*bytes*/) noexcept
{
    operator delete(block);
}
