#pragma once

#include "ui/lab/LineDebugger.h"

#include <QTextEdit>
#include <QTreeWidget>

namespace clew::ui {

/// The variables just before the debugger's line runs. Pointing at one highlights its cell.
class VariablesPanel : public QTreeWidget {
    Q_OBJECT

public:
    explicit VariablesPanel(LineDebugger& debugger);

protected:
    bool viewportEvent(QEvent* event) override;

private:
    void refresh();

    LineDebugger& m_debugger;
    std::vector<Variable> m_variables;
};

/// The debugger's call stack, latest call first. A click shows a call's line and variables.
class CallsPanel : public QTreeWidget {
    Q_OBJECT

public:
    explicit CallsPanel(LineDebugger& debugger);

private:
    void refresh();

    LineDebugger& m_debugger;
    std::vector<LineIndex> m_calls;
};

/// The result of each part of the current line's condition, below any answer about a cell.
class ConditionPanel : public QTextEdit {
    Q_OBJECT

public:
    explicit ConditionPanel(LineDebugger& debugger);

    QSize sizeHint() const override { return {0, fontMetrics().lineSpacing() * 5 + 14}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void changeEvent(QEvent* event) override;

private:
    void refresh();
    QString htmlOf(const Condition& condition) const;

    LineDebugger& m_debugger;
};

} // namespace clew::ui
