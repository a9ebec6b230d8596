#pragma once

#include "ui/model/Inspection.h"
#include "ui/model/StructureModel.h"

#include <QAbstractScrollArea>

namespace clew::ui {

/// Draws the StructureModel: a stack as a jar, open at its top, and a queue as a pipe, open at both
/// ends. Qt's own views lay out every row on each reset; this one reads only the visible rows.
class StructurePanel : public QAbstractScrollArea {
    Q_OBJECT

public:
    /// Shows the given side of a race, or else the run that is being inspected.
    explicit StructurePanel(Inspection& inspection, std::optional<int> side = std::nullopt);

    const StructureModel& model() const { return m_model; }
    /// Where a row is drawn; empty if it is out of sight.
    QRect rowRect(int row) const;

    QSize sizeHint() const override { return {240, 240}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    const Track& shownTrack() const;
    void refresh();
    void revealHovered();
    int rowHeight() const { return fontMetrics().height() + 6; }
    int capacity() const;
    /// The visible rows, from the top. The last row is always shown, after a gap if necessary.
    std::vector<std::optional<int>> rowsInSight() const;
    QRect slotRect(int place) const;
    std::optional<Cell> cellOf(std::optional<int> row) const;
    std::optional<int> rowAt(QPoint position) const;
    void paintContainer(QPainter& painter, int slotsUsed) const;
    void paintEntry(QPainter& painter, const QRect& box, int row) const;

    Inspection& m_inspection;
    std::optional<int> m_side;
    StructureModel m_model;
    bool m_revealed = false; ///< Whether it scrolled by itself, and so should scroll back.
};

} // namespace clew::ui
