#include "ui/lessons/LessonDialog.h"

#include "ui/Strings.h"
#include "ui/theme/Labels.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace clew::ui {

LessonDialog::LessonDialog(Lesson lesson, QWidget* parent)
    : QDialog(parent), m_lesson(std::move(lesson)), m_title(new QLineEdit(qstr(m_lesson.title))),
      m_caption(new QPlainTextEdit(qstr(m_lesson.caption)))
{
    setWindowTitle(tr("Save as Lesson"));
    m_title->setObjectName("lessonTitle");
    m_title->setMaxLength(Lesson::longestTitle);
    m_caption->setObjectName("lessonCaption");
    m_caption->setPlaceholderText(tr("A question or a remark, to show above the maze"));
    m_caption->setTabChangesFocus(true);
    m_caption->setMinimumWidth(fontMetrics().horizontalAdvance('0') * 50);
    m_caption->setFixedHeight(6 * fontMetrics().lineSpacing());
    QLabel* note = new QuietLabel;
    note->setFixedHeight(2 * fontMetrics().lineSpacing());
    note->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    QPushButton* save = buttons->button(QDialogButtonBox::Save);
    save->setText(tr("Save…"));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* form = new QFormLayout(this);
    form->addRow(tr("&Title:"), m_title);
    form->addRow(tr("&Caption:"), m_caption);
    form->addRow(QString(), note);
    form->addRow(buttons);
    resize(minimumSizeHint());

    const auto refresh = [this, note, save] {
        const auto length = static_cast<std::size_t>(m_caption->toPlainText().toUcs4().size());
        save->setEnabled(length <= Lesson::longestCaption);
        note->setText(save->isEnabled() ? keptText()
                                        : tr("A caption has at most %1 characters. This has %2.")
                                              .arg(Lesson::longestCaption)
                                              .arg(length));
    };
    connect(m_caption, &QPlainTextEdit::textChanged, this, refresh);
    refresh();
}

QString LessonDialog::keptText() const
{
    QString search = qstr(m_lesson.solver->narration.title);
    if (m_lesson.rival != nullptr) {
        search = tr("%1 racing %2").arg(search, qstr(m_lesson.rival->narration.title));
    }
    return tr("It opens on %1 at step %2, with the order, the overlay and the breakpoints as they "
              "are now.")
        .arg(search, numberText(m_lesson.step.value_or(0)));
}

Lesson LessonDialog::lesson() const
{
    Lesson lesson = m_lesson;
    lesson.title = m_title->text().trimmed().toStdString();
    lesson.caption = m_caption->toPlainText().trimmed().toStdString();
    return lesson;
}

} // namespace clew::ui
