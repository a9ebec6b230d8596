#include "ui/practice/PlayMode.h"

#include "algorithms/Solve.h"
#include "ui/MazeGridWidget.h"
#include "ui/Strings.h"

#include <QKeyEvent>
#include <QMouseEvent>

namespace clew::ui {
namespace {

/// The arrows, the letters around S, and the number pad with or without Num Lock.
std::optional<Point> headingOfKey(int key)
{
    static const std::vector<std::pair<QList<int>, Point>> headings = {
        {{Qt::Key_Q, Qt::Key_7, Qt::Key_Home}, {-1, -1}},
        {{Qt::Key_W, Qt::Key_8, Qt::Key_Up}, {0, -1}},
        {{Qt::Key_E, Qt::Key_9, Qt::Key_PageUp}, {1, -1}},
        {{Qt::Key_A, Qt::Key_4, Qt::Key_Left}, {-1, 0}},
        {{Qt::Key_D, Qt::Key_6, Qt::Key_Right}, {1, 0}},
        {{Qt::Key_Z, Qt::Key_1, Qt::Key_End}, {-1, 1}},
        {{Qt::Key_X, Qt::Key_S, Qt::Key_2, Qt::Key_Down}, {0, 1}},
        {{Qt::Key_C, Qt::Key_3, Qt::Key_PageDown}, {1, 1}}};
    for (const auto& [keys, heading] : headings) {
        if (keys.contains(key)) {
            return heading;
        }
    }
    return std::nullopt;
}

} // namespace

void PlayMode::begin()
{
    if (const auto maze = bench().document().maze(); maze->hasEndpoints()) {
        m_walk.emplace(maze);
        inspection().select(std::nullopt);
        report(true);
    } else {
        forget();
    }
}

void PlayMode::forget()
{
    m_walk.reset();
    m_dragging = false;
    m_words = tr("This maze needs a start and a goal. Edit the maze to place them.");
    inspection().setPractising(std::nullopt);
    emit changed();
}

std::optional<Step> PlayMode::userStep() const
{
    return m_walk ? std::optional(m_walk->step()) : std::nullopt;
}

QString PlayMode::instructions() const
{
    return tr("Walk to the red exit: drag with the mouse, or press the arrow keys. %1Backspace "
              "goes back. Your green trail is a stack, and what you pop turns grey.")
        .arg(m_walk->maze().isSquare() ? QString() : tr("Q, E, Z and C go diagonally. "));
}

void PlayMode::report(bool moved, const QString& whyNot)
{
    if (moved) {
        m_words = m_walk->isAtExit() ? qstr(m_walk->verdict()) : instructions();
        inspection().setPractising(Inspection::Practising{m_walk->here()});
        bench().showPractice(m_walk->plan());
        bench().playback().seek(m_walk->step());
    } else if (!whyNot.isEmpty() && !m_walk->isAtExit()) {
        m_words = whyNot;
    }
    emit changed();
}

void PlayMode::goToward(Point heading)
{
    const std::vector<Side> sides = m_walk->sidesToward(heading);
    report(sides.size() == 1 && m_walk->go(sides[0]),
           sides.size() > 1 ? tr("Two passages lead that way. Choose one with the mouse, or with "
                                 "the keys around S: Q, W and E go up, and Z, X and C go down.")
                            : QString());
}

void PlayMode::race(const Solver& solver)
{
    const RunPlan walk = m_walk.value().plan();
    setOn(false);
    bench().showRace(walk, solver);
}

std::function<void()> PlayMode::actionFor(const QKeyEvent& event)
{
    if (!isShown() || (event.modifiers() & ~Qt::KeypadModifier) != Qt::NoModifier) {
        return {};
    }
    if (const auto heading = headingOfKey(event.key())) {
        return [this, heading] { goToward(*heading); };
    }
    if (event.key() == Qt::Key_Backspace) {
        return [this] { report(m_walk->goBack()); };
    }
    return {};
}

/// The left button walks. The middle button and Ctrl+drag still move the view.
bool PlayMode::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::MouseButtonRelease && std::exchange(m_dragging, false)) {
        return true;
    }
    const bool pressed =
        event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick;
    const auto* view = qobject_cast<MazeGridWidget*>(watched);
    if ((!pressed && event->type() != QEvent::MouseMove) || view == nullptr || !isShown() ||
        !isInWindow(*view)) {
        return HandsOnMode::eventFilter(watched, event);
    }
    const auto& mouse = static_cast<QMouseEvent&>(*event);
    m_dragging = mouse.buttons() == Qt::LeftButton &&
                 (pressed ? !mouse.modifiers().testFlag(Qt::ControlModifier) : m_dragging);
    if (m_dragging) {
        const Layout& layout = m_walk->maze().layout();
        const Cell cell = layout.cellAt(pointOf(view->gridPoint(mouse.position())));
        inspection().hover(std::nullopt);
        report(layout.has(cell) && m_walk->goTo(cell),
               pressed && cell != m_walk->here()
                   ? tr("You are at the ring. Drag from there along a corridor, or click a cell "
                        "near it. Ctrl+drag moves the view.")
                   : QString());
        emit needsKeys();
    }
    return m_dragging;
}

} // namespace clew::ui
