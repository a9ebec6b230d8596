#pragma once

#include "ui/model/Choices.h"

#include <QByteArray>
#include <QStringList>

namespace clew::ui {

enum class Appearance { System, Light, Dark };

/// The settings that are saved between runs. The seed is not saved, so each start has a new maze.
struct Settings {
    Choices choices;
    double speedFactor = 0;
    Appearance appearance = Appearance::System;
    QStringList recentFiles;
    QByteArray geometry;
    QByteArray docks;

    /// A missing or damaged value gets its default.
    static Settings load();
    void save() const;
};

} // namespace clew::ui
