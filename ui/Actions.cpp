#include "ui/Actions.h"

#include "ui/theme/Icons.h"

#include <QAbstractButton>
#include <QAbstractScrollArea>
#include <QAbstractSlider>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QTabBar>

namespace clew::ui {
namespace {

class KeyKeeper : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() != QEvent::ShortcutOverride) {
            return false;
        }
        const auto& press = static_cast<QKeyEvent&>(*event);
        if ((press.modifiers() & ~Qt::KeypadModifier) != 0 || !keeps(*watched, press.key())) {
            return false;
        }
        event->accept();
        return true;
    }

private:
    static bool keeps(QObject& control, int key)
    {
        const bool sideways = key == Qt::Key_Left || key == Qt::Key_Right;
        const bool ends = key == Qt::Key_Home || key == Qt::Key_End || key == Qt::Key_PageUp ||
                          key == Qt::Key_PageDown;
        if (key == Qt::Key_Up || key == Qt::Key_Down) {
            return control.inherits("QAbstractSlider") || control.inherits("QAbstractSpinBox") ||
                   control.inherits("QComboBox") || control.inherits("QAbstractScrollArea");
        }
        if (qobject_cast<QAbstractSlider*>(&control) != nullptr ||
            qobject_cast<QTabBar*>(&control) != nullptr) {
            return sideways || ends;
        }
        if (qobject_cast<QComboBox*>(&control) != nullptr) {
            return key == Qt::Key_Space;
        }
        if (auto* area = qobject_cast<QAbstractScrollArea*>(&control)) {
            return ends && area->hasFocus();
        }
        return qobject_cast<QAbstractButton*>(&control) != nullptr && key == Qt::Key_Space;
    }
};

QAction* withIcon(QAction* action, const char* name)
{
    action->setIcon(icon(name));
    return action;
}

} // namespace

QAction* newAction(QWidget& window, const char* name, const QString& text,
                   const QList<QKeySequence>& keys, const QString& tip)
{
    auto* action = new QAction(text, &window);
    action->setObjectName(name);
    action->setShortcuts(keys);
    const QString key = action->shortcut().toString(QKeySequence::NativeText);
    action->setToolTip((tip.isEmpty() ? action->iconText() : tip) +
                       (key.isEmpty() ? QString() : " (" + key + ')'));
    window.addAction(action);
    return action;
}

void addStandardKeys(QWidget& window, const KeyScheme& scheme)
{
    using Key = QKeySequence;
    const QHash<QString, Key::StandardKey> commands = {
        {"new", Key::New},       {"open", Key::Open},     {"save", Key::Save},
        {"saveAs", Key::SaveAs}, {"print", Key::Print},   {"quit", Key::Quit},
        {"undo", Key::Undo},     {"redo", Key::Redo},     {"copyPicture", Key::Copy},
        {"paste", Key::Paste},   {"zoomIn", Key::ZoomIn}, {"zoomOut", Key::ZoomOut}};
    const auto actions = window.findChildren<QAction*>();
    QList<Key> taken;
    for (const QAction* action : actions) {
        taken << action->shortcuts();
    }
    for (QAction* action : actions) {
        if (!commands.contains(action->objectName())) {
            continue;
        }
        for (const Key& key : scheme(commands[action->objectName()])) {
            if (!taken.contains(key)) {
                taken << key;
                action->setShortcuts(action->shortcuts() << key);
            }
        }
    }
}

Actions::Actions(QWidget& window)
    : generate(newAction(window, "generate", QObject::tr("&Generate"), {Qt::CTRL | Qt::Key_G},
                         QObject::tr("Carve a new maze"))),
      solve(newAction(window, "solve", QObject::tr("&Solve"),
                      {Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter},
                      QObject::tr("Search for the exit"))),
      clearSearch(newAction(window, "clearSearch", QObject::tr("&Clear Search"),
                            {Qt::CTRL | Qt::Key_L},
                            QObject::tr("Show the maze without the search"))),
      toStart(withIcon(newAction(window, "toStart", QObject::tr("Go to S&tart"), {Qt::Key_Home}),
                       "to-start")),
      stepBack(withIcon(newAction(window, "stepBack", QObject::tr("Step &Back"), {Qt::Key_Left}),
                        "back")),
      play(withIcon(newAction(window, "play", QObject::tr("&Play"), {Qt::Key_Space},
                              QObject::tr("Play or pause")),
                    "play")),
      stepForward(
          withIcon(newAction(window, "stepForward", QObject::tr("Step &Forward"), {Qt::Key_Right}),
                   "forward")),
      toEnd(withIcon(newAction(window, "toEnd", QObject::tr("Skip to &End"), {Qt::Key_End}),
                     "to-end")),
      lineBack(withIcon(newAction(window, "lineBack", QObject::tr("&Previous Line"), {Qt::Key_Up}),
                        "up")),
      lineForward(withIcon(
          newAction(window, "lineForward", QObject::tr("&Next Line"), {Qt::Key_Down}), "down")),
      openLab(newAction(window, "openLab", QObject::tr("Open &My Lab…"),
                        {Qt::CTRL | Qt::SHIFT | Qt::Key_O},
                        QObject::tr("Find the line that makes your own program go wrong")))
{
}

void letControlsKeepTheirKeys(QWidget& window)
{
    QApplication::instance()->installEventFilter(new KeyKeeper(&window));
}

} // namespace clew::ui
