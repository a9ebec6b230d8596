#include "export/Picture.h"

#include "algorithms/Solve.h"
#include "export/Folder.h"
#include "export/Pages.h"
#include "formats/Read.h"
#include "maze/Error.h"
#include "support/Drawn.h"

#include <QImageReader>
#include <QPainter>
#include <QSvgRenderer>
#include <QXmlStreamReader>

namespace clew {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

constexpr QSize anyRoom(100'000, 100'000);

class Pictures : public InFolder {
protected:
    QImage imageOf(const char* name) const
    {
        return QImage(qtPath(name)).convertToFormat(QImage::Format_RGB32);
    }
};

Subject searched(const Recipe& recipe, const char* solver, std::optional<Step> step = {})
{
    return {recipe.size, solvingPlan(sharedMaze(recipe), solverNamed(solver)), step};
}

/// The share of pixels that differ by more than a smooth edge might.
double differenceOf(const QImage& a, const QImage& b)
{
    EXPECT_EQ(a.size(), b.size());
    int different = 0;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x) {
            const QRgb one = a.pixel(x, y);
            const QRgb other = b.pixel(x, y);
            different +=
                std::max({std::abs(qRed(one) - qRed(other)), std::abs(qGreen(one) - qGreen(other)),
                          std::abs(qBlue(one) - qBlue(other))}) > 40
                    ? 1
                    : 0;
        }
    }
    return different / (1.0 * a.width() * a.height());
}

TEST_F(Pictures, APngHoldsExactlyWhatTheRendererPaints)
{
    const Recipe recipe{.size = {45, 38}, .seed = 4, .braid = 0.3, .mud = 0.2};
    for (const Subject& subject : {bareMaze(sharedMaze({.size = recipe.size})),
                                   searched(recipe, "dfs"), searched(recipe, "bidirectional", 900),
                                   Subject{recipe.size, carvingPlan(recipe), 1500}}) {
        for (const double size : {0.4, 1.0, 2.0, 7.0, 26.0}) {
            for (const Colouring colouring : {Colouring::Colour, Colouring::BlackAndWhite}) {
                const PictureOptions options{.cellSize = size, .colouring = colouring};
                savePicture(path("a.png"), subject, options);
                ASSERT_EQ(imageOf("a.png"), pictureImage(subject, options, anyRoom))
                    << subject.plan.narration.title << size;
            }
        }
    }
}

TEST_F(Pictures, ABarePngOpensAsTheSameMaze)
{
    for (const Recipe& recipe :
         {Recipe{.seed = 7}, Recipe{.size = {5, 9}, .generator = "prim", .braid = 0.5}}) {
        const auto maze = sharedMaze(recipe);
        for (const Colouring colouring : {Colouring::Colour, Colouring::BlackAndWhite}) {
            for (const double size : {1, 2, 3, 4, 7, 8, 9, 12, 16, 25, 40}) {
                savePicture(path("a.png"), bareMaze(maze),
                            {.cellSize = size, .colouring = colouring});
                ASSERT_EQ(readMazeFile(path("a.png")).maze, *maze) << size;
            }
            // At two pixels a cell, walls are as wide as corridors, and every pixel can be a cell.
            savePicture(path("a.png"), bareMaze(maze), {.cellSize = 2, .colouring = colouring});
            const Maze pixels =
                readMazeFile(path("a.png"), {.format = &formatNamed("pixels")}).maze;
            // Without their colours, the endpoints are the gaps.
            EXPECT_EQ(solve(pixels, solverNamed("bfs")).moves(),
                      2 * solve(*maze, solverNamed("bfs")).moves() +
                          (colouring == Colouring::Colour ? 0 : 2));
        }
    }
}

TEST_F(Pictures, AWallTakesItsShareOfACell)
{
    const Subject boxes = bareMaze(std::make_shared<const Maze>(Size{3, 4}));
    for (const auto& [cell, share, wall] :
         {std::tuple(6, 0.34, 2), {7, 0.5, 3}, {20, 0.25, 5}, {20, 0.01, 1}, {40, 0.5, 20}}) {
        savePicture(path("a.png"), boxes, {.cellSize = cell, .wallShare = share});
        const QImage image = imageOf("a.png");
        const int margin = std::max(8, cell / 2);
        ASSERT_EQ(image.size(), QSize(4, 3) * cell + QSize(1, 1) * (wall + 2 * margin));
        for (int y = margin; y < image.height() - margin; ++y) {
            for (int x = margin; x < image.width() - margin; ++x) {
                ASSERT_EQ(image.pixel(x, y) == Colours::of().wall,
                          (x - margin) % cell < wall || (y - margin) % cell < wall)
                    << cell << " pixels a cell, at " << x << ", " << y;
            }
        }
    }
}

TEST_F(Pictures, APdfListsEachObjectWhereItIsAndHoldsTheWholeDrawing)
{
    const auto boxes = std::make_shared<const Maze>(Size{1, 30'000});
    savePicture(path("a.pdf"), bareMaze(boxes), {.format = PictureFormat::Pdf});
    const QByteArray pdf = bytesOf("a.pdf");
    const qsizetype table = pdf.mid(pdf.lastIndexOf("startxref")).split('\n')[1].toLongLong();
    const QByteArrayList lines = pdf.mid(table).split('\n');
    ASSERT_EQ(lines[0], "xref");
    QByteArray content;
    for (int number = 1; number < lines[1].mid(2).toInt(); ++number) {
        const QByteArray object = pdf.mid(lines[2 + number].left(10).toLongLong());
        ASSERT_TRUE(object.startsWith(QByteArray::number(number) + " 0 obj\n")) << number;
        if (const QByteArrayList words = object.left(40).split(' '); words[2].endsWith("/Length")) {
            content += qUncompress(QByteArray("\0\x10\0\0", 4) +
                                   object.mid(object.indexOf("stream\n") + 7, words[3].toInt()));
        }
    }
    EXPECT_GT(pdf.count("endstream"), 2);
    EXPECT_EQ(content.count(" l\n"), 2 + 30'001);
}

TEST_F(Pictures, APngMayBeWiderThanAPainterCanReach)
{
    const auto maze = sharedMaze({.size = {1, 4000}});
    savePicture(path("wide.png"), bareMaze(maze), {.cellSize = 10});
    const QImage image = imageOf("wide.png");
    ASSERT_EQ(image.size(), QSize(40'017, 27));
    for (int x = 8; x < 40'009; ++x) {
        ASSERT_EQ(image.pixel(x, 8), Colours::of().wall) << x;
    }
    EXPECT_EQ(image.pixel(40'003, 13), Colours::of().goal);
}

TEST_F(Pictures, AnSvgLooksLikeThePng)
{
    const Subject subject =
        searched({.size = {12, 15}, .seed = 9, .braid = 0.4, .mud = 0.2}, "bfs", 300);
    savePicture(path("a.svg"), subject, {.format = PictureFormat::Svg, .cellSize = 24});
    QSvgRenderer renderer(qtPath("a.svg"));
    QImage drawn(renderer.defaultSize(), QImage::Format_RGB32);
    QPainter painter(&drawn);
    renderer.render(&painter);
    EXPECT_LT(differenceOf(drawn, pictureImage(subject, {.cellSize = 24}, anyRoom)), 0.001);
}

TEST_F(Pictures, AnSvgMergesWallsIntoLongLines)
{
    const auto room = std::make_shared<const Maze>(Size{50, 70}, Fill::Walled);
    savePicture(path("grid.svg"), bareMaze(room), {.format = PictureFormat::Svg});
    const QByteArray walls = bytesOf("grid.svg").mid(bytesOf("grid.svg").indexOf(" stroke="));
    EXPECT_EQ(walls.left(walls.indexOf("/>")).count('H'), 51);
    EXPECT_EQ(walls.left(walls.indexOf("/>")).count('V'), 71);
    EXPECT_FALSE(walls.contains("<path"));
}

TEST_F(Pictures, ATitleStaysText)
{
    const Subject subject = bareMaze(sharedMaze({}));
    savePicture(path("a.svg"), subject, {.format = PictureFormat::Svg, .title = "<b>&\"\x01\né"});
    QXmlStreamReader reader(bytesOf("a.svg"));
    QStringList texts;
    while (!reader.atEnd()) {
        if (reader.readNext() == QXmlStreamReader::StartElement &&
            (reader.name() == u"title" || reader.name() == u"text")) {
            texts << reader.readElementText();
        }
    }
    EXPECT_FALSE(reader.hasError());
    EXPECT_EQ(texts, QStringList(2, "<b>&\" é"));

    savePicture(path("a.pdf"), subject, {.format = PictureFormat::Pdf, .title = "<b>&\""});
    EXPECT_TRUE(bytesOf("a.pdf").contains("/Title <FEFF003C0062003E00260022>"));
    EXPECT_EQ(pagesOf("a.pdf"), 1);
}

TEST_F(Pictures, AGifLoopsLastsAsLongAsAskedAndHoldsTheEnd)
{
    if (pictureKinds().back().format != PictureFormat::Gif) {
        GTEST_SKIP() << "built without cgif";
    }
    for (const Subject& subject : {searched({.seed = 7}, "bfs"), searched({.size = {2, 2}}, "dfs"),
                                   Subject{{20, 20}, carvingPlan({}), 250}}) {
        const PictureOptions options{.format = PictureFormat::Gif, .seconds = 6};
        savePicture(path("a.gif"), subject, options);
        EXPECT_LT(bytesOf("a.gif").size(), 1'000'000);
        QImageReader reader(qtPath("a.gif"));
        EXPECT_EQ(reader.loopCount(), -1);
        const QImage first = reader.read();
        QImage last;
        int length = reader.nextImageDelay();
        while (reader.canRead()) {
            last = reader.read();
            length += reader.nextImageDelay();
        }
        EXPECT_EQ(length, 6000);
        EXPECT_GE(reader.nextImageDelay(), 2000);
        EXPECT_LT(
            differenceOf(first, pictureImage({subject.layout, subject.plan, 0}, options, anyRoom)),
            0.001);
        EXPECT_LT(differenceOf(last, pictureImage(subject, options, anyRoom)), 0.001);
    }
}

TEST_F(Pictures, CancellingAtAnyMomentLeavesTheOldFile)
{
    const Subject subject = searched({.size = {40, 40}}, "dfs");
    for (const PictureKind& kind : pictureKinds()) {
        for (const double moment : {0.0, 0.45, 0.6}) {
            put("old", "precious");
            const auto cancel = [&](double share) {
                if (share >= moment) {
                    throw Cancelled();
                }
            };
            EXPECT_THROW(
                savePicture(path("old"), subject, {.format = kind.format, .seconds = 1}, cancel),
                Cancelled)
                << kind.title;
            EXPECT_EQ(bytesOf("old"), "precious");
            EXPECT_EQ(files(), QStringList{"old"});
        }
    }
}

TEST_F(Pictures, SizesThatAFormatCannotHoldAreRefused)
{
    const auto refusal = [](Size size, PictureFormat format, double cell) {
        return [=] { checkedPictureSize(size, {.format = format, .cellSize = cell}); };
    };
    EXPECT_THAT(refusal({1, 65'535}, PictureFormat::Png, 200),
                ThrowsMessage<Error>(HasSubstr("side is at most 1,000,000")));
    EXPECT_THAT(refusal({10'000, 10'000}, PictureFormat::Png, 20),
                ThrowsMessage<Error>(HasSubstr("smaller cell size")));
    EXPECT_THAT(refusal({500, 500}, PictureFormat::Gif, 20),
                ThrowsMessage<Error>(HasSubstr("at most 4,096")));
    EXPECT_THAT(refusal({3000, 3000}, PictureFormat::Svg, 8),
                ThrowsMessage<Error>(HasSubstr("export a PNG")));
}

TEST_F(Pictures, TheDefaultCellSizeSuitsEveryMaze)
{
    for (const Size size :
         {Size{1, 1}, Size{1, 65'535}, Size{65'535, 4096}, Size{16'384, 16'384}}) {
        EXPECT_NO_THROW(checkedPictureSize(size, {.format = PictureFormat::Png}));
        EXPECT_NO_THROW(checkedPictureSize(size, {.format = PictureFormat::Gif}));
    }
}

TEST_F(Pictures, AnImageShrinksToItsRoom)
{
    for (const Size size : {Size{30, 20}, Size{1, 65'535}, Size{900, 700}}) {
        const QSize fitted =
            pictureImage(bareMaze(sharedMaze({.size = size})), {}, {400, 400}).size();
        EXPECT_THAT(std::max(fitted.width(), fitted.height()),
                    testing::AllOf(testing::Le(400), testing::Gt(360)));
    }
}

TEST_F(Pictures, AMazeTooFineToDrawIsPrintedAsAPicture)
{
    for (const int side : {20, 700}) {
        QPdfWriter pdf(qtPath("page.pdf"));
        printSubject(pdf, bareMaze(sharedMaze({.size = {10, side}})), Colouring::Colour);
        EXPECT_EQ(pagesOf("page.pdf"), 1);
        EXPECT_EQ(bytesOf("page.pdf").contains("/Subtype /Image"), side == 700);
    }
}

} // namespace
} // namespace clew
