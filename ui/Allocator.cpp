// The program's operator new: the usual one, except that large blocks ask for large pages. Each row
// of a large maze otherwise lies in a page of its own, which costs a fault to touch and a miss in
// the processor's table of pages to come back to.

#include "platform/Platform.h"

#include <cstdlib>
#include <new>

void* operator new(std::size_t bytes)
{
    void* block = std::malloc(bytes > 0 ? bytes : 1);
    if (block == nullptr) {
        throw std::bad_alloc();
    }
    clew::platform::preferLargePages(block, bytes);
    return block;
}

void operator delete(void* block) noexcept
{
    std::free(block);
}

void operator delete(void* block, std::size_t /*bytes*/) noexcept
{
    std::free(block);
}
