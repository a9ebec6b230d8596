#pragma once

#include "export/sheets/Slides.h"
#include "ui/export/Exporting.h"
#include "ui/export/OptionsDialog.h"

#include <QCoreApplication>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QSpinBox;

namespace clew::ui {

class SlidesDialog : public OptionsDialog {
    Q_DECLARE_TR_FUNCTIONS(SlidesDialog)

public:
    SlidesDialog(const ScreenState& shown, const Order& order, QWidget* parent);

    Slides slides() const;

private:
    void updateForRun();
    void refresh() override;

    Layout m_layout;
    Lesson m_lesson;
    std::vector<std::vector<RunPlan>> m_plans; ///< One or two for each item of m_run.
    QComboBox* m_run = add<QComboBox>(tr("&Run:"));
    QSpinBox* m_first = add<QSpinBox>(tr("&First step:"));
    QSpinBox* m_last = add<QSpinBox>(tr("&Last step:"));
    QLineEdit* m_title = add<QLineEdit>(tr("&Title:"));
    QCheckBox* m_blackAndWhite = add<QCheckBox>(tr("&Black and white"));
};

} // namespace clew::ui
