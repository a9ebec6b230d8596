#pragma once

#include "formats/Question.h"
#include "ui/jobs/JobSlot.h"
#include "ui/reading/RememberedLegends.h"

#include <QDialog>

class QButtonGroup;
class QComboBox;
class QLabel;

namespace clew::ui {

class Preview;
class SymbolTable;

/// Lets the user choose how to read a file, beside a live preview of the maze.
class ReadingDialog : public QDialog {
    Q_OBJECT

public:
    /// `options` and `question` are those of the last attempt to read the file.
    ReadingDialog(QWidget* parent, MazeReader read, ReadOptions options,
                  const std::optional<Question>& question);

    /// The options that the user has chosen so far.
    ReadOptions options() const;
    void accept() override;

private:
    struct Trial {
        std::shared_ptr<const MazeFile> file; ///< Null if these options give no maze.
        std::vector<FoundSymbol> symbols;
        QString outcome;
    };

    QWidget* addControls();
    void tryAgain();
    void showTrial(Trial trial);

    MazeReader m_read;
    ReadOptions m_options;
    std::vector<Choice> m_choices;
    bool m_legendIsEdited = false;
    QButtonGroup* m_choiceButtons;
    SymbolTable* m_table;
    QComboBox* m_format;
    Preview* m_preview;
    QLabel* m_outcome;
    QPushButton* m_open = nullptr;
    JobSlot m_job;
};

} // namespace clew::ui
