#include "ui/export/PictureDialog.h"

#include "algorithms/Generate.h"
#include "maze/Error.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

#include <cmath>

namespace clew::ui {
namespace {

/// Steps in whole pixels above 1, and in halves, quarters and so on below 1.
class CellSizeBox : public QDoubleSpinBox {
public:
    using QDoubleSpinBox::QDoubleSpinBox;

    void stepBy(int steps) override
    {
        double size = value();
        for (int step = 0; step < std::abs(steps); ++step) {
            size = steps > 0 ? (size < 1 ? std::min(1.0, size * 2) : std::floor(size) + 1)
                             : (size > 1 ? std::ceil(size) - 1 : size / 2);
        }
        setValue(size);
    }

    QString textFromValue(double size) const override { return locale().toString(size, 'g', 5); }
};

} // namespace

Subject currentSubject(const ScreenState& shown)
{
    return {shown.maze->layout(), shown.plan, shown.step};
}

PictureDialog::PictureDialog(ScreenState shown, QWidget* parent)
    : OptionsDialog(tr("Export Picture"), tr("&Export…"), parent), m_shown(std::move(shown)),
      m_format(add<QComboBox>(tr("&Format:"))), m_showing(add<QComboBox>(tr("&Show:"))),
      m_cellSize(add<CellSizeBox>(tr("Cell si&ze:"))),
      m_wallWidth(add<QSpinBox>(tr("&Wall width:"))), m_seconds(add<QSpinBox>(tr("&Length:"))),
      m_title(add<QLineEdit>(tr("&Title:"))),
      m_blackAndWhite(add<QCheckBox>(tr("&Black and white")))
{
    for (const PictureKind& kind : pictureKinds()) {
        m_format->addItem(QString::fromUtf8(kind.title));
    }
    m_showing->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_cellSize->setRange(smallestCellSize, largestCellSize);
    m_cellSize->setSuffix(tr(" px"));
    m_wallWidth->setRange(0, static_cast<int>(100 * widestWall));
    m_wallWidth->setSingleStep(10);
    m_wallWidth->setSuffix(tr("% of a cell"));
    m_wallWidth->setSpecialValueText(tr("Thin"));
    m_seconds->setRange(static_cast<int>(shortestGif), static_cast<int>(longestGif));
    m_seconds->setValue(static_cast<int>(PictureOptions().seconds));
    m_seconds->setSuffix(tr(" s"));
    m_title->setPlaceholderText(tr("None"));
    connect(m_format, &QComboBox::currentIndexChanged, this, &PictureDialog::updateForFormat);
    updateForFormat();
    watchFields();
}

const PictureKind& PictureDialog::kind() const
{
    return pictureKinds()[m_format->currentIndex()];
}

Subject PictureDialog::subject() const
{
    switch (static_cast<Showing>(m_showing->currentData().toInt())) {
    case Showing::Bare:
        break;
    case Showing::ThisStep:
        return currentSubject(m_shown);
    case Showing::End:
        return {m_shown.maze->layout(), m_shown.plan};
    case Showing::Carving:
        return {m_shown.recipe->layout(), carvingPlan(*m_shown.recipe)};
    }
    return bareMaze(m_shown.maze);
}

PictureOptions PictureDialog::options() const
{
    return {.format = kind().format,
            .cellSize = m_cellSize->value(),
            .wallShare = m_wallWidth->value() > 0 ? std::optional(m_wallWidth->value() / 100.0)
                                                  : std::nullopt,
            .colouring =
                m_blackAndWhite->isChecked() ? Colouring::BlackAndWhite : Colouring::Colour,
            .title = m_title->text().toStdString(),
            .seconds = static_cast<double>(m_seconds->value())};
}

/// Lists the most likely choice first.
void PictureDialog::listShowings()
{
    const QSignalBlocker blocker(m_showing);
    const QString chosen = m_showing->currentText();
    const QString step = locale().toString(static_cast<qlonglong>(m_shown.step));
    const auto offer = [&](bool possible, const QString& text, Showing showing) {
        if (possible) {
            m_showing->addItem(text, static_cast<int>(showing));
        }
    };
    const bool hasRun = m_shown.lastStep > 0;
    const bool midway = m_shown.step > 0 && m_shown.step < m_shown.lastStep;
    m_showing->clear();
    if (kind().format == PictureFormat::Gif) {
        offer(hasRun, tr("The whole run"), Showing::End);
        offer(midway, tr("The run up to step %1").arg(step), Showing::ThisStep);
        offer(!hasRun && m_shown.recipe, tr("The carving"), Showing::Carving);
    } else {
        offer(midway, tr("This step (%1)").arg(step), Showing::ThisStep);
        offer(hasRun, tr("The end of the run"), Showing::End);
    }
    offer(kind().format != PictureFormat::Gif || m_showing->count() == 0, tr("Only the maze"),
          Showing::Bare);
    m_showing->setCurrentIndex(std::max(0, m_showing->findText(chosen)));
}

void PictureDialog::updateForFormat()
{
    listShowings();
    m_seconds->setEnabled(kind().format == PictureFormat::Gif);
    if (!m_suggestedSize || m_suggestedSize == m_cellSize->value()) {
        m_cellSize->setValue(defaultCellSize(m_shown.maze->layout(), kind().format));
        m_suggestedSize = m_cellSize->value();
    }
}

void PictureDialog::refresh()
{
    const Subject chosen = subject();
    const PictureOptions wanted = options();
    showOutcome(
        [&] {
            if (wanted.format == PictureFormat::Gif && chosen.step == 0) {
                throw Error(
                    tr("there is nothing to animate yet; solve the maze first").toStdString());
            }
            const QSize size = checkedPictureSize(chosen.layout, wanted);
            return tr("%L1 × %L2 pixels").arg(size.width()).arg(size.height());
        },
        [chosen, wanted](QSize room, const Progress& progress) {
            // Painting it larger and shrinking it keeps the title and the walls in proportion.
            const QImage image = pictureImage(chosen, wanted, room * 2, progress);
            return image.size().boundedTo(room) == image.size()
                       ? image
                       : image.scaled(room, Qt::KeepAspectRatio, Qt::SmoothTransformation);
        });
}

} // namespace clew::ui
