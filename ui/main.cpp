#include "cli/CommandLine.h"
#include "cli/output/Interruption.h"
#include "cli/output/Terminal.h"
#include "platform/Platform.h"
#include "ui/Files.h"
#include "ui/MainWindow.h"

#include <QApplication>
#include <QFileOpenEvent>
#include <QTimer>

#include <cstdlib>

namespace {

/// Qt aborts if it cannot reach a display, and has no way to test first. So this handler replaces a
/// fatal message at start-up with Clew's own, and gives Qt's first message as the cause.
void reportFailedStart(QtMsgType type, const QMessageLogContext& /*context*/, const QString& text)
{
    static QString cause;
    if (cause.isEmpty() && type != QtDebugMsg) {
        cause = text.section('\n', 0, 0).trimmed();
    }
    if (type == QtFatalMsg) {
        clew::cli::tell("clew: the window cannot be opened: " + cause.toStdString() +
                        "; without a display, try 'clew solve --rows 10 --cols 20'");
        std::_Exit(static_cast<int>(clew::cli::ExitStatus::BadInput));
    }
}

/// macOS hands over a double-clicked file as an event, and not as an argument.
class FinderRequests : public QObject {
public:
    explicit FinderRequests(clew::ui::Files& files) : m_files(files)
    {
        QApplication::instance()->installEventFilter(this);
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::FileOpen) {
            m_files.open(static_cast<QFileOpenEvent*>(event)->file());
        }
        return false;
    }

private:
    clew::ui::Files& m_files;
};

} // namespace

int main(int argc, char** argv)
{
    const auto openWindow = [argv](clew::WindowRequest request) {
        // If the terminal closes, the window exits normally and deletes its temporary files.
        const clew::cli::Interruption interruption;
        int nameOnly = 1; // Qt would take flags such as -style out of a solver's command.
        const QtMessageHandler usual = qInstallMessageHandler(reportFailedStart);
        const QApplication application(nameOnly, argv);
        qInstallMessageHandler(usual);
        QApplication::setOrganizationName("clew");
        QApplication::setApplicationName("clew");
        QApplication::setApplicationVersion(CLEW_VERSION);
        QApplication::setDesktopFileName("clew");
        clew::ui::MainWindow window(std::move(request));
        FinderRequests finder(window.files());
        QTimer watch;
        watch.callOnTimeout([] { clew::cli::isInterrupted() ? QApplication::exit() : void(); });
        watch.start(std::chrono::milliseconds(250));
        window.show();
        QApplication::exec();
    };
    return clew::cli::runCommandLine(clew::platform::arguments(argc, argv), openWindow);
}
