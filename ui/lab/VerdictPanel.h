#pragma once

#include <QWidget>

class QLabel;
class QPushButton;
class QTextEdit;

namespace clew::ui {

class LineDebugger;
class LabSession;

/// The verdict on the run on screen. The cause comes first, as soon as it is known.
class VerdictPanel : public QWidget {
    Q_OBJECT

public:
    VerdictPanel(LabSession& session, LineDebugger& debugger);

    /// A longer text scrolls, so that the code keeps most of the room.
    void setMostHeight(int height);

signals:
    /// The user asked to see the line that is to blame.
    void lineWanted();

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void refresh();
    void showButtons();
    QString heading() const;
    void writeFailure();
    /// Adds a paragraph of plain text. Words between backticks are shown as code.
    void say(const QString& text, bool isQuiet = false);
    void quote(const QString& code);
    void fitText();
    /// The index of the first part that fails, or -1. Used when the part on screen has no failure.
    int otherFailedPart() const;

    LabSession& m_session;
    QLabel* m_heading;
    QTextEdit* m_text;
    QLabel* m_status;
    QPushButton* m_cancel;
    QPushButton* m_search;
    QPushButton* m_line;
    QPushButton* m_fix;
    QPushButton* m_next;
    int m_mostHeight = 0;
    std::string m_askedFix; ///< The corrected line that the user has asked to see.
};

} // namespace clew::ui
