#pragma once

#include <QLabel>
#include <QMessageBox>

namespace clew::ui {

// File names and students' output pass through labels, so none of these reads its text as markup.

/// Wraps its text, and never widens the window.
QLabel* plainLabel(const QString& text = {});

/// The same, in a colour that does not draw the eye.
class QuietLabel : public QLabel {
public:
    explicit QuietLabel(const QString& text = {});

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// Its lines never wrap, so its height stays the same. If they must, they shrink a little, and
/// are then cut short.
class LineLabel : public QLabel {
public:
    explicit LineLabel(Qt::Alignment alignment = Qt::AlignCenter);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};

/// Shows a message without waiting for it to be read.
void showProblem(QWidget* parent, const QString& message);
/// Waits for one of the answers, of which the first is the default.
int askUser(QWidget& parent, const QString& title, const QString& text,
            const QList<std::pair<QMessageBox::StandardButton, QString>>& answers);

} // namespace clew::ui
