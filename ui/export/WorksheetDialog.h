#pragma once

#include "export/Worksheet.h"
#include "ui/export/OptionsDialog.h"

#include <QCoreApplication>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QSpinBox;

namespace clew::ui {

/// Asks what the worksheets are to hold.
class WorksheetDialog : public OptionsDialog {
    Q_DECLARE_TR_FUNCTIONS(WorksheetDialog)

public:
    WorksheetDialog(Recipe recipe, QWidget* parent);

    Worksheet worksheet() const;

private:
    Exercise exercise() const;
    void suitExercise();
    void refresh() override;

    Recipe m_recipe;
    QComboBox* m_exercise;
    QLineEdit* m_title;
    QSpinBox* m_count;
    QComboBox* m_perPage;
    QComboBox* m_paper;
    QSpinBox* m_rows;
    QSpinBox* m_cols;
    QComboBox* m_generator;
    QLineEdit* m_seed;
    QCheckBox* m_blackAndWhite;
    Exercise m_sizedFor = Exercise::Mazes;
    Size m_otherSize = usualTracingSize; ///< Each kind of exercise keeps a size of its own.
};

} // namespace clew::ui
