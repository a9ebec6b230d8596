#include "ui/Files.h"

#include "formats/write/Output.h"
#include "formats/write/Write.h"

#include "ui/Strings.h"
#include "ui/jobs/JobDialog.h"
#include "ui/reading/ReadingDialog.h"
#include "ui/saving/SaveDialog.h"
#include "ui/theme/Labels.h"

#include <QApplication>
#include <QBuffer>
#include <QClipboard>
#include <QFileDialog>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>

namespace clew::ui {
namespace {

QString filterFor(const QString& title, std::span<const std::string_view> extensions)
{
    QStringList patterns;
    for (const std::string_view extension : extensions) {
        patterns << '*' + qstr(extension);
    }
    patterns.removeDuplicates();
    return title + " (" + patterns.join(' ') + ')';
}

FileKind fileKindOf(const Format& format)
{
    return {qstr(format.title), {qstr(format.extensions[0])}};
}

QStringList openingFilters()
{
    std::vector<std::string_view> all;
    QStringList filters;
    for (const Format& format : formats()) {
        all.insert(all.end(), format.extensions.begin(), format.extensions.end());
        filters << filterFor(qstr(format.title), format.extensions);
    }
    filters.prepend(filterFor(Files::tr("Maze files"), all));
    return filters << Files::tr("All files (*)");
}

MazeReader readerOf(const QString& path)
{
    return [name = path.toStdString()](const ReadOptions& options) {
        return readMazeFile(name, options);
    };
}

} // namespace

Files::Files(QWidget& window, Workbench& bench) : QObject(&window), m_window(window), m_bench(bench)
{
    connect(&bench.document(), &Document::replaced, this, [this] { m_shown.reset(); });
}

void Files::load(const QString& path, const MazeReader& read, const ReadOptions& options,
                 const std::function<void()>& then)
{
    if (const auto edits = askAboutEdits()) {
        emit opening();
        attempt({path, withRememberedLegends(read), options, then}, *edits);
    }
}

void Files::attempt(const Origin& origin, Document::Edits edits)
{
    const auto asked = m_question = std::make_shared<std::promise<Question>>();
    m_ask = [=, this](const Question& question) { askHowToRead(origin, question, edits); };
    const auto read = [asked, read = origin.read, said = origin.options](const Progress& progress) {
        ReadOptions options = said;
        options.progress = progress;
        try {
            MazeFile file = read(options);
            // If the question has no choices, the user clicks the endpoints instead.
            if (const auto question = questionAbout(file, "");
                question && !question->choices().empty()) {
                asked->set_value(*question);
            }
            return file;
        } catch (const Question& question) {
            asked->set_value(question);
            throw;
        }
    };
    m_bench.load(origin.path, read, edits, [this, origin] {
        const auto question = takeQuestion();
        if (origin.then) {
            origin.then();
        }
        m_shown = origin;
        emit opened();
        if (question && !origin.confirmed) {
            askHowToRead(origin, question, std::nullopt);
        }
    });
}

std::optional<Question> Files::takeQuestion()
{
    const auto asked = std::exchange(m_question, nullptr);
    std::future<Question> answer = asked ? asked->get_future() : std::future<Question>();
    return answer.valid() && answer.wait_for(std::chrono::seconds(0)) == std::future_status::ready
               ? std::optional(answer.get())
               : std::nullopt;
}

void Files::askHowToRead(Origin origin, const std::optional<Question>& question,
                         std::optional<Document::Edits> edits)
{
    auto* dialog = new ReadingDialog(&m_window, origin.read, origin.options, question);
    connect(dialog, &QDialog::accepted, this, [=, this]() mutable {
        origin.options = dialog->options();
        origin.confirmed = true;
        if (const auto chosen = edits ? edits : askAboutEdits()) {
            attempt(origin, *chosen);
        }
    });
    dialog->open();
}

void Files::explain(const QString& message)
{
    const auto question = takeQuestion();
    if (question && (!question->choices().empty() || !question->symbols().empty())) {
        m_ask(*question);
    } else {
        showProblem(&m_window, message);
    }
}

void Files::adopt(const QString& path, const ReadOptions& options)
{
    remember(path);
    m_shown = {path, withRememberedLegends(readerOf(path)), options};
    emit opened();
}

void Files::changeReading()
{
    if (m_shown) {
        askHowToRead(*m_shown, std::nullopt, std::nullopt);
    } else {
        m_bench.notices().say(tr("This maze was not read from a file. Open or paste one first."));
    }
}

void Files::swapEnds()
{
    std::optional<Origin> origin = m_shown;
    if (const auto edits = origin ? askAboutEdits() : std::nullopt) {
        origin->options.swapEnds = !origin->options.swapEnds;
        origin->confirmed = true;
        attempt(*origin, *edits);
    }
}

void Files::newMaze()
{
    const auto empty = [recipe = m_bench.choices().recipe](const ReadOptions&) {
        MazeFile file{Maze::blank(recipe.layout(), Fill::Open)};
        file.maze.placeLabEndpoints();
        return file;
    };
    load({}, empty, {}, [this] {
        m_bench.editor().setTool(Editor::Tool::Walls);
        m_bench.editor().setOn(true);
    });
}

void Files::open()
{
    const QString path = QFileDialog::getOpenFileName(&m_window, tr("Open a Maze"), folder(),
                                                      openingFilters().join(";;"));
    if (!path.isEmpty()) {
        open(path);
    }
}

void Files::open(const QString& path, const ReadOptions& options, const std::function<void()>& then)
{
    const QString whole = absolutePathOf(path);
    load(whole, readerOf(path), options, [this, whole, then] {
        remember(whole);
        if (then) {
            then();
        }
    });
}

bool Files::canOpen(const QMimeData* data)
{
    return data != nullptr && (data->hasUrls() || data->hasImage() || data->hasText());
}

void Files::open(const QMimeData& data)
{
    std::function<void()> work;
    if (const QUrl url = data.urls().value(0); url.isLocalFile()) {
        work = [this, url] { open(localPathOf(url)); };
    } else if (data.hasImage()) {
        work = [this, image = data.imageData().value<QImage>()] {
            load({}, [image](const ReadOptions& options) {
                QBuffer png;
                image.save(&png, "PNG");
                return readMaze(png.data().toStdString(), "The pasted picture", options);
            });
        };
    } else {
        work = [this, text = data.text().toStdString()] {
            load({}, [text](const ReadOptions& options) {
                return readMaze(text, "The pasted text", options);
            });
        };
    }
    // A question asked in the middle of a drop would freeze the program that the drag came from.
    QMetaObject::invokeMethod(this, work, Qt::QueuedConnection);
}

bool Files::save()
{
    // A file in another format may hold data that Clew does not write, so the user is asked.
    const Document& document = m_bench.document();
    const Format& own = formatNamed("clew");
    if (document.path().isEmpty() || document.savedFormat() != &own) {
        return saveAs();
    }
    if (document.isChangedOnDisk()) {
        const int answer =
            askUser(m_window, tr("The File Has Changed"),
                    tr("Another program has changed “%1” since it was opened or saved here. "
                       "Replacing it loses those changes.")
                        .arg(QFileInfo(document.path()).fileName()),
                    {{QMessageBox::Save, tr("Save &As…")},
                     {QMessageBox::Yes, tr("&Replace It")},
                     {QMessageBox::Cancel, tr("Cancel")}});
        if (answer != QMessageBox::Yes) {
            return answer == QMessageBox::Save && saveAs();
        }
    }
    return saveTo(document.path(), own);
}

bool Files::saveAs()
{
    std::vector<const Format*> writable;
    QList<FileKind> kinds;
    for (const Format& format : formats()) {
        if (format.canWrite() && (format.holds.anyGrid || m_bench.document().maze()->isSquare())) {
            writable.push_back(&format);
            kinds << fileKindOf(format);
        }
    }
    const auto target =
        askWhereToSave(&m_window, tr("Save the Maze"), QDir(folder()).filePath(baseName()), kinds);
    return target && saveTo(target->path, *writable[target->kind]);
}

bool Files::saveAsLesson(const LessonLines& lesson)
{
    const Format& own = formatNamed("clew");
    const auto target = askWhereToSave(&m_window, tr("Save the Lesson"),
                                       QDir(folder()).filePath(baseName()), {fileKindOf(own)});
    return target && write(target->path, own, lesson);
}

bool Files::saveTo(const QString& path, const Format& format)
{
    return write(path, format, LessonLines(m_bench.document().lesson()));
}

bool Files::write(const QString& path, const Format& format, const LessonLines& lesson)
{
    Document& document = m_bench.document();
    document.endGesture();
    const auto maze = document.maze();
    const auto recipe = document.file().recipe;
    const bool saved = runJob(
        &m_window, tr("Saving…"), tr("The maze was not saved."), [&](const Progress& progress) {
            saveFile(path.toStdString(), [&](FileOutput& file) {
                writeMaze(*maze, format, file,
                          {.recipe = recipe, .lesson = lesson, .progress = progress});
            });
        });
    if (!saved) {
        return false;
    }
    remember(path);
    if (const auto lost = leftOut(*maze, format, lesson); !lost.empty()) {
        m_bench.notices().say(tr("%1 was written without %2. Only a .clew file holds everything.")
                                  .arg(QFileInfo(path).fileName(), qstr(listed(lost))));
        return false;
    }
    if (document.maze() == maze) {
        document.markSaved(path, format, lesson);
    }
    return true;
}

void Files::copyText()
{
    constexpr std::int64_t mostCopiedCells = 1'000'000;
    const auto maze = m_bench.document().maze();
    if (maze->size().cells() > mostCopiedCells) {
        m_bench.notices().say(tr("A maze of more than %1 cells is too large to copy as text. Use "
                                 "File > Save As.")
                                  .arg(numberText(mostCopiedCells)));
        return;
    }
    WriteOptions options;
    if (const Scene& scene = m_bench.playback().track(0).scene(); &scene.maze() == maze.get()) {
        options.starred = [&scene](Cell cell) { return scene.mark(cell) == Mark::Path; };
    }
    StringOutput text;
    writeMaze(*maze, defaultFormatFor(*maze), text, options);
    QApplication::clipboard()->setText(qstr(text.text()));
}

std::optional<Document::Edits> Files::askAboutEdits()
{
    if (!m_bench.document().isModified()) {
        return Document::Edits::KeepForUndo;
    }
    QMessageBox box(QMessageBox::Question, tr("Unsaved Edits"), tr("Save your edits to this maze?"),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &m_window);
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    if (answer == QMessageBox::Discard) {
        return Document::Edits::Discard;
    }
    return answer == QMessageBox::Save && save() ? std::optional(Document::Edits::KeepForUndo)
                                                 : std::nullopt;
}

bool Files::mayClose()
{
    Document& document = m_bench.document();
    m_bench.cancel(); // Or a new maze could replace the one that the question is about.
    while (askAboutEdits()) {
        if (!document.hasEditsInUndo()) {
            return true;
        }
        document.undoBackToEdits();
    }
    return false;
}

void Files::remember(const QString& path)
{
    constexpr int mostRecent = 8;
    m_recent.removeAll(path);
    m_recent.prepend(path);
    m_recent = m_recent.mid(0, mostRecent);
}

QString Files::baseName() const
{
    const Document& document = m_bench.document();
    if (!document.path().isEmpty()) {
        return QFileInfo(document.path()).completeBaseName();
    }
    const auto& recipe = document.file().recipe;
    return recipe ? QStringLiteral("maze-%1").arg(recipe->seed) : QStringLiteral("maze");
}

QString Files::folder() const
{
    const QString& path = m_bench.document().path();
    return QFileInfo(path.isEmpty() ? m_recent.value(0) : path).path();
}

} // namespace clew::ui
