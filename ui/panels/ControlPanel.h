#pragma once

#include "ui/model/Inspection.h"

#include <QScrollArea>

class QBoxLayout;
class QComboBox;
class QGridLayout;
class QLineEdit;
class QSlider;
class QSpinBox;

namespace clew::ui {

struct Actions;

/// The sliders, Generate and Solve, with the rarer options folded away.
class ControlPanel : public QScrollArea {
    Q_OBJECT

public:
    ControlPanel(Inspection& inspection, const Actions& actions);

    /// A new random seed, unless the user has just typed one.
    Seed takeSeed();

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {sizeHint().width(), 120}; }

private:
    /// A slider for the usual values, and a spin box for any.
    struct Dial {
        QSlider* slider = nullptr;
        QSpinBox* spin = nullptr;

        void show(int value) const;
    };

    void addMazeControls(QBoxLayout& column, const Actions& actions);
    void addSearchControls(QBoxLayout& column, const Actions& actions);
    Dial addDial(QGridLayout& grid, QSlider* slider, const char* name, const QString& label,
                 const QString& tip, const std::function<void(Recipe&, int)>& set);
    void changeRecipe(const std::function<void(Recipe&)>& change);
    void useTypedSeed();
    void chooseGrid();
    void chooseSearch();
    void refresh();

    Inspection& m_inspection;
    Workbench& m_bench;
    Dial m_rows;
    Dial m_cols;
    Dial m_braid;
    Dial m_mud;
    QComboBox* m_generator = nullptr;
    QComboBox* m_shape = nullptr;
    QComboBox* m_grid = nullptr;
    QLineEdit* m_seed = nullptr;
    bool m_seedTyped = false;
    QComboBox* m_solver = nullptr;
    QComboBox* m_rival = nullptr;
    QComboBox* m_order = nullptr;
    QComboBox* m_shading = nullptr;
};

} // namespace clew::ui
