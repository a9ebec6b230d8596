#include "ui/lab/StudentForm.h"

#include "check/verdict/Wording.h"
#include "ui/Strings.h"
#include "ui/lab/ClassMarks.h"

#include <QApplication>
#include <QFocusEvent>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpressionValidator>

namespace clew::ui {
namespace {

std::optional<double> pointsTyped(const QLineEdit& field)
{
    bool isNumber = false;
    const double points = field.text().replace(',', '.').toDouble(&isNumber);
    return isNumber ? std::optional(points) : std::nullopt;
}

QString wordsAbout(const Grade& grade)
{
    QStringList lines = {qstr(grade.warning()), qstr(grade.message())};
    const Failure* first = grade.verdict.firstFailure();
    if (first != nullptr && first->cause) {
        lines << StudentForm::tr("Line %1: %2")
                     .arg(first->cause->line)
                     .arg(qstr(first->cause->source).trimmed())
              << qstr(first->cause->hint).remove('`');
    }
    lines.removeAll(QString());
    return qstr(grade.label()) + '\n' +
           (lines.isEmpty() ? StudentForm::tr("Passed.") : lines.join('\n'));
}

} // namespace

StudentForm::StudentForm(ClassMarks& marks)
    : m_marks(marks), m_words(new QPlainTextEdit), m_keep(new QPushButton(tr("Keep My Changes"))),
      m_pointsRow(new QWidget), m_comment(new QPlainTextEdit)
{
    m_words->setObjectName("studentWords");
    m_words->setAccessibleName(tr("What Clew found"));
    m_words->setReadOnly(true);
    m_words->setFrameShape(QFrame::NoFrame);
    m_words->viewport()->setAutoFillBackground(false);
    m_words->setMinimumHeight(fontMetrics().height() * 2);
    m_words->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    m_keep->setObjectName("keepChanges");
    m_keep->setToolTip(tr("Keep your points and comment for the student's new code"));
    m_comment->setObjectName("comment");
    m_comment->setAccessibleName(tr("Comment"));
    m_comment->setPlaceholderText(tr("A comment for the student"));
    m_comment->setTabChangesFocus(true);
    m_comment->installEventFilter(this);
    m_comment->setFixedHeight(fontMetrics().height() * 3);
    (new QGridLayout(m_pointsRow))->setContentsMargins({});

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_words, 1);
    column->addWidget(m_keep, 0, Qt::AlignLeft);
    column->addWidget(m_pointsRow, 0, Qt::AlignLeft);
    column->addWidget(m_comment);

    connect(m_keep, &QPushButton::clicked, this, &StudentForm::apply);
    connect(m_comment, &QPlainTextEdit::textChanged, this, &StudentForm::apply);
    connect(&marks, &ClassMarks::rowChanged, this, [this](std::size_t row) {
        if (row == m_row) {
            m_isApplying ? refresh() : showRow(row);
        }
    });
    showRow(std::nullopt);
}

QLineEdit* StudentForm::addPointsField(const QString& label, double outOf,
                                       std::optional<double> points)
{
    auto* field = new QLineEdit(points ? qstr(pointsInWords(*points)) : "");
    field->setAccessibleName(label);
    field->installEventFilter(this);
    field->setValidator(
        new QRegularExpressionValidator(QRegularExpression(R"(\d{0,5}([.,]\d{0,2})?)"), field));
    field->setFixedWidth(fontMetrics().horizontalAdvance('0') * 7);
    auto* name = new QLabel(label);
    name->setTextFormat(Qt::PlainText);
    auto* most = new QLabel(outOf > 0 ? tr("of %1").arg(outOf) : "");
    most->setContentsMargins(0, 0, fontMetrics().height(), 0);
    auto& grid = static_cast<QGridLayout&>(*m_pointsRow->layout());
    int column = static_cast<int>(m_fields.size() % 2) * 3;
    for (QWidget* part : std::initializer_list<QWidget*>{name, field, most}) {
        grid.addWidget(part, static_cast<int>(m_fields.size() / 2), column++);
        part->show();
    }
    setTabOrder(m_fields.isEmpty() ? static_cast<QWidget*>(m_keep) : m_fields.back(), field);
    setTabOrder(field, m_comment);
    connect(field, &QLineEdit::textEdited, this, &StudentForm::apply);
    // Queued, since the next student's fields replace this one.
    connect(field, &QLineEdit::returnPressed, this, &StudentForm::finished, Qt::QueuedConnection);
    return m_fields.emplace_back(field);
}

void StudentForm::showRow(std::optional<std::size_t> row)
{
    const Grade grade = row ? m_marks.grades()[*row] : Grade();
    const auto focused = std::ranges::find_if(m_fields, &QWidget::hasFocus) - m_fields.begin();
    const bool hadFocus = focused < m_fields.size();
    m_row.reset(); // Filling the fields changes no marks.
    m_fields.clear();
    qDeleteAll(m_pointsRow->findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    QLineEdit* mark = addPointsField(tr("Mark"), grade.verdict.outOf(), grade.changes.points);
    mark->setObjectName("mark");
    mark->setToolTip(tr("Leave it empty to keep Clew's mark"));
    mark->setPlaceholderText(row && grade.clewPoints() ? qstr(pointsInWords(*grade.clewPoints()))
                                                       : "");
    for (const HandPoints& part : grade.changes.byHand) {
        addPointsField(qstr(capitalised(part.name)), part.outOf, part.points)
            ->setObjectName("byHand");
    }
    if (m_comment->toPlainText().toStdString() != grade.changes.comment) {
        m_comment->setPlainText(QString::fromStdString(grade.changes.comment));
    }
    m_row = row;
    m_pointsRow->setVisible(row.has_value());
    m_comment->setVisible(row.has_value());
    refresh();
    if (hadFocus) {
        m_fields.value(focused, mark)->setFocus();
    }
}

void StudentForm::focusMark()
{
    const bool hasPassed = m_row && m_marks.grades()[*m_row].passed();
    QLineEdit* field = hasPassed ? m_fields.value(1, m_fields.front()) : m_fields.front();
    field->setFocus();
    field->selectAll();
}

/// Takes the focus back from the maze, if a student's run opens while their mark is being typed.
bool StudentForm::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::FocusOut &&
        static_cast<QFocusEvent*>(event)->reason() == Qt::OtherFocusReason &&
        !isAncestorOf(QApplication::focusWidget())) {
        QTimer::singleShot(0, watched, [watched] { static_cast<QWidget*>(watched)->setFocus(); });
    }
    return false;
}

void StudentForm::refresh()
{
    m_keep->setVisible(m_row && m_marks.grades()[*m_row].hasNewCode);
    m_words->setPlainText(m_row ? wordsAbout(m_marks.grades()[*m_row])
                                : tr("Choose a student to change their mark or add a comment."));
    QTextCursor name(m_words->document());
    QTextCharFormat weight;
    weight.setFontWeight(m_row ? QFont::Bold : QFont::Normal);
    name.select(QTextCursor::BlockUnderCursor);
    name.setCharFormat(weight);
    m_words->setCurrentCharFormat({});
}

void StudentForm::apply()
{
    if (!m_row) {
        return;
    }
    Changes changes = m_marks.grades()[*m_row].changes;
    changes.points = pointsTyped(*m_fields.front());
    for (std::size_t place = 0; place < changes.byHand.size(); ++place) {
        changes.byHand[place].points = pointsTyped(*m_fields[static_cast<qsizetype>(place) + 1]);
    }
    changes.comment = m_comment->toPlainText().toStdString();
    m_isApplying = true;
    m_marks.change(*m_row, changes);
    m_isApplying = false;
}

} // namespace clew::ui
