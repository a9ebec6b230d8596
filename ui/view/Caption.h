#pragma once

#include <QWidget>

class QLabel;

namespace clew::ui {

/// A lesson's title and caption, above the maze.
class Caption : public QWidget {
    Q_OBJECT

public:
    Caption();

    /// The caption is hidden if all three texts are empty.
    void setTexts(const QString& title, const QString& caption, const QString& place);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* m_title;
    QLabel* m_text;
    QLabel* m_place;
};

} // namespace clew::ui
