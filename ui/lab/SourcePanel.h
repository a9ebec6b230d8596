#pragma once

#include "ui/model/Inspection.h"

#include <QListWidget>

namespace clew::ui {

/// A student's own source, with the line that made the current step lit, or the one that is to
/// blame. A click on a line sets a breakpoint.
class SourcePanel : public QListWidget {
    Q_OBJECT

public:
    enum Role { LightRole = Qt::UserRole, BreakpointRole, BreakableRole };
    enum class Light { None, Current, Fault };

    explicit SourcePanel(Inspection& inspection);

    /// Whether a run has a source to show.
    static bool canShow(const Track& track);
    QSize sizeHint() const override;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void showRun();
    void showFile(const SourceFile& file);
    void showStep();
    void showBreakpoints();
    void reveal();
    void toggleBreakpoint(const QModelIndex& index);

    Inspection& m_inspection;
    std::shared_ptr<const Evidence> m_evidence;
    const SourceFile* m_file = nullptr; ///< One of the evidence's.
    std::set<int> m_activeLines;
    QListWidgetItem* m_lit = nullptr;
    QListWidgetItem* m_anchor = nullptr; ///< The lit line, or else the nearest step's.
};

} // namespace clew::ui
