#pragma once

#include "export/Picture.h"
#include "ui/export/Exporting.h"
#include "ui/export/OptionsDialog.h"

#include <QCoreApplication>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QLineEdit;
class QSpinBox;

namespace clew::ui {

Subject currentSubject(const ScreenState& shown);

class PictureDialog : public OptionsDialog {
    Q_DECLARE_TR_FUNCTIONS(PictureDialog)

public:
    PictureDialog(ScreenState shown, QWidget* parent);

    const PictureKind& kind() const;
    Subject subject() const;
    PictureOptions options() const;

private:
    enum class Showing { Bare, ThisStep, End, Carving };

    void listShowings();
    void updateForFormat();
    void refresh() override;

    ScreenState m_shown;
    QComboBox* m_format;
    QComboBox* m_showing;
    QDoubleSpinBox* m_cellSize;
    QSpinBox* m_wallWidth;
    QSpinBox* m_seconds;
    QLineEdit* m_title;
    QCheckBox* m_blackAndWhite;
    std::optional<double>
        m_suggestedSize; ///< If the user keeps this size, it changes with the format.
};

} // namespace clew::ui
