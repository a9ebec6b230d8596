#pragma once

#include "maze/Ring.h"

#include <cstdint>

namespace clew {

using Key = std::uint32_t;

/// A Ring for each key. The keys in use at one time are close together, so they share a small
/// circular table, which doubles in size when two keys collide.
template <typename Item>
class Lanes {
public:
    struct Lane {
        Key key = 0;
        Ring<Item> items;
    };

    Ring<Item>& operator[](Key key)
    {
        Lane* lane = &m_lanes[key & m_mask];
        while (lane->key != key && !lane->items.empty()) [[unlikely]] {
            grow();
            lane = &m_lanes[key & m_mask];
        }
        lane->key = key;
        return lane->items;
    }

    /// The lanes that hold anything, lowest key first.
    std::vector<const Lane*> inOrder() const
    {
        std::vector<const Lane*> lanes;
        for (const Lane& lane : m_lanes) {
            if (!lane.items.empty()) {
                lanes.push_back(&lane);
            }
        }
        std::ranges::sort(lanes, {}, &Lane::key);
        return lanes;
    }

private:
    [[gnu::noinline]] void grow()
    {
        std::vector<Lane> larger(2 * m_lanes.size());
        m_mask = 2 * m_mask + 1;
        for (Lane& lane : m_lanes) {
            if (!lane.items.empty()) {
                larger[lane.key & m_mask] = std::move(lane);
            }
        }
        m_lanes = std::move(larger);
    }

    std::vector<Lane> m_lanes = std::vector<Lane>(1);
    std::size_t m_mask = 0;
};

} // namespace clew
