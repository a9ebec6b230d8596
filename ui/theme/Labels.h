#pragma once

#include <QLabel>
#include <QMessageBox>

namespace clew::ui {

// These labels show file names and students' output, so they never treat their text as HTML.

/// Wraps its text, and never widens the window.
QLabel* plainLabel(const QString& text = {});

/// A plainLabel() in a faint colour.
class QuietLabel : public QLabel {
public:
    explicit QuietLabel(const QString& text = {});

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// A label that never wraps. A long line is first shrunk a little, and then cut short.
class LineLabel : public QLabel {
public:
    explicit LineLabel(Qt::Alignment alignment = Qt::AlignCenter);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};

/// A LineLabel in bold, aligned to the left.
QLabel* headingLabel(const QString& text = {});

/// A tool tip that wraps, and shows `text` exactly. Empty if `text` is empty.
QString plainToolTip(const QString& text);

/// Shows a message without waiting for it to be read.
void showProblem(QWidget* parent, const QString& message);
/// Asks a question, and returns the chosen button. The first answer is the default.
int askUser(QWidget& parent, const QString& title, const QString& text,
            const QList<std::pair<QMessageBox::StandardButton, QString>>& answers);

} // namespace clew::ui
