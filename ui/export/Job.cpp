#include "ui/export/Job.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QEventLoop>
#include <QMessageBox>
#include <QProgressBar>
#include <QProgressDialog>
#include <QTimer>

namespace clew::ui {
namespace {

using namespace std::chrono_literals;

/// Work that is over sooner than this needs no dialog.
constexpr auto unnoticed = 250ms;
constexpr auto pollingInterval = 15ms;

/// Handles events until the job ends or `enough` says so.
void waitFor(const Job& job, QEventLoop::ProcessEventsFlags flags,
             const std::function<bool()>& enough)
{
    QEventLoop loop;
    QTimer timer;
    QObject::connect(&timer, &QTimer::timeout, &loop, [&] {
        if (job.hasEnded() || enough()) {
            loop.quit();
        }
    });
    timer.start(pollingInterval);
    loop.exec(flags);
}

void waitBehindDialog(QWidget* parent, const QString& doing, Job& job)
{
    QProgressDialog dialog(doing, QCoreApplication::translate("Exporting", "Cancel"), 0, 100,
                           parent);
    auto* bar = new QProgressBar;
    bar->setAccessibleName(doing);
    dialog.setBar(bar);
    dialog.setWindowTitle(QCoreApplication::applicationName());
    dialog.setWindowModality(Qt::ApplicationModal);
    dialog.setMinimumWidth(340);
    QObject::connect(&dialog, &QProgressDialog::canceled, &dialog, [&] { job.cancel(); });
    QObject::connect(&dialog, &QDialog::rejected, &dialog, [&] { job.cancel(); });
    dialog.show();
    // The dialog's own setValue() would handle events again, from inside this timer.
    waitFor(job, QEventLoop::AllEvents, [&] {
        bar->setValue(static_cast<int>(job.share() * 100));
        return !dialog.isVisible();
    });
}

} // namespace

Job::Job(Work work)
{
    const auto report = [this](double share) {
        if (m_cancelled) {
            throw Cancelled();
        }
        m_share = share;
    };
    try {
        m_result = std::async(std::launch::async, std::move(work), Progress(report));
    } catch (const std::system_error&) { // There is no memory left for a thread.
        std::promise<void> failed;
        failed.set_exception(std::make_exception_ptr(std::bad_alloc()));
        m_result = failed.get_future();
    }
}

bool Job::hasEnded() const
{
    return m_result.wait_for(0s) == std::future_status::ready;
}

Job::Ending Job::takeEnding()
{
    try {
        m_result.get();
        return {};
    } catch (const Cancelled&) {
        return {Ending::Kind::Cancelled};
    } catch (const std::bad_alloc&) {
        return {Ending::Kind::Failed,
                QCoreApplication::translate(
                    "Exporting",
                    "There is not enough memory. Try a smaller picture, or close other programs.")};
    } catch (const std::exception& error) {
        return {Ending::Kind::Failed, sentenceOf(error)};
    }
}

QString sentenceOf(const std::exception& error)
{
    const QString text = QString::fromUtf8(error.what());
    const bool beginsWithPath = text.section(' ', 0, 0).contains('/') || text.contains(": ");
    return (beginsWithPath ? text : text.left(1).toUpper() + text.mid(1)) + '.';
}

bool runJob(QWidget* parent, const QString& doing, const QString& failure, Work work)
{
    Job job(std::move(work));
    QElapsedTimer clock;
    clock.start();
    waitFor(job, QEventLoop::ExcludeUserInputEvents,
            [&] { return clock.hasExpired(unnoticed.count()); });
    if (!job.hasEnded()) {
        waitBehindDialog(parent, doing, job);
    }
    if (!job.hasEnded()) {
        job.cancel();
        waitFor(job, QEventLoop::ExcludeUserInputEvents, [] { return false; });
    }
    const Job::Ending ending = job.takeEnding();
    if (ending.kind == Job::Ending::Kind::Failed) {
        // Only the main text can be told not to read a file's name as markup.
        QMessageBox box(QMessageBox::Warning, QCoreApplication::applicationName(),
                        failure + "\n\n" + ending.message, QMessageBox::Ok, parent);
        box.setTextFormat(Qt::PlainText);
        box.exec();
    }
    return ending.kind == Job::Ending::Kind::Done;
}

} // namespace clew::ui
