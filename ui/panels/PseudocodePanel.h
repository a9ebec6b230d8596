#pragma once

#include "ui/model/Inspection.h"

#include <QListWidget>

namespace clew::ui {

/// The algorithm's lines, with the current one highlighted. A click on a line sets a breakpoint.
class PseudocodePanel : public QListWidget {
    Q_OBJECT

public:
    enum Role { LitRole = Qt::UserRole, BreakpointRole, BreakableRole };

    explicit PseudocodePanel(Inspection& inspection);

    QSize sizeHint() const override;
    /// How much taller it would have to be to show every line at its present width. It is
    /// negative if there is room to spare.
    int missingHeight() const;
    /// Lays out the lines without the scroll bar, which can itself make them wrap and overflow.
    void layOutAgain();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showNarration();
    void refresh();
    void toggleBreakpoint(const QModelIndex& index);

    Inspection& m_inspection;
};

} // namespace clew::ui
