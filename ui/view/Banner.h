#pragma once

#include <QWidget>

class QLabel;

namespace clew::ui {

/// A strip beside the sentence, where it cannot move the maze, for something worth reading that
/// needs no answer.
class Banner : public QWidget {
    Q_OBJECT

public:
    /// It floats over the right of a row of words, and over more of its parent if it must.
    Banner(QWidget& words, QWidget* parent);

    void announce(const QString& text);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void place();

    QWidget& m_words;
    QLabel* m_label;
};

} // namespace clew::ui
