#pragma once

#include "ui/playback/Track.h"

#include <QAbstractListModel>

namespace clew::ui {

/// A run's stack, queue or sets, with the entry that leaves next in row 0. It copies nothing: rows
/// are read from the scene when they are asked for, so a million cost no more than ten.
class StructureModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum Role {
        CellRole = Qt::UserRole, ///< A QPoint, with the column as x.
        EndRole,                 ///< "top", "front", "back" and so on, for the rows at the ends.
        NoteRole,                ///< "cost 12"
    };

    /// Call whenever the track has moved, before anything reads the model. Null empties it.
    void show(const Track* track);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

    /// The first row that holds the cell.
    std::optional<int> rowOf(Cell cell) const;

private:
    /// The rows that one lane fills.
    struct LaneRows {
        const Lanes<Index>::Lane* lane = nullptr;
        int firstRow = 0;
        int rows = 0;
    };

    Structure structure() const { return m_track->narration().structure; }
    Cell cellIn(const LaneRows& stretch, int place) const;
    QString endName(const LaneRows& stretch, int place) const;
    QVariant entryData(int row, int role) const;
    static QVariant dataOfSet(const Sets::Set& set, int role);

    const Track* m_track = nullptr;
    const Sets* m_sets = nullptr;
    std::vector<LaneRows> m_stretches;
    int m_rows = 0;
};

} // namespace clew::ui
