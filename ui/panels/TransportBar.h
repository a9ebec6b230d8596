#pragma once

#include "ui/model/Inspection.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QSlider;

namespace clew::ui {

struct Actions;

/// The bar under the maze: the play buttons, timeline, speed, the step's sentence and any notice.
class TransportBar : public QWidget {
    Q_OBJECT

public:
    TransportBar(Inspection& inspection, const Actions& actions);

    /// A presentation has no controls, and in a race it has both solvers' sentences.
    void setPresenting(bool presenting);
    /// With nothing to play, as after a compile error, the bar shows only notices.
    void setPlayable(bool playable);
    /// Adds the widgets that showModeWidgets() puts in place of the controls and the sentence.
    void addModeWidgets(QWidget* controls, QWidget* sentence);
    void showModeWidgets(bool shows);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    QString sentence() const;
    QString sentenceOfTrack(const Track& track) const;
    bool showsBothSentences() const;

    Inspection& m_inspection;
    QWidget* m_controls;
    QLabel* m_position;
    QSlider* m_speed;
    QLabel* m_rate;
    QLabel* m_sentence;
    QBoxLayout* m_words;
    QList<QWidget*> m_modeWidgets;
    bool m_presenting = false;
    bool m_playable = true;
    bool m_showsModeWidgets = false;
};

} // namespace clew::ui
