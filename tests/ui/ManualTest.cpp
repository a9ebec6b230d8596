#include "Window.h"
#include "ui/help/ManualView.h"
#include "ui/lab/ClassTable.h"
#include "ui/lab/LabOpener.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTextBlock>

namespace clew::ui {
namespace {

class Manual : public Window {
protected:
    ManualView& view() const { return *window().findChild<ManualView*>(); }
    std::string page() const { return view().address().toString().toStdString(); }
    std::string topLine() const
    {
        return view().cursorForPosition({30, 4}).block().text().toStdString();
    }
};

TEST_F(Manual, EveryPageIsListedAndWholeWithItsPicturesAndLinks)
{
    open();
    press(Qt::Key_F1);
    EXPECT_EQ(page(), "qrc:/manual/docs/window.md");
    auto& pages = find<QListWidget>("manualPages");
    QSet<QString> listed;
    QSet<QUrl> links;
    int pictures = 0;
    for (int row = 0; row < pages.count(); ++row) {
        pages.setCurrentRow(row);
        listed << ':' + view().address().path();
        const QTextDocument& shown = *view().document();
        const QString lastWord = ManualView::textAt(view().address())
                                     .split(QRegularExpression("[^a-z]"), Qt::SkipEmptyParts)
                                     .constLast();
        EXPECT_TRUE(shown.toPlainText().contains(lastWord)) << page();
        for (const QTextFormat& format : shown.allFormats()) {
            if (format.isImageFormat()) {
                const QUrl name(format.toImageFormat().name());
                EXPECT_FALSE(
                    shown.resource(QTextDocument::ImageResource, name).value<QImage>().isNull())
                    << name.toString().toStdString();
                EXPECT_LT(format.toImageFormat().width(), view().viewport()->width());
                ++pictures;
            } else if (const QUrl link(format.toCharFormat().anchorHref());
                       !link.isEmpty() && link.isRelative()) {
                links << view().address().resolved(link);
            }
        }
    }
    for (QDirIterator files(":/manual", {"*.md"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString file = files.next();
        EXPECT_TRUE(listed.contains(file)) << file.toStdString() << " is not in the README's table";
    }
    for (const QUrl& link : links) {
        EXPECT_NE(ManualView::textAt(link), "") << link.toString().toStdString();
        if (link.hasFragment()) {
            view().open(link);
            EXPECT_TRUE(view().headingNamed(link.fragment()).isValid()) << page();
        }
    }
    EXPECT_GT(pictures, 25);
    EXPECT_GT(links.size(), 25);
}

TEST_F(Manual, ALinkLeadsToItsHeadingAndBackReturns)
{
    open();
    trigger("manual");
    view().open(QUrl("export.md#worksheets"));
    EXPECT_EQ(topLine(), "Worksheets");
    view().open(QUrl("../LICENSE"));
    EXPECT_TRUE(view().toPlainText().contains("Permission is hereby granted"));
    click("manualBack");
    EXPECT_EQ(topLine(), "Worksheets");
}

TEST_F(Manual, FindGoesOnToOtherPagesAndTheKeysAreOneClickAway)
{
    open();
    trigger("manual");
    auto& words = find<QLineEdit>("manualFind");
    words.setText("MACDEPLOYQT");
    QTest::keyClick(&words, Qt::Key_Return);
    EXPECT_EQ(page(), "qrc:/manual/docs/install.md");
    EXPECT_EQ(view().textCursor().selectedText(), "macdeployqt");
    click("manualKeys");
    EXPECT_THAT(takeMessage(), testing::HasSubstr("play or pause"));
}

TEST_F(Manual, OpensAtThePageForALabOrAClass)
{
    open();
    trigger("exampleLab");
    ASSERT_TRUE(QTest::qWaitFor([&] { return find<QWidget>("labBar").isVisible(); }, 60'000));
    trigger("manual");
    EXPECT_EQ(page(), "qrc:/manual/docs/students.md");

    for (const QString student : {"class/a", "class/b"}) {
        ASSERT_TRUE(QDir().mkpath(path(student)));
        write(student + "/MazeGridPanel.java", "class MazeGridPanel {}");
    }
    window().labs().open(path("class"));
    ASSERT_TRUE(QTest::qWaitFor([&] { return window().findChild<ClassTable*>() != nullptr; }));
    auto* table = window().findChild<ClassTable*>();
    window().activateWindow();
    ASSERT_TRUE(QTest::qWaitFor([&] { return window().isActiveWindow() && table->isVisible(); }));
    QTest::keyClick(table, Qt::Key_F1);
    EXPECT_EQ(page(), "qrc:/manual/docs/lecturers.md");
}

} // namespace
} // namespace clew::ui
