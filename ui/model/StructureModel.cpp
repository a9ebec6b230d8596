#include "ui/model/StructureModel.h"

#include "render/Colours.h"
#include "trace/Waiting.h"
#include "ui/Strings.h"

#include <QColor>
#include <QPoint>

namespace clew::ui {
namespace {

int cellsPerEntry(Structure structure)
{
    return structure == Structure::Chambers ? 2 : 1;
}

} // namespace

void StructureModel::show(const Track* track)
{
    m_rows = 0; // The old rows point into a scene that has changed, or gone.
    beginResetModel();
    m_track = track;
    m_sets = track != nullptr ? track->sets() : nullptr;
    m_stretches.clear();
    if (m_sets != nullptr) {
        m_rows = static_cast<int>(m_sets->list.size());
    } else if (track != nullptr) {
        for (const auto* lane : track->scene().lanes().inOrder()) {
            const int rows = static_cast<int>(lane->items.size()) / cellsPerEntry(structure());
            m_stretches.push_back({lane, m_rows, rows});
            m_rows += rows;
        }
    }
    endResetModel();
}

int StructureModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_rows;
}

QVariant StructureModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || index.row() >= m_rows) {
        return {};
    }
    return m_sets != nullptr ? dataOfSet(m_sets->list[index.row()], role)
                             : entryData(index.row(), role);
}

Cell StructureModel::cellIn(const LaneRows& stretch, int place) const
{
    const int entry = newestLeavesFirst(structure()) ? stretch.rows - 1 - place : place;
    const auto item = static_cast<std::size_t>(entry) * cellsPerEntry(structure());
    return m_track->scene().maze().grid().cellAt(stretch.lane->items[item]);
}

QString StructureModel::endName(const LaneRows& stretch, int place) const
{
    const auto named = [&](const QString& first, const QString& last) {
        if (place == 0) {
            return first;
        }
        return place == stretch.rows - 1 ? last : QString();
    };
    switch (structure()) {
    case Structure::Stack:
    case Structure::Chambers:
        return named(tr("top"), tr("bottom"));
    case Structure::Queue:
    case Structure::TwoQueues:
        return named(tr("front"), tr("back"));
    case Structure::Walk:
        return named(tr("here"), tr("began"));
    case Structure::PriorityQueue:
    case Structure::PriorityQueueNewestFirst:
        return stretch.firstRow == 0 ? named(tr("next"), {}) : QString();
    default:
        return {};
    }
}

QVariant StructureModel::entryData(int row, int role) const
{
    const LaneRows& stretch =
        *std::prev(std::ranges::upper_bound(m_stretches, row, {}, &LaneRows::firstRow));
    const int place = row - stretch.firstRow;
    const Cell cell = cellIn(stretch, place);
    switch (role) {
    case Qt::DisplayRole:
        return qstr(entryText(m_track->narration(), cell));
    case Qt::DecorationRole:
        return QColor(Colours::of().fill(m_track->scene().mark(cell)));
    case CellRole:
        return QPoint(cell.col, cell.row);
    case EndRole:
        return endName(stretch, place);
    case NoteRole:
        if (structure() == Structure::Chambers) {
            const auto corner = 2 * static_cast<std::size_t>(stretch.rows - place) - 1;
            const Cell last = m_track->scene().maze().grid().cellAt(stretch.lane->items[corner]);
            return qstr(Size{last.row - cell.row + 1, last.col - cell.col + 1});
        }
        if (structure() == Structure::TwoQueues) {
            return stretch.lane->key == 0 ? tr("from start") : tr("from goal");
        }
        return qstr(
            keyText(m_track->narration(), m_track->scene().maze(), cell, stretch.lane->key));
    default:
        return {};
    }
}

QVariant StructureModel::dataOfSet(const Sets::Set& set, int role)
{
    switch (role) {
    case Qt::DisplayRole:
        return qstr(set.first);
    case Qt::DecorationRole:
        return QColor(setColour(set.id));
    case CellRole:
        return QPoint(set.first.col, set.first.row);
    case NoteRole:
        return qstr(counted(set.cells, "cell"));
    default:
        return {};
    }
}

std::optional<int> StructureModel::rowOf(Cell cell) const
{
    if (m_rows == 0 || !m_track->scene().maze().contains(cell)) {
        return std::nullopt;
    }
    const Index index = m_track->scene().maze().grid().indexOf(cell);
    if (m_sets != nullptr) {
        const auto set = std::ranges::find(m_sets->list, m_sets->ids[slot(index)], &Sets::Set::id);
        return set == m_sets->list.end() ? std::nullopt
                                         : std::optional<int>(set - m_sets->list.begin());
    }
    const auto stride = static_cast<std::size_t>(cellsPerEntry(structure()));
    const bool reversed = newestLeavesFirst(structure());
    for (const LaneRows& stretch : m_stretches) {
        for (int place = 0; place < stretch.rows; ++place) {
            const int entry = reversed ? stretch.rows - 1 - place : place;
            if (stretch.lane->items[entry * stride] == index) {
                return stretch.firstRow + place;
            }
        }
    }
    return std::nullopt;
}

} // namespace clew::ui
