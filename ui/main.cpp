#include "cli/CommandLine.h"
#include "platform/Platform.h"
#include "ui/MainWindow.h"

#include <QApplication>

int main(int argc, char** argv)
{
    const auto openWindow = [argv](clew::WindowRequest request) {
        int nameOnly = 1; // Qt would take flags such as -style out of a solver's command.
        const QApplication application(nameOnly, argv);
        QApplication::setOrganizationName("clew");
        QApplication::setApplicationName("clew");
        QApplication::setApplicationVersion(CLEW_VERSION);
        QApplication::setDesktopFileName("clew");
        clew::ui::MainWindow window(std::move(request));
        window.show();
        QApplication::exec();
    };
    return clew::cli::runCommandLine(clew::platform::arguments(argc, argv), openWindow);
}
