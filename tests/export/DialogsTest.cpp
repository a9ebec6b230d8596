#include "algorithms/Solve.h"
#include "export/Folder.h"
#include "ui/export/PictureDialog.h"
#include "ui/export/SlidesDialog.h"
#include "ui/export/WorksheetDialog.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPrintDialog>
#include <QProgressDialog>
#include <QPushButton>
#include <QSpinBox>
#include <QTabWidget>
#include <QTest>

#include <deque>
#include <thread>

namespace clew::ui {
namespace {

/// Answers the modal dialogs that are expected, in turn, as they appear.
class Dialogs : public InFolder {
protected:
    Dialogs()
    {
        QObject::connect(&m_timer, &QTimer::timeout, [this] { answerNext(); });
        m_timer.start(5);
    }

    void TearDown() override { EXPECT_TRUE(m_answers.empty()); }

    template <typename Dialog, typename Answer>
    void answer(const Answer& reply)
    {
        m_answers.emplace_back([reply](QWidget* widget) {
            auto* dialog = dynamic_cast<Dialog*>(widget);
            if (dialog != nullptr) {
                reply(*dialog);
            }
            return dialog != nullptr;
        });
    }

    void answerSaveAs(const QString& path)
    {
        answer<QFileDialog>([path](QDialog& dialog) {
            dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
            dialog.accept();
        });
    }

private:
    void answerNext()
    {
        QWidget* modal = QApplication::activeModalWidget();
        if (modal == nullptr) {
            return;
        }
        if (!m_answers.empty() && m_answers.front()(modal)) {
            m_answers.pop_front();
        } else if (qobject_cast<QProgressDialog*>(modal) == nullptr) {
            ADD_FAILURE() << "unexpected dialog: " << modal->metaObject()->className();
            modal->close();
        }
    }

    QTimer m_timer;
    std::deque<std::function<bool(QWidget*)>> m_answers;
};

template <typename Field>
Field& field(QWidget& dialog, const QString& name)
{
    for (Field* candidate : dialog.findChildren<Field*>()) {
        if (candidate->accessibleName() == name) {
            return *candidate;
        }
    }
    throw std::logic_error("there is no field named " + name.toStdString());
}

std::string outcomeOf(const QWidget& dialog)
{
    return dialog.findChild<QLabel*>("outcome")->text().toStdString();
}

bool canGoOn(const QWidget& dialog)
{
    return std::ranges::any_of(dialog.findChildren<QPushButton*>(), [](QPushButton* button) {
        return button->isDefault() && button->isEnabled();
    });
}

ScreenState midSearch()
{
    const auto maze = sharedMaze({.size = {9, 12}, .seed = 3});
    const RunPlan plan = solvingPlan(maze, solverNamed("bfs"));
    return {
        .maze = maze, .plan = plan, .step = 40, .lastStep = countSteps(plan), .baseName = "mine"};
}

ScreenState generated()
{
    ScreenState shown = midSearch();
    shown.recipe = {.size = {9, 12}, .seed = 3};
    return shown;
}

/// A run that only cancelling ends.
ScreenState endless()
{
    struct Dawdling : Activity {
        Status advance(Step /*steps*/) override
        {
            std::this_thread::yield();
            return Status::Running;
        }
        double share() const override { return 0.5; }
        Summary summary() const override { return {}; }
    };
    ScreenState shown = midSearch();
    shown.plan.begin = [](Recorder*) { return std::make_unique<Dawdling>(); };
    return shown;
}

TEST_F(Dialogs, ExportSavesTheStepOnScreenAsChosen)
{
    const ScreenState shown = midSearch();
    answer<PictureDialog>([](PictureDialog& dialog) {
        field<QDoubleSpinBox>(dialog, "Cell size").setValue(17);
        field<QCheckBox>(dialog, "Black and white").click();
        QTest::keyClick(&dialog, Qt::Key_Return);
    });
    answerSaveAs(qtPath("step"));
    exportPicture(nullptr, shown);
    EXPECT_EQ(QImage(qtPath("step.png")).convertToFormat(QImage::Format_RGB32),
              pictureImage({shown.maze->size(), shown.plan, 40},
                           {.cellSize = 17, .colouring = Colouring::BlackAndWhite}, {9999, 9999}));
}

TEST_F(Dialogs, AnExtensionThatIsTypedChoosesTheFormat)
{
    answer<PictureDialog>([](QDialog& dialog) { dialog.accept(); });
    answerSaveAs(qtPath("a.svg"));
    exportPicture(nullptr, midSearch());
    EXPECT_TRUE(bytesOf("a.svg").startsWith("<?xml"));
}

TEST_F(Dialogs, AnExtensionThatIsNoFormatsIsFollowedByTheRightOne)
{
    answer<PictureDialog>([](QDialog& dialog) { dialog.accept(); });
    answerSaveAs(qtPath("a.jpg"));
    exportPicture(nullptr, midSearch());
    EXPECT_THAT(files(), testing::ElementsAre("a.jpg.png"));
    EXPECT_TRUE(bytesOf("a.jpg.png").startsWith("\x89PNG"));
}

TEST(PrintingToAFile, GivesAPdfAndLeavesWindowsItsOwnPort)
{
    EXPECT_EQ(fileToPrintTo("FILE:"), "");
    EXPECT_EQ(fileToPrintTo("/a/week 5.2"), "/a/week 5.2.pdf");
    EXPECT_EQ(fileToPrintTo("/a/b.PDF"), "/a/b.PDF");
}

TEST_F(Dialogs, AFailureIsToldInPlainTextAndTheChoicesAreKept)
{
    ScreenState shown = midSearch();
    shown.plan.opening = []() -> Scene { throw std::runtime_error("a: <b>trouble</b>"); };
    answer<PictureDialog>([](QDialog& dialog) {
        field<QLineEdit>(dialog, "Title").setText("Kept");
        dialog.accept();
    });
    answerSaveAs(qtPath("a.png"));
    answer<QMessageBox>([](QMessageBox& box) {
        EXPECT_EQ(box.textFormat(), Qt::PlainText);
        EXPECT_TRUE(box.text().contains("a: <b>trouble</b>"));
        box.accept();
    });
    answer<PictureDialog>([](PictureDialog& dialog) {
        EXPECT_EQ(dialog.options().title, "Kept");
        dialog.reject();
    });
    exportPicture(nullptr, shown);
    EXPECT_TRUE(files().empty());
}

TEST_F(Dialogs, EscapeCancelsAnExportThatWouldNeverEnd)
{
    answer<PictureDialog>([](QDialog& dialog) { dialog.accept(); });
    answerSaveAs(qtPath("a.png"));
    answer<QProgressDialog>([](QDialog& dialog) { QTest::keyClick(&dialog, Qt::Key_Escape); });
    answer<PictureDialog>([](QDialog& dialog) { dialog.reject(); });
    exportPicture(nullptr, endless());
    EXPECT_TRUE(files().empty());
}

TEST_F(Dialogs, ANewChoiceReplacesAPreviewThatWouldNeverEnd)
{
    ScreenState shown = endless();
    std::atomic<bool> begun = false;
    shown.plan.begin = [&begun, begin = shown.plan.begin](Recorder* recorder) {
        begun = true;
        return begin(recorder);
    };
    PictureDialog dialog(shown, nullptr);
    dialog.show();
    ASSERT_TRUE(QTest::qWaitFor([&] { return begun.load(); }, 60'000));
    EXPECT_FALSE(dialog.preview().isUpToDate());
    field<QComboBox>(dialog, "Show").setCurrentText("Only the maze");
    ASSERT_TRUE(QTest::qWaitFor([&] { return dialog.preview().isUpToDate(); }, 60'000));
    EXPECT_FALSE(dialog.preview().image().isNull());
}

TEST_F(Dialogs, ImpossibleChoicesAreExplainedAndCannotBeExported)
{
    const auto maze = sharedMaze({.size = {2, 6000}});
    PictureDialog dialog({.maze = maze, .plan = stillPlan(maze)}, nullptr);
    EXPECT_TRUE(canGoOn(dialog));
    field<QDoubleSpinBox>(dialog, "Cell size").setValue(200);
    EXPECT_THAT(outcomeOf(dialog), testing::HasSubstr("choose a smaller cell size"));
    EXPECT_FALSE(canGoOn(dialog));
}

TEST_F(Dialogs, WithoutARunAGifShowsTheCarvingIfThereIsOne)
{
    if (pictureKinds().back().format != PictureFormat::Gif) {
        GTEST_SKIP() << "built without cgif";
    }
    const auto maze = sharedMaze({});
    for (const std::optional<Recipe>& recipe : {std::optional(Recipe()), std::optional<Recipe>()}) {
        PictureDialog dialog({.maze = maze, .recipe = recipe, .plan = stillPlan(maze)}, nullptr);
        field<QComboBox>(dialog, "Format").setCurrentText("Animated GIF");
        EXPECT_EQ(canGoOn(dialog), recipe.has_value());
        EXPECT_EQ(countSteps(dialog.subject().plan) > 0, recipe.has_value());
        EXPECT_EQ(dialog.options().cellSize, 32);
    }
}

TEST_F(Dialogs, CopyPutsABoundedPictureOnTheClipboard)
{
    const ScreenState shown = midSearch();
    copyPicture(nullptr, shown);
    EXPECT_EQ(QApplication::clipboard()->image(),
              pictureImage(currentSubject(shown), {}, {9999, 9999}));

    const auto wide = sharedMaze({.size = {5, 30'000}});
    copyPicture(nullptr, {.maze = wide, .plan = stillPlan(wide)});
    EXPECT_THAT(QApplication::clipboard()->image().width(),
                testing::AllOf(testing::Le(2400), testing::Gt(2000)));
}

#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS) // Elsewhere the print dialog is the system's own.
TEST_F(Dialogs, PrintMakesOnePage)
{
    answer<QPrintDialog>([this](QDialog& dialog) {
        auto* printers = dialog.findChild<QComboBox*>("printers");
        printers->setCurrentIndex(printers->count() - 1); // Print to a file.
        dialog.findChild<QLineEdit*>("filename")->setText(qtPath("printed.pdf"));
        dialog.accept();
    });
    printMaze(nullptr, midSearch());
    EXPECT_EQ(pagesOf("printed.pdf"), 1);
}
#endif

TEST_F(Dialogs, WorksheetsAreSavedAsChosen)
{
    answer<WorksheetDialog>([](QDialog& dialog) {
        field<QSpinBox>(dialog, "Mazes").setValue(9);
        field<QComboBox>(dialog, "Per page").setCurrentText("4");
        EXPECT_EQ(outcomeOf(dialog), "3 pages of mazes, and as many of answers");
        dialog.accept();
    });
    answerSaveAs(qtPath("sheets"));
    makeWorksheets(nullptr, generated(), {.size = {10'000, 10'000}}, compass);
    EXPECT_EQ(pagesOf("sheets.pdf"), 6);
}

TEST_F(Dialogs, EachKindOfExerciseKeepsItsOwnSize)
{
    const Recipe recipe{.size = {15, 25}, .generator = "prim", .seed = ~Seed{0}, .braid = 0.5};
    WorksheetDialog dialog(generated(), recipe, compass, nullptr);
    field<QComboBox>(dialog, "Exercise").setCurrentIndex(2);
    EXPECT_EQ(dialog.worksheet().size(), (Size{5, 5}));
    EXPECT_EQ(dialog.worksheet().solver, &solverNamed("bfs"));
    field<QComboBox>(dialog, "Exercise").setCurrentIndex(0);
    EXPECT_EQ(dialog.worksheet().recipe, recipe);

    field<QLineEdit>(dialog, "First seed").setText("99999999999999999999");
    EXPECT_FALSE(canGoOn(dialog));
}

TEST_F(Dialogs, AWorksheetIsOfTheMazeOnScreenIfNoRecipeMakesThat)
{
    const ScreenState edited = midSearch();
    WorksheetDialog dialog(edited, {}, *parseOrder("WENS"), nullptr);
    EXPECT_EQ(dialog.worksheet().maze, edited.maze);
    EXPECT_EQ(dialog.worksheet().order, parseOrder("WENS"));
    EXPECT_EQ(outcomeOf(dialog), "One page of mazes, and one of answers");
    field<QComboBox>(dialog, "Use").setCurrentText("New mazes");
    EXPECT_EQ(dialog.worksheet().maze, nullptr);
}

TEST_F(Dialogs, AnExamsAnswersGoInASecondFile)
{
    answer<WorksheetDialog>([](QDialog& dialog) {
        field<QCheckBox>(dialog, "Exam, with no seed or recipe").setChecked(true);
        field<QSpinBox>(dialog, "Answers per page").setValue(12);
        dialog.accept();
    });
    answerSaveAs(qtPath("final 2.1"));
    makeWorksheets(nullptr, generated(), {}, compass);
    EXPECT_EQ(pagesOf("final 2.1.pdf"), 4);
    EXPECT_EQ(pagesOf("final 2.1-answers.pdf"), 1);
}

TEST_F(Dialogs, ABookHasTheTerminalsChoices)
{
    WorksheetDialog dialog(generated(), {.size = {8, 9}}, compass, nullptr);
    field<QComboBox>(dialog, "Shape").setCurrentText("Circle");
    field<QCheckBox>(dialog, "Grow, from easy to hard").setChecked(true);
    field<QSpinBox>(dialog, "Last rows").setValue(40);
    field<QSpinBox>(dialog, "Wall width").setValue(25);
    field<QCheckBox>(dialog, "A line for a name").setChecked(false);
    const Worksheet sheet = dialog.worksheet();
    EXPECT_EQ(sheet.recipe.shape, Shape::named("circle"));
    EXPECT_EQ(sheet.growTo, (Size{40, 18}));
    EXPECT_EQ(sheet.wallShare, 0.25);
    EXPECT_EQ(sheet.nameLine, OnPaper::No);

    field<QComboBox>(dialog, "Grid").setCurrentText("Each in turn");
    field<QComboBox>(dialog, "Paper").setCurrentText("Another size");
    field<QCheckBox>(dialog, "A title page").setChecked(true);
    EXPECT_EQ(dialog.worksheet().grids, gridNames());
    EXPECT_EQ(dialog.worksheet().paper, (Paper{432, 648}));
    EXPECT_EQ(dialog.worksheet().titlePage, OnPaper::Yes);
    EXPECT_TRUE(canGoOn(dialog));
    field<QLineEdit>(dialog, "Width × height").setText("6 x");
    EXPECT_FALSE(canGoOn(dialog));
}

TEST_F(Dialogs, SlidesAreOfTheRunOnScreen)
{
    answer<SlidesDialog>([](QDialog& dialog) {
        EXPECT_EQ(field<QComboBox>(dialog, "Run").currentText(), "Breadth-first, as on screen");
        EXPECT_EQ(field<QSpinBox>(dialog, "Last step").value(), midSearch().lastStep);
        field<QSpinBox>(dialog, "First step").setValue(4);
        field<QSpinBox>(dialog, "Last step").setValue(3);
        EXPECT_FALSE(canGoOn(dialog));
        field<QSpinBox>(dialog, "Last step").setValue(6);
        dialog.accept();
    });
    answerSaveAs(qtPath("talk"));
    makeSlides(nullptr, midSearch(), compass);
    EXPECT_EQ(pagesOf("talk.pdf"), 3);
}

/// Of the controls that are in sight together.
void expectNamesAndKeys(const QDialog& dialog, const QWidget& form)
{
    QSet<QKeySequence> keys;
    int controls = 1; // The default button.
    for (const QWidget* child : dialog.findChildren<QWidget*>()) {
        if (child->isVisibleTo(&dialog)) {
            keys << QKeySequence::mnemonic(child->property("text").toString());
        }
        if (child->parent() == &form && (child->focusPolicy() & Qt::TabFocus) != 0) {
            EXPECT_FALSE(child->accessibleName().isEmpty());
            ++controls;
        }
    }
    keys.remove({});
    EXPECT_GT(controls, 4);
    EXPECT_GE(keys.size(), controls);
}

TEST_F(Dialogs, EveryControlHasANameAndAKeyOfItsOwn)
{
    const PictureDialog picture(midSearch(), nullptr);
    expectNamesAndKeys(picture, picture);
    const SlidesDialog slides(midSearch(), compass, nullptr);
    expectNamesAndKeys(slides, slides);
    const WorksheetDialog worksheet(generated(), {}, compass, nullptr);
    auto* tabs = worksheet.findChild<QTabWidget*>();
    for (int tab = 0; tab < tabs->count(); ++tab) {
        tabs->setCurrentIndex(tab);
        expectNamesAndKeys(worksheet, *tabs->currentWidget());
    }
}

} // namespace
} // namespace clew::ui
