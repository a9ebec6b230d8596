#pragma once

#include <cstdint>
#include <span>
#include <utility>

namespace clew {

using Seed = std::uint64_t;

/// A seed from the system's entropy, short enough to read out in a lecture.
Seed freshSeed();

/// Wang Yi's wyrand generator: one multiplication a draw. The draws are defined here, because the
/// standard library's distributions differ between platforms and a seed's maze must not.
class Random {
public:
    explicit Random(Seed seed) : m_state(seed) {}

    std::uint64_t next()
    {
        m_state += 0xa0761d6478bd642fULL;
        const Product product = multiply(m_state, m_state ^ 0xe7037ed1a0b428dbULL);
        return product.high ^ product.low;
    }

    /// A number from 0 to bound - 1. Scaling a 64-bit draw leaves a bias below 2^-32.
    std::uint32_t below(std::uint32_t bound)
    {
        return static_cast<std::uint32_t>(multiply(next(), bound).high);
    }

    bool coin() { return next() >> 63U != 0; }

    /// Fisher and Yates's shuffle.
    template <typename Item>
    void shuffle(std::span<Item> items)
    {
        for (auto left = static_cast<std::uint32_t>(items.size()); left > 1; --left) {
            std::swap(items[left - 1], items[below(left)]);
        }
    }

private:
    struct Product {
        std::uint64_t high;
        std::uint64_t low;
    };

    static Product multiply(std::uint64_t a, std::uint64_t b)
    {
#ifdef __SIZEOF_INT128__
        const __uint128_t product = static_cast<__uint128_t>(a) * b;
        return {static_cast<std::uint64_t>(product >> 64U), static_cast<std::uint64_t>(product)};
#else
        constexpr std::uint64_t half = 0xFFFFFFFF;
        const std::uint64_t first = (a >> 32U) * (b & half) + ((a & half) * (b & half) >> 32U);
        const std::uint64_t second = (a & half) * (b >> 32U) + (first & half);
        return {(a >> 32U) * (b >> 32U) + (first >> 32U) + (second >> 32U), a * b};
#endif
    }

    std::uint64_t m_state;
};

} // namespace clew
