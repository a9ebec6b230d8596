#pragma once

#include "ui/lab/LineDebugger.h"
#include "ui/lab/Syntax.h"

#include <QListWidget>

namespace clew::ui {

/// A student's own source, with the running line lit, and the one that is to blame. A click on a
/// line sets a breakpoint, and pointing at a variable shows its value.
class SourcePanel : public QListWidget {
    Q_OBJECT

public:
    explicit SourcePanel(LineDebugger& debugger);

    QSize sizeHint() const override;
    /// Scrolls to the debugger's focus, wherever the user had scrolled.
    void centre();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    class Delegate;

    void showSources();
    void showFile(const SourceFile& file);
    void showLine();
    /// From 0, or -1 if the line is not in the file on screen.
    int rowOf(const std::optional<SourceLine>& line) const;
    std::optional<Variable> variableAt(QPoint position) const;
    void toggleBreakpoint(const QModelIndex& index);

    LineDebugger& m_debugger;
    Delegate* m_delegate;
    LineDebugger::Sources m_sources;
    const SourceFile* m_file = nullptr; ///< One of those.
    QList<QList<Token>> m_tokens;
    std::set<int> m_activeLines;
    int m_focusRow = -1;
};

} // namespace clew::ui
