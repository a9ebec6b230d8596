#include "ui/view/Caption.h"

#include "ui/theme/Labels.h"
#include "ui/theme/Theme.h"

#include <QGridLayout>
#include <QPainter>

namespace clew::ui {

Caption::Caption() : m_title(plainLabel()), m_text(plainLabel()), m_place(new QuietLabel)
{
    m_title->setObjectName("captionTitle");
    m_text->setObjectName("caption");
    m_place->setObjectName("captionPlace");
    m_title->setFont(boldFont());
    m_place->setWordWrap(false);
    m_place->setAlignment(Qt::AlignRight | Qt::AlignTop);
    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    words->addWidget(m_title);
    words->addWidget(m_text);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(22, 12, 18, 6);
    row->setSpacing(12);
    row->addLayout(words, 1);
    row->addWidget(m_place);
    hide();
}

void Caption::setTexts(const QString& title, const QString& caption, const QString& place)
{
    // A caption with too many lines is joined into one paragraph, to leave room for the maze.
    constexpr int mostLines = 6;
    const QString shown = caption.count('\n') < mostLines ? caption : caption.simplified();
    for (const auto& [label, text] :
         {std::pair(m_title, title), {m_text, shown}, {m_place, place}}) {
        label->setText(text);
        label->setVisible(!text.isEmpty());
    }
    setVisible(!(title + caption + place).isEmpty());
}

void Caption::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const QRect box = rect().adjusted(8, 6, -8, 0);
    painter.fillRect(box, tinted(palette(), pointerColour, 0.1));
    painter.fillRect(box.left(), box.top(), 3, box.height(), QColor(pointerColour));
}

} // namespace clew::ui
