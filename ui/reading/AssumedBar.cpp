#include "ui/reading/AssumedBar.h"

#include "ui/Files.h"
#include "ui/MainWindow.h"
#include "ui/Strings.h"
#include "ui/theme/Labels.h"
#include "ui/view/Stage.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>

namespace clew::ui {

namespace {

/// A line beside its buttons, or above them where they would leave it too little room.
class AssumedStrip : public QWidget {
public:
    AssumedStrip(QWidget* line, QLayout* buttons) : m_box(new QHBoxLayout(this)), m_buttons(buttons)
    {
        m_box->setContentsMargins(10, 4, 8, 2);
        m_box->addWidget(line, 1);
        m_box->addLayout(buttons);
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override
    {
        const bool narrow = width() < 3 * m_buttons->sizeHint().width();
        m_box->setDirection(narrow ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
        m_box->setAlignment(m_buttons, Qt::AlignLeft);
    }

private:
    QBoxLayout* m_box;
    QLayout* m_buttons;
};

QWidget* assumedBar(Document& document, Files& files)
{
    auto* line = new LineLabel(Qt::AlignLeft | Qt::AlignVCenter);
    line->setObjectName("assumed");
    auto* change = new QPushButton(Files::tr("Change…"));
    change->setObjectName("changeReading");
    change->setToolTip(Files::tr("Choose how to read this file"));
    auto* swap = new QPushButton(Files::tr("Swap Ends"));
    swap->setObjectName("swapEnds");
    swap->setToolTip(Files::tr("Swap the start and the goal"));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(change);
    buttons->addWidget(swap);
    auto* bar = new AssumedStrip(line, buttons);

    const auto refresh = [=, &document, &files] {
        const MazeFile& file = document.file();
        line->setText(Files::tr("Assumed that %1.").arg(qstr(listed(assumptionsOf(file)))));
        change->setEnabled(files.canReadAgain());
        swap->setEnabled(files.canReadAgain() && file.maze.hasStart() &&
                         file.maze.goals().size() == 1);
        // The bar stays during edits, so that the maze does not move under the pointer.
        bar->setHidden(file.assumed.empty());
    };
    QObject::connect(&document, &Document::replaced, bar, refresh);
    QObject::connect(&files, &Files::opened, bar, refresh);
    QObject::connect(change, &QPushButton::clicked, &files, &Files::changeReading);
    QObject::connect(swap, &QPushButton::clicked, &files, &Files::swapEnds);
    bar->hide();
    return bar;
}

} // namespace

void addReadingControls(MainWindow& window)
{
    window.stage().addStrip(assumedBar(window.bench().document(), window.files()));

    auto* again = new QAction(Files::tr("Change &How It Is Read…"), &window);
    again->setObjectName("readAgain");
    QObject::connect(again, &QAction::triggered, &window.files(), &Files::changeReading);
    auto* recent = window.findChild<QMenu*>("recent");
    QWidget* menu = recent->parentWidget();
    menu->insertAction(menu->actions().value(menu->actions().indexOf(recent->menuAction()) + 1),
                       again);
}

} // namespace clew::ui
