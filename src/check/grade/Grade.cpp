#include "check/grade/Grade.h"

#include "maze/Error.h"
#include "text/PlainText.h"

#include <QDir>
#include <QThread>
#include <fmt/core.h>

#include <atomic>
#include <future>

namespace clew {
namespace {

QFileInfoList studentFolders(const std::string& folder)
{
    const QDir parent(QString::fromStdString(folder));
    if (folder.empty() || !parent.exists()) {
        throw Error(fmt::format("{}: there is no such folder", plainLine(folder)));
    }
    auto folders = parent.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name);
    // A zip file made on a Mac unpacks with this folder beside the real ones.
    folders.removeIf([](const QFileInfo& entry) { return entry.fileName() == u"__MACOSX"; });
    if (folders.isEmpty()) {
        throw Error(fmt::format("{}: this folder has no subfolders; it needs one for each student",
                                plainLine(folder)));
    }
    return folders;
}

Grade gradeOne(const QFileInfo& folder, const Exam& exam, const Progress& progress)
{
    Grade grade{plainLine(folder.fileName().toStdString()), exam.trials};
    try {
        Report report = exam.check(folder.filePath().toStdString(), progress);
        grade.passed = report.passed;
        grade.notes = std::move(report.notes);
        if (!report.failed.empty()) {
            grade.firstFailure = report.failed.front().findings.front().failure;
            grade.failedTrial = report.failed.front().name;
        }
    } catch (const Error& error) {
        grade.firstFailure = Failure{Fault::NotStarted, plainLine(error.what())};
    } catch (const std::bad_alloc&) {
        grade.firstFailure =
            Failure{Fault::OutputLimit, "Your program printed more than there is memory to judge."};
    }
    return grade;
}

} // namespace

std::string Grade::message() const
{
    if (firstFailure) {
        return firstFailure->message;
    }
    std::string text;
    for (const std::string& note : notes) {
        text += (text.empty() ? "" : " ") + note;
    }
    return text;
}

std::vector<Grade> gradeClass(const std::string& folder, const Exam& exam, int jobs,
                              const Progress& progress)
{
    const QFileInfoList folders = studentFolders(folder);
    std::vector<Grade> grades(static_cast<std::size_t>(folders.size()));
    std::atomic<qsizetype> begun = 0;
    std::atomic<qsizetype> done = 0;
    std::atomic<bool> abandoned = false;

    const Progress stopIfAbandoned = [&](double /*share*/) {
        if (abandoned) {
            throw Cancelled();
        }
    };
    const auto work = [&] {
        for (qsizetype place = 0; (place = begun++) < folders.size(); ++done) {
            grades[static_cast<std::size_t>(place)] =
                gradeOne(folders[place], exam, stopIfAbandoned);
        }
    };

    std::vector<std::future<void>> workers; // Destroying one waits for its thread.
    try {
        const int threads = jobs > 0 ? jobs : QThread::idealThreadCount();
        while (std::ssize(workers) < std::min<qsizetype>(threads, folders.size())) {
            workers.push_back(std::async(std::launch::async, work));
        }
        for (std::future<void>& worker : workers) {
            while (worker.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready) {
                progress(static_cast<double>(done) / static_cast<double>(folders.size()));
            }
            worker.get();
        }
    } catch (...) {
        abandoned = true;
        throw;
    }
    return grades;
}

} // namespace clew
