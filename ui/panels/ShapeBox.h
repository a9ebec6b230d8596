#pragma once

#include "ui/model/Workbench.h"

#include <QComboBox>

namespace clew::ui {

/// Chooses the recipe's shape: one that has a name, or the user's own from a file.
class ShapeBox : public QComboBox {
    Q_OBJECT

public:
    explicit ShapeBox(Workbench& bench);

    /// Takes the shape from a picture or a text mask.
    void open(const QString& path);

private:
    void choose(int index);
    void use(const Shape& shape);
    void refresh();

    Workbench& m_bench;
    std::vector<Shape> m_shapes; ///< One for each entry but the last, which asks for a file.
    JobSlot m_job;
};

} // namespace clew::ui
