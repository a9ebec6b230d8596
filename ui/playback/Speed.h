#pragma once

#include "trace/Event.h"

#include <QString>

namespace clew::ui {

/// A search is to be followed, and a carving only to be seen on the way to it.
enum class Pace { Search, Carving };

/// How fast a run plays. By default it follows the size of the maze and of the run. A speed that
/// the user chose is kept as a multiple of the default, so that it still suits another size.
class Speed {
public:
    /// The slider's last position, which is as fast as the machine goes.
    static constexpr int fastest = 100;

    void follow(Size maze, Step runLength, Pace pace);
    /// Infinite at the fastest position.
    double stepsPerSecond() const;
    /// "60 steps/s"
    QString text() const;

    int position() const;
    void setPosition(int position);

    /// For remembering it. Zero is the default speed.
    double factor() const { return m_factor; }
    void setFactor(double factor) { m_factor = factor > 0 ? factor : 0; }

private:
    double m_forMaze = 1;
    double m_forRun = 1;
    double m_factor = 0;
};

} // namespace clew::ui
