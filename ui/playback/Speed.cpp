#include "ui/playback/Speed.h"

#include "ui/Strings.h"

#include <algorithm>
#include <cmath>

namespace clew::ui {
namespace {

// The slider spans seven powers of ten. The exponent `bend` gives slow speeds more of its length.
constexpr double decades = 7;
constexpr double bend = 1.5;
constexpr double lastFinitePosition = Speed::fastest - 1;

double rateAt(double position)
{
    return std::pow(10, decades * std::pow(position / lastFinitePosition, bend));
}

} // namespace

void Speed::follow(Size maze, Step runLength, Pace pace)
{
    constexpr double slowestDefault = 5;
    constexpr double secondsPerMaze = 8;  // For a run with a step for each cell.
    constexpr double longestSeconds = 30; // Random walks take many steps for each cell.
    constexpr double carvingSeconds = 6;
    m_forMaze = std::max(slowestDefault, static_cast<double>(maze.cells()) / secondsPerMaze);
    const auto steps = static_cast<double>(runLength);
    m_forRun = pace == Pace::Carving ? std::max(slowestDefault, steps / carvingSeconds)
                                     : std::max(m_forMaze, steps / longestSeconds);
}

double Speed::stepsPerSecond() const
{
    return m_factor > 0 ? std::max(1.0, m_factor * m_forMaze) : m_forRun;
}

QString Speed::text() const
{
    const double rate = stepsPerSecond();
    if (std::isinf(rate)) {
        return QStringLiteral("fastest");
    }
    if (rate >= 1e4) {
        return rate >= 1e6 ? QStringLiteral("%1M steps/s").arg(std::llround(rate / 1e6))
                           : QStringLiteral("%1k steps/s").arg(std::llround(rate / 1e3));
    }
    return qstr(counted(std::llround(rate), "step")) + "/s";
}

int Speed::position() const
{
    if (std::isinf(stepsPerSecond())) {
        return fastest;
    }
    const double share = std::pow(std::log10(stepsPerSecond()) / decades, 1 / bend);
    return static_cast<int>(std::lround(std::min(share, 1.0) * lastFinitePosition));
}

void Speed::setPosition(int position)
{
    m_factor = position >= fastest ? std::numeric_limits<double>::infinity()
                                   : rateAt(std::max(position, 0)) / m_forMaze;
}

} // namespace clew::ui
