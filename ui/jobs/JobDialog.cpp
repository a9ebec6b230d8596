#include "ui/jobs/JobDialog.h"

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
constexpr auto dialogDelay = 250ms;
constexpr auto pollingInterval = 15ms;

/// Handles events until the job ends or `enough` returns true.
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

bool runJob(QWidget* parent, const QString& doing, const QString& failure, Work work)
{
    Job job(std::move(work));
    QElapsedTimer clock;
    clock.start();
    waitFor(job, QEventLoop::ExcludeUserInputEvents,
            [&] { return clock.hasExpired(dialogDelay.count()); });
    if (!job.hasEnded()) {
        waitBehindDialog(parent, doing, job);
    }
    if (!job.hasEnded()) {
        job.cancel();
        waitFor(job, QEventLoop::ExcludeUserInputEvents, [] { return false; });
    }
    const Job::Result result = job.takeResult();
    if (result.kind == Job::Result::Kind::Failed) {
        // Only the main text can be set to plain text, so both parts go there.
        QMessageBox box(QMessageBox::Warning, QCoreApplication::applicationName(),
                        failure + "\n\n" + result.message, QMessageBox::Ok, parent);
        box.setTextFormat(Qt::PlainText);
        box.exec();
    }
    return result.kind == Job::Result::Kind::Done;
}

} // namespace clew::ui
