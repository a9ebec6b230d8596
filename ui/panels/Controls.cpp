#include "ui/panels/Controls.h"

#include "render/Colours.h"
#include "ui/theme/Icons.h"

#include <QAction>
#include <QComboBox>
#include <QEvent>
#include <QListWidget>
#include <QPushButton>
#include <QToolButton>

namespace clew::ui {
namespace {

class Fold : public QWidget {
public:
    QToolButton* button = new QToolButton;
    QString title;
    bool hasBeenOpen = false;

    /// While the fold is closed, its title takes the Alt key of its first, hidden, control.
    void setOpen(bool open)
    {
        setVisible(open);
        hasBeenOpen = hasBeenOpen || open;
        button->setText(open ? QString(title).remove('&') : title);
        button->setIcon(icon(open ? "down" : "forward"));
    }
};

class WheelGuard : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() != QEvent::Wheel || static_cast<QWidget*>(watched)->hasFocus()) {
            return false;
        }
        event->ignore(); // The panel scrolls instead.
        return true;
    }
};

QGridLayout* newGrid()
{
    auto* grid = new QGridLayout;
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setVerticalSpacing(4);
    grid->setHorizontalSpacing(8);
    grid->setColumnStretch(1, 1);
    return grid;
}

} // namespace

QLabel* rowLabel(const QString& text, QWidget* control)
{
    auto* label = new QLabel(text);
    label->setBuddy(control);
    label->setMinimumWidth(label->fontMetrics().horizontalAdvance(QObject::tr("Generator")) + 2);
    return label;
}

QComboBox* comboBox()
{
    auto* box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMaxVisibleItems(24);
    box->setFocusPolicy(Qt::TabFocus); // A click leaves the focus on the maze.
    return box;
}

void ignoreWheelUntilFocused(QWidget& control)
{
    control.setFocusPolicy(control.focusPolicy() == Qt::WheelFocus ? Qt::StrongFocus
                                                                   : control.focusPolicy());
    control.installEventFilter(new WheelGuard(&control));
}

QPushButton* addButton(QBoxLayout& row, const char* name, const QString& text, const QString& tip)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setToolTip(tip);
    button->setFocusPolicy(Qt::TabFocus);
    row.addWidget(button);
    return button;
}

QPushButton* buttonFor(QAction& action)
{
    auto* button = new QPushButton(action.iconText());
    button->setObjectName(action.objectName() + "Button");
    button->setToolTip(action.toolTip());
    QObject::connect(button, &QPushButton::clicked, &action, &QAction::trigger);
    QObject::connect(&action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    button->setEnabled(action.isEnabled());
    return button;
}

QPushButton* mainButton(QAction& action, QRgb colour)
{
    const auto shade = [colour](QRgb toward, double share) {
        return QColor(blend(colour, toward, share)).name();
    };
    QPushButton* button = buttonFor(action);
    button->setStyleSheet(
        QStringLiteral(
            "QPushButton { color: white; background: %1; font-weight: bold; padding: 7px;"
            "  border: 2px solid %1; border-radius: 5px; outline: none; }"
            "QPushButton:hover { background: %2; border-color: %2; }"
            "QPushButton:pressed { background: %3; border-color: %3; }"
            "QPushButton:focus { border-color: palette(window-text); }")
            .arg(shade(colour, 0), shade(0xFFFFFFFF, 0.1), shade(0xFF000000, 0.2)));
    return button;
}

void makeListing(QListWidget& list)
{
    list.setAccessibleDescription(QObject::tr("Enter sets or clears a breakpoint on a line."));
    list.setFrameShape(QFrame::NoFrame);
    list.setSelectionMode(QAbstractItemView::NoSelection);
    list.setFocusPolicy(Qt::TabFocus);
    list.setMouseTracking(true);
    list.setWordWrap(true);
    list.setResizeMode(QListView::Adjust);
    list.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list.setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
}

QGridLayout& addGrid(QBoxLayout& column)
{
    QGridLayout* grid = newGrid();
    column.addLayout(grid);
    return *grid;
}

QGridLayout& addFold(QBoxLayout& column, const char* name, const QString& title)
{
    auto* fold = new Fold;
    fold->title = title;
    QToolButton* button = fold->button;
    button->setObjectName(name);

    button->setIconSize({12, 12});
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setAutoRaise(true);
    QObject::connect(button, &QToolButton::clicked, fold,
                     [fold] { fold->setOpen(fold->isHidden()); });
    QGridLayout* grid = newGrid();
    grid->setContentsMargins(0, 0, 0, 4);
    fold->setLayout(grid);
    column.addWidget(button);
    column.addWidget(fold);
    fold->setOpen(false);
    return *grid;
}

void unfoldOnce(const QWidget& control)
{
    if (auto* fold = dynamic_cast<Fold*>(control.parentWidget()); !fold->hasBeenOpen) {
        fold->setOpen(true);
    }
}

} // namespace clew::ui
