#include "ui/help/ManualView.h"

#include "ui/theme/Theme.h"

#include <QAbstractTextDocumentLayout>
#include <QDesktopServices>
#include <QFile>
#include <QFontDatabase>
#include <QMovie>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

#include <algorithm>
#include <functional>

namespace clew::ui {
namespace {

constexpr int manualMargin = 20;

/// Calls `restyle` for each run of letters in one format. It may change that format.
void forEachTextRun(QTextDocument& page, const std::function<void(QTextCursor&)>& restyle)
{
    QList<QTextCursor> runs;
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        for (auto part = block.begin(); !part.atEnd(); ++part) {
            QTextCursor& run = runs.emplace_back(&page);
            run.setPosition(part.fragment().position());
            run.setPosition(run.position() + part.fragment().length(), QTextCursor::KeepAnchor);
        }
    }
    std::ranges::for_each(runs, restyle);
}

void styleTable(QTextTable& table, const QPalette& palette)
{
    QTextTableFormat format = table.format();
    format.setBorderCollapse(true);
    format.setBorder(1);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderBrush(ruleColour(palette));
    format.setCellSpacing(0);
    format.setCellPadding(6);
    format.setTopMargin(6);
    format.setBottomMargin(12);
    table.setFormat(format);
}

/// Qt's own style has no space between things, and no colour behind code.
void stylePage(QTextDocument& page, const QPalette& palette)
{
    QTextCursor whole(&page);
    whole.beginEditBlock();
    const auto isCode = [](const QTextBlock& block) {
        return block.isValid() && block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
    };
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        // Qt does not paint a block's background in the space between lines.
        format.setLineHeight(isCode(block) ? 0 : 3, QTextBlockFormat::LineDistanceHeight);
        if (isCode(block)) {
            format.setBackground(tinted(palette, palette.text().color().rgb(), 0.03));
            format.setNonBreakableLines(false);
            format.setTopMargin(isCode(block.previous()) ? 0 : 8);
            format.setBottomMargin(isCode(block.next()) ? 0 : 12);
        } else if (format.headingLevel() > 0) {
            format.setTopMargin(format.headingLevel() > 1 ? 22 : 0);
            format.setBottomMargin(8);
        } else if (cursor.currentTable() == nullptr) {
            format.setBottomMargin(block.textList() != nullptr ? 5 : 10);
        }
        cursor.setBlockFormat(format);
    }
    for (QTextFrame* frame : page.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            styleTable(*table, palette);
        }
    }
    const QFont mono = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    forEachTextRun(page, [&](QTextCursor& run) {
        QTextCharFormat format = run.charFormat();
        if (format.isAnchor()) {
            format.setForeground(palette.link());
        }
        if (format.fontFixedPitch() || format.fontFamilies().toStringList() == mono.families()) {
            format.clearProperty(QTextFormat::FontPointSize);
            format.clearProperty(QTextFormat::FontPixelSize);
        }
        run.setCharFormat(format);
    });
    whole.endEditBlock();
}

} // namespace

ManualView::ManualView(QWidget* parent) : QTextBrowser(parent)
{
    setOpenLinks(false);
    setFrameShape(QFrame::NoFrame);
    // Otherwise the pictures would change width whenever the scroll bar appears.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    connect(this, &QTextBrowser::anchorClicked, this, &ManualView::open);
}

QUrl ManualView::addressOf(const QString& page)
{
    return QUrl::fromEncoded("qrc:/manual/" + page.toUtf8());
}

QString ManualView::textAt(const QUrl& address)
{
    QFile file(':' + address.path());
    return file.open(QIODevice::ReadOnly | QIODevice::Text) ? QString::fromUtf8(file.readAll())
                                                            : QString();
}

void ManualView::open(const QUrl& link)
{
    const QUrl address = m_address.resolved(link);
    if (address.scheme() != "qrc") {
        QDesktopServices::openUrl(address);
        return;
    }
    if (!m_address.isEmpty() && address != m_address) {
        m_history << Visit{m_address, topPosition()};
    }
    load({address});
    if (const QTextBlock heading = headingNamed(address.fragment()); heading.isValid()) {
        scrollTo(heading.position());
    }
}

void ManualView::backward()
{
    if (canGoBack()) {
        load(m_history.takeLast());
    }
}

void ManualView::load(const Visit& visit)
{
    m_address = visit.address;
    qDeleteAll(findChildren<QMovie*>());
    QString text = textAt(m_address);
    document()->clear();
    document()->setLayoutEnabled(false); // Otherwise Qt lays it out again after every word.
    if (m_address.path().endsWith(".md")) {
        // Qt drops all the text after a tag that is never closed.
        text.replace("<br>", QString(' ') + QChar::LineSeparator);
        document()->setMarkdown(
            text, {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
    } else {
        document()->setPlainText(text);
    }
    document()->setDocumentMargin(manualMargin);
    stylePage(*document(), palette());
    fitPictures();
    document()->setLayoutEnabled(true);
    moveCursor(QTextCursor::Start);
    scrollTo(visit.top);
    emit opened();
}

QTextBlock ManualView::headingNamed(const QString& name) const
{
    static const QRegularExpression dropped(R"([^\w -])",
                                            QRegularExpression::UseUnicodePropertiesOption);
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 &&
            block.text().toLower().remove(dropped).replace(' ', '-') == name) {
            return block;
        }
    }
    return {};
}

void ManualView::scrollTo(int position)
{
    const QTextBlock block = document()->findBlock(position);
    const QAbstractTextDocumentLayout* layout = document()->documentLayout();
    const double end = layout->blockBoundingRect(document()->lastBlock()).bottom();
    // Qt would update the scroll bar's range only later.
    verticalScrollBar()->setMaximum(qRound(end) + manualMargin - viewport()->height());
    verticalScrollBar()->setValue(position == 0 ? 0
                                                : qRound(layout->blockBoundingRect(block).top()));
}

void ManualView::fitPictures()
{
    const double room = viewport()->width() - 2 * manualMargin - 2;
    forEachTextRun(*document(), [&](QTextCursor& run) {
        QTextImageFormat format = run.charFormat().toImageFormat();
        if (!format.isValid()) {
            return;
        }
        const QUrl name(format.name());
        const QString path = ':' + m_address.resolved(name).path();
        const QImage picture(path);
        if (picture.isNull()) {
            return;
        }
        const QSizeF size = QSizeF(picture.size()) * std::min(1.0, room / picture.width());
        // Qt's own scaling drops pixels, and with them walls and parts of letters.
        const auto place = [this, name, size](const QImage& image) {
            document()->addResource(QTextDocument::ImageResource, name,
                                    image.scaled((size * devicePixelRatioF()).toSize(),
                                                 Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
            viewport()->update();
        };
        place(picture);
        format.setWidth(size.width());
        format.setHeight(size.height());
        run.setCharFormat(format);
        if (path.endsWith(".gif")) {
            delete findChild<QMovie*>(path);
            auto* movie = new QMovie(path, {}, this);
            movie->setObjectName(path);
            connect(movie, &QMovie::frameChanged, [movie, place] { place(movie->currentImage()); });
            movie->start();
        }
    });
}

void ManualView::resizeEvent(QResizeEvent* event)
{
    const int top = verticalScrollBar()->value() == 0 ? 0 : topPosition();
    QTextBrowser::resizeEvent(event);
    fitPictures();
    scrollTo(top);
}

void ManualView::changeEvent(QEvent* event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && !m_address.isEmpty()) {
        stylePage(*document(), palette());
    }
}

} // namespace clew::ui
