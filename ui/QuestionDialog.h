#pragma once

#include "formats/Read.h"

#include <QString>

class QWidget;

namespace clew::ui {

/// Shows each way to read a file as a small picture, and passes on the one that is clicked.
/// `otherwise` labels the button that takes none. It does not wait for the answer.
void askHowToRead(QWidget* parent, const QString& cause, const std::vector<Choice>& choices,
                  const QString& otherwise, const std::function<void(const Choice&)>& chosen);

} // namespace clew::ui
