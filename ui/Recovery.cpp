#include "ui/Recovery.h"

#include "formats/write/Write.h"
#include "ui/Strings.h"
#include "ui/jobs/JobDialog.h"
#include "ui/model/Workbench.h"
#include "ui/theme/Labels.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QLocale>
#include <QMessageBox>
#include <QStandardPaths>
#include <QUuid>

namespace clew::ui {
namespace {

// A copy is a .clew file, with one line above it that says which file the edits belong to.

std::string headOfCopy(const Document::Origin& origin)
{
    const QJsonObject head{{"path", origin.path},
                           {"format", origin.format != nullptr ? qstr(origin.format->name) : ""},
                           {"modified", origin.stamp.modified},
                           {"size", origin.stamp.size}};
    return QJsonDocument(head).toJson(QJsonDocument::Compact).toStdString() + '\n';
}

Document::Origin originOfCopy(const QString& path)
{
    constexpr int longestHead = 1 << 16;
    QFile file(path);
    const QByteArray line = file.open(QIODevice::ReadOnly) ? file.readLine(longestHead) : "";
    const QJsonDocument head = QJsonDocument::fromJson(line);
    const std::string name = head["format"].toString().toStdString();
    const auto format = std::ranges::find(formats(), name, &Format::name);
    return {head["path"].toString(),
            format == formats().end() ? nullptr : &*format,
            {head["modified"].toInteger(), head["size"].toInteger()}};
}

QFileInfoList copiesIn(const QDir& folder)
{
    return folder.entryInfoList({"*.clew"}, QDir::Files, QDir::Time | QDir::Reversed);
}

} // namespace

Recovery::Recovery(QWidget& window, Workbench& bench)
    : QObject(&window), m_window(window), m_bench(bench),
      m_folder(home() + '/' + QUuid::createUuid().toString(QUuid::Id128)),
      m_lock(m_folder.path() + ".lock"), m_job(std::make_unique<JobSlot>())
{
    constexpr int delayMilliseconds = 300;
    m_timer.setInterval(delayMilliseconds);
    connect(&m_timer, &QTimer::timeout, this, &Recovery::keep);
    connect(&bench.document(), &Document::statusChanged, this, [this] {
        if (!m_timer.isActive()) {
            m_timer.start();
        }
    });
    connect(m_job.get(), &JobSlot::failed, this, [this](const QString& message) {
        if (!std::exchange(m_hasWarned, true)) {
            m_bench.notices().say(tr("No recovery copy can be kept, so save soon. ") + message);
        }
    });
}

QString Recovery::home()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

/// Locks first, so that no other window treats the new folder as left by a crash.
bool Recovery::claimFolder()
{
    return QDir().mkpath(home()) && (m_lock.isLocked() || m_lock.tryLock()) &&
           QDir().mkpath(m_folder.path());
}

void Recovery::keep()
{
    if (m_job->isBusy()) {
        return;
    }
    m_timer.stop();
    std::map<int, std::weak_ptr<const Maze>> kept;
    std::vector<Document::Unsaved> changed;
    QStringList names;
    for (const Document::Unsaved& sheet : m_bench.document().unsaved()) {
        kept[sheet.id] = sheet.maze;
        names << QStringLiteral("%1.clew").arg(sheet.id);
        if (m_kept[sheet.id].lock() != sheet.maze) {
            changed.push_back(sheet);
        }
    }
    if (!changed.empty()) {
        claimFolder(); // If this fails, the write below reports the cause.
    } else if (!m_lock.isLocked()) {
        return;
    }
    const auto write = [changed, names, place = m_folder.path()](const Progress& progress) {
        const QDir folder(place);
        for (const Document::Unsaved& sheet : changed) {
            const QString path = folder.filePath(QStringLiteral("%1.clew").arg(sheet.id));
            saveFile(path.toStdString(), [&](FileOutput& file) {
                file.write(headOfCopy(sheet.origin));
                writeMaze(*sheet.maze, formatNamed("clew"), file,
                          {.lesson = sheet.lesson, .progress = progress});
            });
        }
        for (const QFileInfo& copy : copiesIn(folder)) {
            if (!names.contains(copy.fileName())) {
                QFile::remove(copy.filePath());
            }
        }
        return true;
    };
    m_job->start({}, write, [this, kept](bool /*written*/) { m_kept = kept; });
}

void Recovery::forget()
{
    m_timer.stop();
    m_job = std::make_unique<JobSlot>();
    m_kept.clear();
    if (m_lock.isLocked()) {
        m_folder.removeRecursively();
        m_lock.unlock();
    }
}

void Recovery::offer()
{
    const auto folders =
        QDir(home()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time | QDir::Reversed);
    bool recovered = false;
    for (const QFileInfo& folder : folders) {
        QLockFile lock(folder.filePath() + ".lock");
        if (!lock.tryLock()) {
            continue;
        }
        for (const QFileInfo& copy : copiesIn(folder.filePath())) {
            if (recovered) {
                lock.unlock();
                emit copiesRemain();
                return;
            }
            const Answer answer = ask(copy);
            if (answer == Answer::Later) {
                return;
            }
            recovered = answer == Answer::Recovered;
        }
        if (copiesIn(folder.filePath()).isEmpty()) {
            QDir(folder.filePath()).removeRecursively();
        }
    }
}

int Recovery::askToRecover(QWidget& window, const QString& title, const QString& path,
                           const QString& unnamed, const QFileInfo& copy)
{
    const QString name = path.isEmpty() ? unnamed : tr("“%1”").arg(QFileInfo(path).fileName());
    const QString time = QLocale().toString(copy.lastModified(), QLocale::ShortFormat);
    const QString text =
        tr("Clew closed before your changes to %1 were saved.\nIt has a copy from %2.");
    return askUser(window, title, text.arg(name, time),
                   {{QMessageBox::Open, tr("&Recover")},
                    {QMessageBox::Discard, tr("&Discard")},
                    {QMessageBox::Cancel, tr("Ask &Next Time")}});
}

Recovery::Answer Recovery::ask(const QFileInfo& copy)
{
    const Document::Origin origin = originOfCopy(copy.filePath());
    const int answer =
        askToRecover(m_window, tr("Recover Your Edits?"), origin.path, tr("a maze"), copy);
    if (answer == QMessageBox::Discard) {
        QFile::remove(copy.filePath());
        return Answer::Dropped;
    }
    if (answer != QMessageBox::Open) {
        return Answer::Later;
    }
    std::optional<MazeFile> file;
    const auto read = [&, path = copy.filePath().toStdString()](const Progress& progress) {
        file = readMazeFile(path, {.format = &formatNamed("clew"), .progress = progress});
    };
    if (!runJob(&m_window, tr("Recovering…"), tr("The edits were not recovered."), read)) {
        return Answer::Dropped; // The copy is kept, and the next one is offered.
    }
    Document& document = m_bench.document();
    document.recover(std::move(*file), origin);
    // The file becomes this window's copy, so that the edits are on disk at every moment.
    if (claimFolder()) {
        const int id = document.unsaved().back().id;
        QFile::rename(copy.filePath(), m_folder.filePath(QStringLiteral("%1.clew").arg(id)));
    }
    return Answer::Recovered;
}

} // namespace clew::ui
