#pragma once

#include "export/sheets/Worksheet.h"
#include "ui/export/Exporting.h"
#include "ui/export/OptionsDialog.h"

#include <QCoreApplication>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QSpinBox;

namespace clew::ui {

class WorksheetDialog : public OptionsDialog {
    Q_DECLARE_TR_FUNCTIONS(WorksheetDialog)

public:
    /// The default is the maze on screen if it has no recipe, and otherwise new mazes.
    WorksheetDialog(const ScreenState& shown, Recipe recipe, const Order& order, QWidget* parent);

    /// Leaves `answersPath` empty. Throws Error for a bad paper size.
    Worksheet worksheet() const;
    bool separatesAnswers() const;

private:
    void fillExerciseTab(const ScreenState& shown);
    void fillMazesTab();
    void fillBookTab();
    Exercise exercise() const;
    bool usesShownMaze() const;
    Recipe recipe() const;
    void updateForExercise();
    void enableFields();
    QString outcomeOf(const Worksheet& sheet) const;
    void refresh() override;

    std::shared_ptr<const Maze> m_shownMaze;
    Recipe m_recipe;
    Order m_order;
    std::vector<Shape> m_shapes; ///< One for each item of m_shape but the last, which mixes them.
    Exercise m_sizedFor = Exercise::Mazes;
    /// The size for the exercise that is not selected. At first it is a good size for tracing.
    Size m_otherSize{5, 5};

    QComboBox* m_exercise = add<QComboBox>(tr("&Exercise:"));
    QComboBox* m_source = add<QComboBox>(tr("&Use:"));
    QSpinBox* m_count = add<QSpinBox>(tr("&Mazes:"));
    QComboBox* m_perPage = add<QComboBox>(tr("Per p&age:"));
    QLineEdit* m_title = add<QLineEdit>(tr("&Title:"));
    QComboBox* m_paper = add<QComboBox>(tr("&Paper:"));
    QLineEdit* m_paperSize = add<QLineEdit>(tr("W&idth × height:"));
    QComboBox* m_answers = add<QComboBox>(tr("A&nswers:"));
    QCheckBox* m_exam = add<QCheckBox>(tr("E&xam, with no seed or recipe"));
    QCheckBox* m_blackAndWhite = add<QCheckBox>(tr("&Black and white"));

    QSpinBox* m_rows = add<QSpinBox>(tr("&Rows:"), 1);
    QSpinBox* m_cols = add<QSpinBox>(tr("C&olumns:"), 1);
    QComboBox* m_grid = add<QComboBox>(tr("Gr&id:"), 1);
    QComboBox* m_generator = add<QComboBox>(tr("&Generator:"), 1);
    QComboBox* m_shape = add<QComboBox>(tr("S&hape:"), 1);
    QSpinBox* m_loops = add<QSpinBox>(tr("&Loops:"), 1);
    QSpinBox* m_mud = add<QSpinBox>(tr("&Mud:"), 1);
    QComboBox* m_ends = add<QComboBox>(tr("&Ends:"), 1);
    QSpinBox* m_deadEnds = add<QSpinBox>(tr("&Dead ends:"), 1);
    QLineEdit* m_seed = add<QLineEdit>(tr("&First seed:"), 1);

    QCheckBox* m_grows = add<QCheckBox>(tr("&Grow, from easy to hard"), 2);
    QSpinBox* m_lastRows = add<QSpinBox>(tr("Last &rows:"), 2);
    QSpinBox* m_lastCols = add<QSpinBox>(tr("Last c&olumns:"), 2);
    QSpinBox* m_answersPerPage = add<QSpinBox>(tr("&Answers per page:"), 2);
    QSpinBox* m_wallWidth = add<QSpinBox>(tr("&Wall width:"), 2);
    QCheckBox* m_nameLine = add<QCheckBox>(tr("A line for a &name"), 2);
    QCheckBox* m_seeds = add<QCheckBox>(tr("S&eeds and the recipe"), 2);
    QCheckBox* m_titlePage = add<QCheckBox>(tr("A &title page"), 2);
    QLineEdit* m_author = add<QLineEdit>(tr("Aut&hor:"), 2);
    QSpinBox* m_gutter = add<QSpinBox>(tr("G&utter:"), 2);
};

} // namespace clew::ui
