#pragma once

#include "ui/model/Inspection.h"

#include <QSplitter>

class QPlainTextEdit;
class QPushButton;
class QTableView;

namespace clew::ui {

/// Replaces the space in each cell such as "(5, 4)", so that a line cannot break there.
QString unbroken(QString text);

/// What the user's own solver printed: each step beside its log lines, then the verdict and its
/// standard error. All of it is shown as plain text.
class OutputPanel : public QSplitter {
    Q_OBJECT

public:
    explicit OutputPanel(Workbench& bench);

    QSize sizeHint() const override { return {500, 8 * fontMetrics().height() + 16}; }

    /// A lab has its verdict in a panel of its own.
    void setShowsVerdict(bool shows) { widget(1)->setVisible(shows); }

signals:
    void runArrived();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    class StepsModel;

    const std::optional<Authored>& authored() const;
    void showRun();
    void fitPrints(const Authored& run);
    void showStep();

    Playback& m_playback;
    StepsModel* m_model;
    QTableView* m_steps;
    QPlainTextEdit* m_report;
    QPushButton* m_offer;
};

} // namespace clew::ui
