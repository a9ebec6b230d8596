#include "ui/QuestionDialog.h"

#include "render/Render.h"
#include "ui/Strings.h"
#include "ui/theme/Labels.h"
#include "ui/theme/Theme.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace clew::ui {
namespace {

constexpr QSize readingSize(200, 140);

QIcon pictureOfReading(const std::shared_ptr<const Maze>& maze, double ratio)
{
    QImage image(readingSize * ratio, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    const int margin = qRound(6 * ratio);
    const QMargins margins(margin, margin, margin, margin);
    const Viewport view = Viewport::fitting(maze->size(), image.rect() - margins);
    const QRect paper = view.bounds(maze->size()) + margins;
    QPainter painter(&image);
    painter.fillRect(paper, Colours::of().paper());
    paintScene(painter, Scene(maze), view, paper & image.rect(), {.medium = Medium::Screen});
    painter.end();
    image.setDevicePixelRatio(ratio);
    return QPixmap::fromImage(image);
}

QToolButton* buttonOfReading(const Choice& choice, double ratio)
{
    auto* button = new QToolButton;
    button->setText(
        qstr(capitalised(choice.meaning)).replace('&', "&&").replace(", and ", ",\nand "));
    button->setIcon(pictureOfReading(choice.maze, ratio));
    button->setIconSize(readingSize);
    button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    button->setFocusPolicy(Qt::StrongFocus);
    button->setCursor(Qt::PointingHandCursor);
    return button;
}

} // namespace

void askHowToRead(QWidget* parent, const QString& cause, const std::vector<Choice>& choices,
                  const QString& otherwise, const std::function<void(const Choice&)>& chosen)
{
    auto* dialog = new QDialog(parent);
    dialog->setObjectName("question");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(QDialog::tr("How to Read It"));
    QLabel* heading =
        plainLabel(choices.size() == 1 ? QDialog::tr("Click the maze if it is right.")
                                       : QDialog::tr("Click the maze that is meant."));
    heading->setFont(scaledFont(heading->font(), 1.25));

    auto* readings = new QGridLayout;
    const int perRow = choices.size() == 4 ? 2 : 3;
    for (int place = 0; place < std::ssize(choices); ++place) {
        QToolButton* button = buttonOfReading(choices[place], parent->devicePixelRatioF());
        readings->addWidget(button, place / perRow, place % perRow);
        readings->setColumnStretch(place % perRow, 1);
        QObject::connect(button, &QToolButton::clicked, dialog,
                         [dialog, chosen, choice = choices[place]] {
                             dialog->accept();
                             chosen(choice);
                         });
    }
    auto* buttons = new QDialogButtonBox;
    buttons->addButton(otherwise, QDialogButtonBox::RejectRole)->setAutoDefault(false);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);

    auto* layout = new QVBoxLayout(dialog);
    layout->setSpacing(10);
    layout->addWidget(heading);
    layout->addWidget(plainLabel(cause));
    layout->addLayout(readings, 1);
    layout->addWidget(buttons);
    dialog->setMinimumWidth(
        std::max(2 * readingSize.width(), readings->minimumSize().width() + 24));
    dialog->open();
}

} // namespace clew::ui
