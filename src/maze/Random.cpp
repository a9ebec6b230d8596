#include "maze/Random.h"

#include <random>

namespace clew {

Seed freshSeed()
{
    return std::random_device()() % 1'000'000'000U;
}

} // namespace clew
