#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

namespace clew {

/// A double-ended queue in one block of memory. Unlike std::deque it allocates only to grow, and a
/// power-of-two capacity makes wrapping around a single AND.
template <typename Item>
class Ring {
public:
    bool empty() const { return m_head == m_tail; }
    std::size_t size() const { return m_tail - m_head; }

    Item& operator[](std::size_t place) { return m_items[(m_head + place) & m_mask]; }
    const Item& operator[](std::size_t place) const { return m_items[(m_head + place) & m_mask]; }
    const Item& front() const { return m_items[m_head & m_mask]; }
    const Item& back() const { return m_items[(m_tail - 1) & m_mask]; }

    void pushBack(Item item)
    {
        makeRoom();
        m_items[m_tail++ & m_mask] = item;
    }
    void pushFront(Item item)
    {
        makeRoom();
        m_items[--m_head & m_mask] = item;
    }
    Item popBack() { return m_items[--m_tail & m_mask]; }
    Item popFront() { return m_items[m_head++ & m_mask]; }

private:
    void makeRoom()
    {
        if (size() == m_mask + 1) [[unlikely]] {
            grow();
        }
    }

    [[gnu::noinline]] void grow()
    {
        std::vector<Item> larger(std::max<std::size_t>(8, 2 * size()));
        for (std::size_t place = 0; place < size(); ++place) {
            larger[place] = (*this)[place];
        }
        m_tail = size();
        m_head = 0;
        m_mask = larger.size() - 1;
        m_items = std::move(larger);
    }

    std::vector<Item> m_items;
    std::size_t m_mask = ~std::size_t{0}; ///< The capacity minus one.
    std::size_t m_head = 0;
    std::size_t m_tail = 0;
};

} // namespace clew
