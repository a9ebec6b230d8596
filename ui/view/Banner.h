#pragma once

#include <QWidget>

class QLabel;

namespace clew::ui {

/// A strip beside the sentence, where it cannot move the maze, for something worth reading that
/// needs no answer.
class Banner : public QWidget {
    Q_OBJECT

public:
    Banner();

    void announce(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* m_label;
};

} // namespace clew::ui
