#include "ui/panels/CountsPanel.h"

#include "ui/Strings.h"

#include <QGridLayout>
#include <QLabel>

namespace clew::ui {
namespace {

constexpr int countRows = 5;

QString sizeName(const Playback& playback)
{
    const Narration& narration = playback.track(0).narration();
    const bool alike = playback.track(1).narration().structureTitle == narration.structureTitle;
    return alike && narration.structure != Structure::None ? qstr(narration.structureTitle)
                                                           : CountsPanel::tr("Waiting");
}

std::array<QString, countRows> countsOf(const Track& track)
{
    const Counts& counts = track.scene().counts();
    const bool keepsAny = track.narration().structure != Structure::None;
    return {numberText(track.counted(track.timeline().step())), numberText(counts.visited),
            numberText(counts.deadEnds), keepsAny ? numberText(counts.size) : QStringLiteral("–"),
            keepsAny ? numberText(counts.peak) : QStringLiteral("–")};
}

} // namespace

CountsPanel::CountsPanel(Inspection& inspection)
{
    setWindowTitle(tr("Counts"));
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(12, 6, 12, 8);
    grid->setVerticalSpacing(2);
    const QStringList keys = {"steps", "visited", "deadEnds", "size", "peak"};
    const QStringList names = {
        tr("Steps"), tr("Cells visited"), tr("Dead ends"), {}, tr("At its peak")};
    std::array<std::array<QLabel*, 3>, countRows> labels{};
    for (int row = 0; row < countRows; ++row) {
        labels[row] = {new QLabel(names[row]), new QLabel, new QLabel};
        labels[row][1]->setObjectName(keys[row] + "Count");
        grid->addWidget(labels[row][0], row, 0);
        for (const int column : {1, 2}) {
            labels[row][column]->setAlignment(Qt::AlignRight);
            labels[row][column]->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
            grid->addWidget(labels[row][column], row, column);
        }
    }
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

    const auto refresh = [labels, grid, &playback = inspection.playback()] {
        labels[3][0]->setText(tr("%1 now").arg(sizeName(playback)));
        for (const int side : {0, 1}) {
            const auto counts = countsOf(playback.track(side));
            grid->setColumnStretch(side + 1, side < playback.trackCount() ? 1 : 0);
            for (int row = 0; row < countRows; ++row) {
                labels[row][side + 1]->setText(counts[row]);
                labels[row][side + 1]->setVisible(side < playback.trackCount());
            }
        }
    };
    connect(&inspection, &Inspection::stepChanged, this, refresh);
    refresh();
}

} // namespace clew::ui
