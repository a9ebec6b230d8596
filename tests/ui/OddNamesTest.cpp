#include "Window.h"

#include "formats/write/Output.h"
#include "platform/FileNames.h"

#include <QMimeData>

namespace clew::ui {
namespace {

using OddNames = Window;

#ifdef __linux__ // Other systems have no names that are not UTF-8.
TEST_F(OddNames, ADroppedFileIsSavedBesideItselfAndReplacesNothingUnasked)
{
    const std::string folder = path("").toStdString() + "/M\x81ller";
    std::filesystem::create_directory(folder);
    saveFile(folder + "/\x9A.txt", [](Output& file) { file.write(dedented(labDrawing)); });
    saveFile(folder + "/\x9A.clew", [](Output& file) { file.write("old"); });

    open();
    QMimeData data;
    data.setData("text/uri-list", QUrl::fromLocalFile(path("M")).toEncoded() + "%81ller/%9A.txt");
    dropData(data);
    QApplication::processEvents();
    settle();
    ASSERT_EQ(maze(), labMaze());

    pick(platform::keepingStrayBytes("\x9A.clew"));
    answer({QMessageBox::Yes});
    trigger("saveAs");
    EXPECT_TRUE(m_answers.empty());
    EXPECT_EQ(readMazeFile(folder + "/\x9A.clew").maze, labMaze());
    std::filesystem::remove_all(folder);
}
#endif

} // namespace
} // namespace clew::ui
