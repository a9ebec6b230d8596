#pragma once

#include "ui/lab/LineDebugger.h"
#include "ui/lab/Syntax.h"

#include <QListWidget>

namespace clew::ui {

/// A student's source code, with the running line and the faulty line highlighted. A click on a
/// line sets a breakpoint, and pointing at a variable shows its value.
class SourcePanel : public QListWidget {
    Q_OBJECT

public:
    explicit SourcePanel(LineDebugger& debugger);

    QSize sizeHint() const override;
    /// Scrolls the debugger's focus() line to the middle, even if the user has scrolled away.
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
    const SourceFile* m_file = nullptr; ///< Points into m_sources.
    QList<QList<Token>> m_tokens;
    std::set<int> m_activeLines;
    int m_focusRow = -1;
};

} // namespace clew::ui
