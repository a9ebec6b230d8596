#pragma once

#include "algorithms/engine/MeshCarving.h"
#include "algorithms/engine/SquareCarving.h"

namespace clew {

/// A range of a carving's cells in which every cell after the first touches an earlier one. In a
/// rectangle that is reading order.
class HuntingOrder {
public:
    struct Iterator {
        const SquareCarving& carving;
        std::span<const Mask::Sweep> sweeps; ///< Those not yet begun.
        Index cell{};
        Direction heading{};
        int left = 0; ///< In this sweep.

        bool operator!=(std::default_sentinel_t /*end*/)
        {
            if (left == 0 && !sweeps.empty()) [[unlikely]] {
                cell = carving.at(sweeps[0].from);
                heading = sweeps[0].heading;
                left = sweeps[0].length;
                sweeps = sweeps.subspan(1);
            }
            return left > 0;
        }
        Index operator*() const { return cell; }
        void operator++()
        {
            cell = carving.move(cell, heading).to;
            --left;
        }
    };

    explicit HuntingOrder(const SquareCarving& carving)
        : m_carving(carving), m_sweeps(carving.mask().sweeps())
    {
    }

    Iterator begin() const { return {m_carving, m_sweeps}; }
    std::default_sentinel_t end() const { return {}; }

private:
    const SquareCarving& m_carving;
    std::vector<Mask::Sweep> m_sweeps;
};

inline HuntingOrder huntingOrderOf(const SquareCarving& carving)
{
    return HuntingOrder(carving);
}

inline std::vector<Index> huntingOrderOf(const MeshCarving& carving)
{
    return carving.cellsFromStart();
}

} // namespace clew
