#pragma once

#include <QWidget>

namespace clew::ui {

struct Actions;
class LineDebugger;
class LabSession;

/// The panels beside the maze while a lab is open: the verdict, the code, and the debugger.
class LabView : public QWidget {
    Q_OBJECT

public:
    LabView(LabSession& session, LineDebugger& debugger, const Actions& actions);

signals:
    void resized();

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { emit resized(); }
};

} // namespace clew::ui
