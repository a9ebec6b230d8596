#pragma once

#include "trace/Event.h"

#include <QString>

namespace clew::ui {

/// A search plays slowly enough to follow. A carving plays faster, so that the search can start.
enum class Pace { Search, Carving };

/// How fast a run plays. The default depends on the sizes of the maze and of the run. A speed that
/// the user chose is kept as a multiple of the default, so that it still suits another size.
class Speed {
public:
    /// The slider's last position, which is as fast as the machine goes.
    static constexpr int fastest = 100;

    void follow(Size maze, Step runLength, Pace pace);
    /// Infinite at the fastest position.
    double stepsPerSecond() const;
    /// Such as "60 steps/s".
    QString text() const;

    int position() const;
    void setPosition(int position);

    /// The multiple that is saved in the settings. Zero means the default speed.
    double factor() const { return m_factor; }
    void setFactor(double factor) { m_factor = factor > 0 ? factor : 0; }

private:
    double m_forMaze = 1;
    double m_forRun = 1;
    double m_factor = 0;
};

} // namespace clew::ui
