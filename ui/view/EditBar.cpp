#include "ui/view/EditBar.h"

#include "ui/theme/Icons.h"
#include "ui/theme/Theme.h"

#include <QButtonGroup>
#include <QHBoxLayout>
#include <QMenu>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace clew::ui {
namespace {

struct ToolEntry {
    const char* name;
    QString title;
    QString hint;
};

/// In the order of Editor::Tool.
std::array<ToolEntry, 4> toolEntries()
{
    const auto tr = [](const char* text) { return EditBar::tr(text); };
    return {{
        {"walls", tr("Walls"),
         tr("Click or drag to draw or erase walls; the right button erases.")},
        {"mud", tr("Mud"), tr("Click or drag to spread or clear mud, which costs 5 to enter.")},
        {"start", tr("Start"), tr("Click a cell to put the start there.")},
        {"goal", tr("Goals"), tr("Click a cell to add a goal, or a goal to remove it.")},
    }};
}

} // namespace

EditBar::EditBar(Editor& editor, QWidget* parent) : QWidget(parent)
{
    setObjectName("editBar");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 2, 8, 2);
    row->setSpacing(2);
    row->addStretch();
    auto* tools = new QButtonGroup(this);
    for (const ToolEntry& entry : toolEntries()) {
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
    auto* ends = new QPushButton(tr("Ends"));
    ends->setObjectName("endsMenu");
    ends->setToolTip(tr("Place or open the start and the goal"));
    ends->setFlat(true);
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
    row->addSpacing(10);
    row->addWidget(done);
    row->addStretch();

    const auto refresh = [this, tools, &editor] {
        tools->button(static_cast<int>(editor.tool()))->setChecked(true);
        setVisible(editor.isOn());
    };
    connect(tools, &QButtonGroup::idClicked, this,
            [&editor](int id) { editor.setTool(static_cast<Editor::Tool>(id)); });
    connect(done, &QPushButton::clicked, this, [&editor] { editor.setOn(false); });
    connect(&editor, &Editor::changed, this, refresh);
    refresh();
}

QString EditBar::hintFor(Editor::Tool tool)
{
    return toolEntries()[static_cast<std::size_t>(tool)].hint;
}

void EditBar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(tinted(palette(), pointerColour, 0.16));
    painter.drawRoundedRect(rect(), 5, 5);
}

} // namespace clew::ui
