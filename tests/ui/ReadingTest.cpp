#include "Window.h"

#include "ui/Files.h"
#include "ui/reading/ReadingDialog.h"
#include "ui/reading/SymbolTable.h"

#include <QRadioButton>

namespace clew::ui {
namespace {

using testing::ElementsAre;

class Reading : public Window {
protected:
    static ReadingDialog* dialog()
    {
        return qobject_cast<ReadingDialog*>(QApplication::activeModalWidget());
    }

    std::string outcome() const
    {
        EXPECT_TRUE(QTest::qWaitFor(
            [&] { return dialog() != nullptr && textOf("readingOutcome") != "Reading…"; }));
        return textOf("readingOutcome");
    }

    /// "x 5 Wall" for each row.
    std::vector<std::string> symbols() const
    {
        const auto& table = find<SymbolTable>("symbols");
        std::vector<std::string> rows;
        rows.reserve(table.rowCount());
        for (int row = 0; row < table.rowCount(); ++row) {
            rows.push_back((table.item(row, 0)->text() + ' ' + table.item(row, 1)->text() + ' ' +
                            menuOf(row).currentText())
                               .toStdString());
        }
        return rows;
    }

    QComboBox& menuOf(int row) const
    {
        return *qobject_cast<QComboBox*>(find<SymbolTable>("symbols").cellWidget(row, 2));
    }

    void give(int row, const QString& role) const
    {
        emit menuOf(row).activated(menuOf(row).findText(role));
        outcome();
    }

    void confirm() const
    {
        click("openReading");
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        settle();
    }
};

TEST_F(Reading, AQuestionIsAnsweredByAChoice)
{
    open({.maze = {.path = write("grid.txt", "0 1 0 0\n0 1 0 1\n0 0 0 0\n").toStdString()}});
    EXPECT_EQ(outcome(), "3 × 4 cells, with a route of 5 moves.");
    EXPECT_THAT(symbols(), ElementsAre("0 9 Floor", "1 3 Wall"));
    dialog()->findChildren<QRadioButton*>().at(1)->click();
    outcome();
    EXPECT_THAT(symbols(), ElementsAre("0 9 Wall", "1 3 Floor"));
    dialog()->findChildren<QRadioButton*>().at(0)->click();
    outcome();
    confirm();
    EXPECT_EQ(maze().floorCells(), 9);
}

TEST_F(Reading, ALegendIsRememberedForTheSameSymbols)
{
    open();
    window().files().open(write("one.txt", "qqqq\nMkkq\nqqqC\n"));
    outcome();
    give(0, "Floor");
    give(1, "Wall");
    give(2, "Goal");
    give(3, "Start");
    EXPECT_THAT(symbols(), ElementsAre("q 8 Floor", "k 2 Wall", "M 1 Goal", "C 1 Start"));
    confirm();
    EXPECT_EQ(maze().start(), (Cell{2, 3}));

    window().files().open(write("two.txt", "Cqqq\nkkkq\nMqqq\n"));
    settle();
    EXPECT_EQ(dialog(), nullptr);
    EXPECT_THAT(maze().goals(), ElementsAre(Cell{2, 0}));
    EXPECT_EQ(textOf("assumed"), "Assumed that the symbols mean what you said last time.");
}

TEST_F(Reading, WhatWasAssumedCanBeSwappedOrChanged)
{
    open();
    EXPECT_FALSE(find<QLabel>("assumed").isVisible());
    window().files().open(write("gaps.txt", "11111\n00001\n11101\n10000\n11111\n"));
    settle();
    EXPECT_EQ(textOf("assumed"), "Assumed that '1' is the wall, the start is the gap at (1, 0) and "
                                 "the goal is the gap at (3, 4).");
    click("swapEnds");
    settle();
    EXPECT_EQ(maze().start(), (Cell{3, 4}));
    EXPECT_FALSE(window().isWindowModified());

    EXPECT_TRUE(find<QAbstractButton>("changeReading").isEnabled());
    trigger("readAgain");
    outcome();
    give(1, "Costs 4");
    confirm();
    EXPECT_EQ(maze().cost(Cell{1, 1}), 4);
    EXPECT_EQ(maze().start(), (Cell{3, 4}));
}

TEST_F(Reading, NoRouteOnAGuessIsAskedAboutOnce)
{
    open();
    window().files().open(write("shut.txt", "#####\n#.#.#\n#####\n"));
    EXPECT_EQ(outcome(), "3 × 5 cells, with no route.");
    confirm();
    EXPECT_EQ(dialog(), nullptr);
    EXPECT_FALSE(find<QLabel>("assumed").isVisible());
}

} // namespace
} // namespace clew::ui
