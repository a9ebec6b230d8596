#pragma once

#include "ui/playback/Track.h"

#include <QWidget>

namespace clew::ui {

/// Says what the colours and shapes of a run mean, with the maze's own symbols.
class Legend : public QWidget {
    Q_OBJECT

public:
    explicit Legend(QWidget* parent = nullptr);

    void describe(const Track& track);
    QStringList labels() const;

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize sizeHint() const override { return {0, lineHeight()}; }
    /// Keeps room for as many lines as `other` needs, so that both mazes of a race are one size.
    void pairWith(Legend* other) { m_other = other; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Entry {
        enum class Kind { Start, Goal, Mud, Mark };
        Kind kind = Kind::Mark;
        Mark mark = Mark::None;
        QString label;
        std::optional<std::uint32_t> rgb;

        bool operator==(const Entry&) const = default;
    };

    int lineHeight() const { return fontMetrics().height() + 8; }
    int widthOf(const Entry& entry) const;
    std::vector<std::vector<Entry>> linesFor(int width) const;
    static void paintSwatch(QPainter& painter, const QRectF& box, const Entry& entry);

    std::vector<Entry> m_entries;
    Legend* m_other = nullptr;
};

} // namespace clew::ui
