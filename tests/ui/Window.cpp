#include "Window.h"

#include "algorithms/Generate.h"
#include "algorithms/Solve.h"
#include "render/Render.h"
#include "ui/Recovery.h"
#include "ui/panels/StructurePanel.h"

#include <QDropEvent>
#include <QFileDialog>
#include <QPainter>
#include <QSettings>

namespace clew::ui {
namespace {

constexpr int patience = 120'000; // Milliseconds; a sanitizer on a busy machine needs them.

Hue hueOfColour(const QColor& colour)
{
    if (colour.hsvSaturation() < 20) {
        return colour.value() > 245 ? Hue::White : Hue::Grey;
    }
    const int hue = colour.hsvHue();
    if (hue < 12 || hue > 348) {
        return Hue::Red;
    }
    if (hue < 60) {
        return hue < 40 ? Hue::Brown : Hue::Yellow;
    }
    if (hue < 160) {
        return Hue::Green;
    }
    return hue > 195 && hue < 230 && colour.hsvSaturation() > 60 ? Hue::Blue : Hue::Other;
}

/// Near a corner, clear of the lines, symbols and rings.
QPoint plainSpotOf(const Viewport& view, Cell cell)
{
    const QRectF floor = view.floorOf(cell);
    return (floor.topLeft() + QPointF(floor.width(), floor.height()) * 0.18).toPoint();
}

} // namespace

void Window::SetUp()
{
    QSettings().clear();
    QDir(Recovery::home()).removeRecursively();
    QObject::connect(&m_answerer, &QTimer::timeout, [this] {
        auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
        if (box != nullptr && !m_answers.empty()) {
            const auto button = m_answers.front();
            m_answers.erase(m_answers.begin());
            box->button(button)->click();
        }
    });
}

void Window::TearDown()
{
    EXPECT_THAT(m_answers, testing::IsEmpty()) << "a question was never asked";
    m_window.reset();
}

void Window::open(const WindowRequest& request)
{
    m_window.reset();
    QDir(Recovery::home()).removeRecursively();
    m_window = std::make_unique<MainWindow>(request);
    m_window->resize(1280, 720);
    m_window->show();
    m_window->activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(m_window.get(), patience));
    waitForPicture();
}

void Window::openOn(std::string_view drawing)
{
    open();
    bench().document().replace({drawn(drawing)});
    settle();
}

void Window::openOn(Size size, Seed seed)
{
    open({.maze = {.rows = size.rows, .cols = size.cols, .seed = seed}});
}

void Window::click(const char* button) const
{
    QTest::mouseClick(&find<QAbstractButton>(button), Qt::LeftButton);
}

void Window::press(QKeyCombination keys) const
{
    m_window->activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(m_window.get(), patience));
    QTest::keyClick(m_window->windowHandle(), keys.key(), keys.keyboardModifiers());
}

void Window::type(const char* field, const QString& text) const
{
    auto& widget = find<QWidget>(field);
    widget.setFocus();
    QTest::keyClick(&widget, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(&widget, text);
}

void Window::choose(const char* comboBox, const QString& data) const
{
    auto& box = find<QComboBox>(comboBox);
    const int index = data.isEmpty() ? 0 : std::max(box.findData(data), box.findText(data));
    ASSERT_GE(index, 0);
    box.setCurrentIndex(index);
    emit box.activated(index);
}

void Window::moveMouse(QWidget& widget, QPointF position, Qt::MouseButtons held) const
{
    QMouseEvent event(QEvent::MouseMove, position, widget.mapToGlobal(position), Qt::NoButton, held,
                      {});
    QApplication::sendEvent(&widget, &event);
}

void Window::drag(const std::vector<QPointF>& points, Qt::MouseButton button) const
{
    QApplication::processEvents();
    QTest::mousePress(&grid(), button, {}, grid().positionOf(points.front()).toPoint());
    for (const QPointF point : std::span(points).subspan(1)) {
        moveMouse(grid(), grid().positionOf(point), button);
    }
    QTest::mouseRelease(&grid(), button, {}, grid().positionOf(points.back()).toPoint());
    QEvent leave(QEvent::Leave);
    QApplication::sendEvent(&grid(), &leave);
}

void Window::answer(std::vector<QMessageBox::StandardButton> buttons)
{
    m_answers = std::move(buttons);
    m_answerer.start(1);
}

void Window::pick(const QString& file, const std::function<void()>& then) const
{
    whenAsked<QFileDialog>([file, then](QDialog& dialog) {
        dialog.findChild<QListView*>("listView")->clearSelection();
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(file);
        dialog.accept();
        if (then) {
            then();
        }
    });
}

std::string Window::takeMessage() const
{
    QMessageBox* box = nullptr;
    const auto isOpen = [&] {
        box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
        return box != nullptr;
    };
    if (!QTest::qWaitFor(isOpen, patience)) {
        return {};
    }
    const QString text = box->text() + box->informativeText();
    box->accept();
    return text.toStdString();
}

void Window::waitForPicture() const
{
    const auto isReady = [this] {
        return !bench().job().isBusy() && !playback().isPreparing() &&
               !window().inspection().isBusy();
    };
    ASSERT_TRUE(QTest::qWaitFor(isReady, patience));
    QApplication::processEvents();
}

void Window::dropData(const QMimeData& data) const
{
    // Older Qt takes only a QPoint here, and Qt 6.12 warns about one.
    const std::conditional_t<(QT_VERSION >= QT_VERSION_CHECK(6, 12, 0)), QPointF, QPoint> at(9, 9);
    QDragEnterEvent enter(at, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&window(), &enter);
    QDropEvent drop(at, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&window(), &drop);
}

void Window::settle() const
{
    waitForPicture();
    ASSERT_TRUE(QTest::qWaitFor([this] { return playback().isSettled(); }, patience));
}

void Window::seek(Step step) const
{
    playback().seek(step);
    settle();
}

void Window::solveToEnd() const
{
    click("solveButton");
    waitForPicture();
    press(Qt::Key_End);
    settle();
}

void Window::stepTo(Step step) const
{
    press(Qt::Key_Home);
    for (Step taken = 0; taken < step; ++taken) {
        press(Qt::Key_Right);
        settle();
    }
}

std::vector<std::string> Window::entries() const
{
    const StructureModel& model = find<StructurePanel>("structure").model();
    std::vector<std::string> rows;
    for (int row = 0; row < model.rowCount(); ++row) {
        const QString end = model.index(row).data(StructureModel::EndRole).toString();
        rows.push_back((end + ' ' + model.index(row).data().toString()).trimmed().toStdString());
    }
    return rows;
}

Hue Window::hueOf(Cell cell) const
{
    return hueOfColour(grid().grab().toImage().pixelColor(plainSpotOf(grid().viewport(), cell)));
}

std::string Window::hues() const
{
    const QImage picture = grid().grab().toImage();
    std::string letters;
    for (Cell cell; cell.row < maze().rows(); ++cell.row) {
        letters += cell.row > 0 ? "/" : "";
        for (cell.col = 0; cell.col < maze().cols(); ++cell.col) {
            const Hue hue = hueOfColour(picture.pixelColor(plainSpotOf(grid().viewport(), cell)));
            letters += ".-GRBYm?"[static_cast<int>(hue)];
        }
    }
    return letters;
}

testing::AssertionResult Window::showsAFreshReplay() const
{
    waitForPicture();
    QEvent leave(QEvent::Leave);
    QApplication::sendEvent(&grid(), &leave);
    window().inspection().select(std::nullopt);
    // Editing draws marks of its own over the run.
    const bool editing = bench().editor().isOn();
    bench().editor().setOn(false);
    const auto resume = qScopeGuard([&] { bench().editor().setOn(editing); });
    const auto document = bench().document().maze();
    const Choices& choices = bench().choices();
    const auto runners = choices.search.runners();
    const bool carving = bench().showing() == Workbench::Showing::Carving;
    for (int side = 0; side < (carving ? 1 : std::ssize(runners)); ++side) {
        auto& widget = find<MazeGridWidget>(side == 0 ? "maze" : "rivalMaze");
        RunPlan plan = carving ? carvingPlan(choices.recipe) : stillPlan(document);
        if (bench().showing() == Workbench::Showing::Search) {
            plan = solvingPlan(document, runners[side].builtIn(), choices.search.order);
        }
        Replay replay(plan);
        replay.advanceTo(playback().step());

        const QImage shown = widget.grab().toImage().convertToFormat(QImage::Format_RGB32);
        const Viewport view = widget.viewport();
        const QRect area = widget.frame().area & view.bounds(document->layout());
        QImage fresh = shown;
        QPainter painter(&fresh);
        painter.setFont(widget.font());
        painter.fillRect(area, Qt::white);
        PaintOptions options{.medium = Medium::Screen,
                             .overlay = window().inspection().overlayFor(widget.track())};
        if (!widget.track().isAtEnd()) {
            options.current = currentCell(replay.timeline(), plan.narration);
        }
        paintScene(painter, replay.scene(), view, widget.frame().area, options);
        for (const Cell cell : playback().breakpointsFor(plan.narration).cells) {
            const QRect sign = view.rectOf(cell).toAlignedRect().adjusted(-8, -8, 8, 8);
            painter.drawImage(sign, shown, sign);
        }
        painter.end();
        if (replay.scene() != widget.track().scene() || fresh.copy(area) != shown.copy(area)) {
            return testing::AssertionFailure()
                   << "side " << side << " (" << plan.narration.title << ") differs at step "
                   << playback().step()
                   << (replay.scene() == widget.track().scene() ? " in its pixels"
                                                                : " in its scene");
        }
    }
    return testing::AssertionSuccess();
}

QString Window::write(const QString& name, std::string_view bytes) const
{
    QFile file(path(name));
    EXPECT_TRUE(file.open(QIODevice::WriteOnly));
    file.write(QByteArrayView(bytes).toByteArray());
    return path(name);
}

std::string Window::read(const QString& name) const
{
    QFile file(path(name));
    EXPECT_TRUE(file.open(QIODevice::ReadOnly)) << name.toStdString();
    return file.readAll().toStdString();
}

} // namespace clew::ui
