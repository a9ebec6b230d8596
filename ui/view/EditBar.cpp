#include "ui/view/EditBar.h"

#include "ui/theme/Icons.h"
#include "ui/theme/Labels.h"

#include <QButtonGroup>
#include <QHBoxLayout>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace clew::ui {

EditBar::EditBar(Editor& editor)
{
    struct Entry {
        const char* name;
        QString title;
        QString hint;
    };
    const std::array<Entry, 4> entries = {{
        {"walls", tr("Walls"),
         tr("Click or drag to draw or erase walls; the right button erases.")},
        {"mud", tr("Mud"), tr("Click or drag to spread or clear mud, which costs 5 to enter.")},
        {"start", tr("Start"), tr("Click a cell to put the start there.")},
        {"goal", tr("Goals"), tr("Click a cell to add a goal, or a goal to remove it.")},
    }};
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    auto* tools = new QButtonGroup(this);
    for (const Entry& entry : entries) {
        auto* button = new QToolButton;
        button->setObjectName(QStringLiteral("%1Tool").arg(entry.name));
        button->setText(entry.title);
        button->setToolTip(entry.hint);
        button->setIcon(icon(entry.name));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setCheckable(true);
        button->setAutoRaise(true);
        tools->addButton(button, static_cast<int>(tools->buttons().size()));
        row->addWidget(button);
    }
    auto* ends = new QToolButton;
    ends->setObjectName("endsMenu");
    ends->setText(tr("Ends"));
    ends->setToolTip(tr("Place or open the start and the goal"));
    ends->setAutoRaise(true);
    ends->setPopupMode(QToolButton::InstantPopup);
    ends->setMenu(new QMenu(ends));
    ends->menu()
        ->addAction(tr("Move Them &Farthest Apart"), &editor, &Editor::moveEndsFarthest)
        ->setObjectName("farthestEnds");
    ends->menu()
        ->addAction(tr("&Open the Outer Wall Beside Them"), &editor, &Editor::openEnds)
        ->setObjectName("openEnds");
    row->addWidget(ends);
    auto* done = new QPushButton(tr("Done"));
    done->setToolTip(tr("Stop editing (Esc)"));
    row->addStretch();
    row->addWidget(done);

    QLabel* hint = new QuietLabel;
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 6, 10, 0);
    layout->setSpacing(2);
    layout->addLayout(row);
    layout->addWidget(hint);

    const auto refresh = [=, this, &editor] {
        const auto tool = static_cast<int>(editor.tool());
        tools->button(tool)->setChecked(true);
        hint->setText(entries[tool].hint + '\n' +
                      tr("Keys: arrows move, Shift+arrow wall, M mud, B block, S start, G goal."));
        setVisible(editor.isOn());
    };
    connect(tools, &QButtonGroup::idClicked, this,
            [&editor](int id) { editor.setTool(static_cast<Editor::Tool>(id)); });
    connect(done, &QPushButton::clicked, this, [&editor] { editor.setOn(false); });
    connect(&editor, &Editor::changed, this, refresh);
    refresh();
}

} // namespace clew::ui
