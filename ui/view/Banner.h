#pragma once

#include <QWidget>

class QLabel;

namespace clew::ui {

/// A notice that needs no answer. It appears beside the sentence, where it cannot move the maze.
class Banner : public QWidget {
    Q_OBJECT

public:
    /// It covers the right half of `words`, and more of its parent if the text needs that.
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
