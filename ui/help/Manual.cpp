#include "ui/help/Manual.h"

#include "ui/MainWindow.h"
#include "ui/help/HelpDialogs.h"
#include "ui/help/ManualView.h"
#include "ui/lab/ClassTable.h"
#include "ui/lab/LabBar.h"
#include "ui/practice/PlayMode.h"
#include "ui/practice/PracticeMode.h"

#include <QApplication>
#include <QBoxLayout>
#include <QEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QRegularExpression>
#include <QScreen>
#include <QShortcut>
#include <QToolTip>

namespace clew::ui {
namespace {

class ManualWindow : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ManualWindow)

public:
    explicit ManualWindow(QWidget& owner) : QWidget(&owner, Qt::Window)
    {
        setObjectName("manualWindow");
        setWindowTitle(tr("Clew Manual"));
        setAttribute(Qt::WA_DeleteOnClose);
        resize(QSize(1040, 740).boundedTo(screen()->availableSize() - QSize(20, 40)));
        listPages();
        m_view->setAccessibleName(tr("Page"));
        m_find->setObjectName("manualFind");
        m_find->setPlaceholderText(tr("Find in the manual"));
        m_find->setAccessibleName(m_find->placeholderText());
        m_find->setToolTip(tr("Press Enter for the next place (Ctrl+F)"));
        auto* back = new QPushButton(tr("&Back"));
        back->setObjectName("manualBack");
        auto* keys = new QPushButton(tr("&Keys and Mouse"));
        keys->setObjectName("manualKeys");

        auto* side = new QVBoxLayout;
        side->setContentsMargins(8, 8, 8, 8);
        side->setSpacing(6);
        for (QWidget* part : QList<QWidget*>{back, m_find, m_pages, keys}) {
            part->setFixedWidth(m_pages->sizeHintForColumn(0) + 24);
            side->addWidget(part);
        }
        auto* layout = new QHBoxLayout(this);
        layout->setContentsMargins(0, 0, 0, 0);
        layout->setSpacing(0);
        layout->addLayout(side);
        layout->addWidget(m_view, 1);

        connect(back, &QPushButton::clicked, m_view, &ManualView::backward);
        connect(keys, &QPushButton::clicked, this, [this] { showKeys(*this); });
        connect(m_find, &QLineEdit::returnPressed, this, [this] { findNext(); });
        connect(m_pages, &QListWidget::currentRowChanged, this,
                [this](int row) { m_view->open(m_addresses[row]); });
        connect(m_view, &ManualView::opened, this, [this, back] {
            const QSignalBlocker blocker(m_pages);
            m_pages->setCurrentRow(static_cast<int>(
                m_addresses.indexOf(m_view->address().adjusted(QUrl::RemoveFragment))));
            m_pages->viewport()->update();
            back->setEnabled(m_view->canGoBack());
        });
        new QShortcut(QKeySequence::Back, this, m_view, &ManualView::backward);
        new QShortcut(QKeySequence::Find, this, this, [this] {
            m_find->setFocus();
            m_find->selectAll();
        });
        new QShortcut(Qt::Key_Escape, this, this, &QWidget::close);
        m_view->setFocus();
    }

private:
    /// The pages are those in the README's table, so a new one needs no code.
    void listPages()
    {
        static const QRegularExpression entry(R"(^\| \[(.+?)\]\(([^#)]+\.md)\))",
                                              QRegularExpression::MultilineOption);
        const auto add = [this](const QString& title, const QString& page) {
            m_pages->addItem(title);
            m_addresses << ManualView::addressOf(page);
        };
        add(tr("About Clew"), "README.md");
        for (const auto& match : entry.globalMatch(ManualView::textAt(m_addresses[0]))) {
            add(match.captured(1), match.captured(2));
        }
        m_pages->setObjectName("manualPages");
        m_pages->setAccessibleName(tr("Pages"));
        m_pages->setSpacing(2);
    }

    /// Searches the rest of this page, and then each of the other pages.
    void findNext()
    {
        const QString words = m_find->text().trimmed();
        if (words.isEmpty() || m_view->find(words)) {
            return;
        }
        for (int ahead = 1; ahead <= m_addresses.size(); ++ahead) {
            const QUrl& address = m_addresses[(m_pages->currentRow() + ahead) % m_addresses.size()];
            QTextDocument page;
            page.setMarkdown(ManualView::textAt(address),
                             {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
            if (!page.find(words).isNull()) {
                m_view->open(address);
                m_view->find(words);
                return;
            }
        }
        QToolTip::showText(m_find->mapToGlobal(m_find->rect().bottomLeft()),
                           tr("No page has these words."), m_find);
    }

    ManualView* m_view = new ManualView;
    QListWidget* m_pages = new QListWidget;
    QLineEdit* m_find = new QLineEdit;
    QList<QUrl> m_addresses; ///< One for each row of m_pages.
};

QString manualPageFor(MainWindow& window)
{
    const auto* table = window.findChild<ClassTable*>();
    const bool inLab = window.findChild<LabBar*>()->isVisible();
    if (table != nullptr && table->isVisible()) {
        return "docs/lecturers.md";
    }
    if (inLab) {
        return "docs/students.md";
    }
    if (window.play().isOn()) {
        return "docs/window.md#walking-the-maze";
    }
    return window.practice().isOn() ? "docs/teaching.md#practice" : "docs/window.md";
}

/// Adds an action to each ClassTable that the watched window opens.
class ActionSharer : public QObject {
public:
    explicit ActionSharer(QAction& action) : QObject(&action), m_action(action) {}

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::ChildPolished) {
            if (auto* table =
                    qobject_cast<ClassTable*>(static_cast<QChildEvent*>(event)->child())) {
                table->addAction(&m_action);
            }
        }
        return false;
    }

private:
    QAction& m_action;
};

} // namespace

void shareManualKey(MainWindow& owner, QAction& manual)
{
    owner.installEventFilter(new ActionSharer(manual));
}

void showManual(MainWindow& owner)
{
    const QString page = manualPageFor(owner);
    auto* window = owner.findChild<QWidget*>("manualWindow");
    if (window == nullptr || window->isHidden()) { // A closed one is about to be deleted.
        delete window;
        window = new ManualWindow(owner);
    }
    window->show();
    window->findChild<ManualView*>()->open(ManualView::addressOf(page));
    window->raise();
    window->activateWindow();
}

} // namespace clew::ui
