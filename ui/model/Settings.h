#pragma once

#include "ui/model/Choices.h"

#include <QByteArray>
#include <QStringList>

namespace clew::ui {

enum class Appearance { System, Light, Dark };

/// What the window remembers between runs. The seed is not among it: each day has a new maze.
struct Settings {
    Choices choices;
    double speedFactor = 0;
    Appearance appearance = Appearance::System;
    QStringList recentFiles;
    QByteArray geometry;
    QByteArray docks;

    /// Whatever is missing or damaged has its default.
    static Settings load();
    void save() const;
};

} // namespace clew::ui
