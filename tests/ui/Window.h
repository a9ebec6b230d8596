#pragma once

#include "check/WindowRequest.h"
#include "support/LabMaze.h"
#include "ui/MainWindow.h"
#include "ui/view/Stage.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QSlider>
#include <QSpinBox>
#include <QTemporaryDir>
#include <QTest>

#include <gmock/gmock.h>

namespace clew::ui {

/// What a person would call the colour of a cell.
enum class Hue { White, Grey, Green, Red, Blue, Yellow, Brown, Other };

/// The real window, driven with clicks and keys, with settings of its own.
class Window : public testing::Test {
protected:
    void SetUp() override;
    void TearDown() override;

    void open(const WindowRequest& request = {});
    /// Opens on a drawn maze.
    void openOn(std::string_view drawing);
    void openOn(Size size, Seed seed = 7);

    MainWindow& window() const { return *m_window; }
    Workbench& bench() const { return m_window->bench(); }
    Playback& playback() const { return bench().playback(); }
    const Maze& maze() const { return bench().document().file().maze; }
    MazeGridWidget& grid() const { return find<MazeGridWidget>("maze"); }

    template <typename Type>
    Type& find(const char* name) const
    {
        auto* found = m_window->findChild<Type*>(name);
        return found != nullptr ? *found : throw std::logic_error(std::string("no ") + name);
    }
    std::string textOf(const char* label) const { return find<QLabel>(label).text().toStdString(); }

    void click(const char* button) const;
    void trigger(const char* action) const { find<QAction>(action).trigger(); }
    /// Goes to whatever has the focus, through the window's shortcuts.
    void press(QKeyCombination keys) const;
    void type(const char* field, const QString& text) const;
    void choose(const char* comboBox, const QString& data) const;
    /// A gesture over the maze, through points that are in cells, with columns as x.
    void drag(const std::vector<QPointF>& points, Qt::MouseButton button = Qt::LeftButton) const;
    void dropData(const QMimeData& data) const;
    void clickCell(Cell cell) const { drag({{cell.col + 0.5, cell.row + 0.5}}); }
    void moveMouse(QWidget& widget, QPointF position, Qt::MouseButtons held = {}) const;
    /// Presses a button in each of the next message boxes, in turn.
    void answer(std::vector<QMessageBox::StandardButton> buttons);
    /// Calls `respond` once, when a modal dialog of this type is next open.
    template <typename Dialog>
    void whenAsked(const std::function<void(Dialog&)>& respond) const
    {
        auto* timer = new QTimer(&window());
        QObject::connect(timer, &QTimer::timeout, [timer, respond] {
            if (auto* dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget())) {
                timer->stop();
                respond(*dialog);
            }
        });
        timer->start(1);
    }
    /// Types a name into the next file dialog.
    void pick(const QString& file, const std::function<void()>& then = {}) const;
    /// The text of the message box that is open, which is then closed.
    std::string takeMessage() const;

    /// Waits until the picture is of the latest request, and until nothing more will happen.
    void waitForPicture() const;
    void settle() const;
    void seek(Step step) const;
    void solveToEnd() const;
    /// From the start, a key at a time.
    void stepTo(Step step) const;

    Hue hueOf(Cell cell) const;
    /// A letter for each cell: . white, - grey, G, R, B, Y, m mud; rows are joined with slashes.
    std::string hues() const;
    /// The rows of the stack's or queue's panel, such as "top (1, 1)".
    std::vector<std::string> entries() const;
    /// Compares the pixels on screen with a fresh replay of what the controls ask for.
    testing::AssertionResult showsAFreshReplay() const;

    QString path(const QString& name) const { return m_folder.filePath(name); }
    QString write(const QString& name, std::string_view bytes) const;
    std::string read(const QString& name) const;

    std::unique_ptr<MainWindow> m_window;
    std::vector<QMessageBox::StandardButton> m_answers;

private:
    QTemporaryDir m_folder;
    QTimer m_answerer;
};

} // namespace clew::ui
