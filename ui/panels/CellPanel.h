#pragma once

#include "trace/CellStory.h"
#include "ui/model/Inspection.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QListWidget;

namespace clew::ui {

/// Lists what happens to the selected cell in this run. A click on a line goes to that step.
class CellPanel : public QWidget {
    Q_OBJECT

public:
    explicit CellPanel(Inspection& inspection);

    QSize sizeHint() const override { return {200, 6 * fontMetrics().height() + 8}; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    void readStory();
    void showStory(const std::vector<CellChange>& story);
    void refresh();

    Inspection& m_inspection;
    QListWidget* m_story;
    QLabel* m_nothing;
    QCheckBox* m_pause;
    JobSlot m_job;
    std::pair<Step, Step> m_stepsRead;
    QElapsedTimer m_sinceRead;
};

} // namespace clew::ui
