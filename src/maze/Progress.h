#pragma once

#include <exception>
#include <functional>

namespace clew {

/// Thrown by a Progress to abandon the work that reports to it.
class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "cancelled"; }
};

/// Long work calls this often with the fraction that is done, from 0 to 1. It may throw Cancelled.
using Progress = std::function<void(double share)>;

inline void ignoreProgress(double /*share*/) {}

/// The part of `whole` from `from` to `to`, for one stage of a longer job.
inline Progress partOf(const Progress& whole, double from, double to)
{
    return [whole, from, to](double share) { whole(from + share * (to - from)); };
}

} // namespace clew
