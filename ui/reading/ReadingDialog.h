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

/// Lets the user say how a file is to be read, beside a live picture of the maze that this gives.
class ReadingDialog : public QDialog {
    Q_OBJECT

public:
    /// `options` are those that it was last read with, and `question` is what that asked, if
    /// anything.
    ReadingDialog(QWidget* parent, MazeReader read, ReadOptions options,
                  const std::optional<Question>& question);

    /// What the user has said so far.
    ReadOptions options() const;
    void accept() override;

private:
    struct Trial {
        std::shared_ptr<const MazeFile> file; ///< Null if it cannot be read so.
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
