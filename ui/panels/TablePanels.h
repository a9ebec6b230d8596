#pragma once

#include "ui/model/Workbench.h"

#include <QTreeWidget>

namespace clew::ui {

/// A table about the whole maze, computed in the background, and only while it can be seen.
class MazeTable : public QTreeWidget {
    Q_OBJECT

public:
    using Rows = std::vector<QStringList>;
    using Work = std::function<Rows(const Progress&)>;

    bool isBusy() const { return m_job.isBusy(); }

protected:
    MazeTable(Workbench& bench, const char* name, const QString& title);

    /// Called on the window's thread. The function that it returns is called on another thread.
    virtual Work work() const = 0;
    void recompute();
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

    Workbench& bench() const { return m_bench; }

private:
    Workbench& m_bench;
    JobSlot m_job;
    QString m_problem;
};

/// Every solver's result on this maze. Activating a row plays that solver.
class ComparePanel : public MazeTable {
    Q_OBJECT

public:
    explicit ComparePanel(Workbench& bench);

    QSize sizeHint() const override;

private:
    Work work() const override;

    Order m_order = compass;
};

/// Where the maze came from, and its statistics.
class FactsPanel : public MazeTable {
    Q_OBJECT

public:
    explicit FactsPanel(Workbench& bench);

    QSize sizeHint() const override { return {240, 12 * fontMetrics().height()}; }

private:
    Work work() const override;
};

} // namespace clew::ui
