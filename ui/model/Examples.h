#pragma once

#include "formats/Read.h"
#include "ui/model/Choices.h"

#include <QString>

namespace clew::ui {

/// A small maze that makes one point.
struct Example {
    std::string_view name; ///< Of its file in resources/examples.
    QString title;
    QString point;
    std::string_view solver;
    std::string_view rival; ///< Empty unless the point is made by a race.

    MazeFile read() const;
    SearchChoice search() const;
};

std::span<const Example> examples();

} // namespace clew::ui
