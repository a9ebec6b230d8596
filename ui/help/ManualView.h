#pragma once

#include <QTextBrowser>

namespace clew::ui {

/// Shows one page of the manual. The pages are the project's Markdown files, built into the program
/// with the same paths, so that their links and pictures work as they do on disk.
class ManualView : public QTextBrowser {
    Q_OBJECT

public:
    explicit ManualView(QWidget* parent = nullptr);

    /// The address of a page such as "docs/teaching.md#practice".
    static QUrl addressOf(const QString& page);
    /// Empty if there is no such page.
    static QString textAt(const QUrl& address);

    /// Follows a link. One that leaves the manual opens in the user's browser.
    void open(const QUrl& link);
    const QUrl& address() const { return m_address; }
    /// The heading that a link names after its #. It is invalid if the page has no such heading.
    QTextBlock headingNamed(const QString& name) const;

    bool canGoBack() const { return !m_history.isEmpty(); }
    void backward() override;

signals:
    void opened();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    struct Visit {
        QUrl address;
        int top = 0; ///< The place in the text that was at the top of the view.
    };

    void load(const Visit& visit);
    void fitPictures();
    int topPosition() const { return cursorForPosition({0, 0}).position(); }
    void scrollTo(int position);

    QUrl m_address;
    QList<Visit> m_history;
};

} // namespace clew::ui
