#include "ui/theme/Labels.h"

#include "ui/theme/Theme.h"

#include <QHelpEvent>
#include <QMessageBox>
#include <QPainter>
#include <QPushButton>
#include <QToolTip>

namespace clew::ui {
namespace {

void makePlain(QLabel& label)
{
    label.setTextFormat(Qt::PlainText);
    label.setWordWrap(true);
    label.setMinimumWidth(1);
}

} // namespace

QLabel* plainLabel(const QString& text)
{
    auto* label = new QLabel(text);
    makePlain(*label);
    return label;
}

QuietLabel::QuietLabel(const QString& text) : QLabel(text)
{
    makePlain(*this);
}

void QuietLabel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setPen(quietColour(palette()));
    painter.drawText(contentsRect(), static_cast<int>(alignment()) | Qt::TextWordWrap, text());
}

LineLabel::LineLabel(Qt::Alignment alignment)
{
    setTextFormat(Qt::PlainText);
    setAlignment(alignment);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

bool LineLabel::event(QEvent* event)
{
    if (event->type() == QEvent::ToolTip && fontMetrics().horizontalAdvance(text()) > width()) {
        QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), plainToolTip(text()),
                           this);
        return true;
    }
    return QLabel::event(event);
}

void LineLabel::paintEvent(QPaintEvent* /*event*/)
{
    constexpr double smallest = 0.8;
    const double fits = (width() - 8.0) / std::max(fontMetrics().size(0, text()).width(), 1);
    QPainter painter(this);
    if (fits < 1) {
        painter.setFont(scaledFont(font(), std::max(fits, smallest)));
    }
    QStringList lines = text().split('\n');
    for (QString& line : lines) {
        line = painter.fontMetrics().elidedText(line, Qt::ElideRight, width());
    }
    painter.drawText(rect(), static_cast<int>(alignment()), lines.join('\n'));
}

QLabel* headingLabel(const QString& text)
{
    auto* label = new LineLabel(Qt::AlignLeft | Qt::AlignVCenter);
    label->setFont(boldFont());
    label->setText(text);
    return label;
}

QString plainToolTip(const QString& text)
{
    return text.isEmpty() ? text : "<p>" + text.toHtmlEscaped() + "</p>";
}

int askUser(QWidget& parent, const QString& title, const QString& text,
            const QList<std::pair<QMessageBox::StandardButton, QString>>& answers)
{
    QMessageBox box(QMessageBox::Question, title, text, {}, &parent);
    box.setTextFormat(Qt::PlainText);
    for (const auto& [button, label] : answers) {
        box.addButton(button)->setText(label);
    }
    box.setDefaultButton(answers.front().first);
    return box.exec();
}

void showProblem(QWidget* parent, const QString& message)
{
    auto* box = new QMessageBox(QMessageBox::Warning, QStringLiteral("Clew"), message,
                                QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace clew::ui
