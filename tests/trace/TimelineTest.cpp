#include "support/Drawn.h"
#include "trace/CellStory.h"
#include "trace/RunPlan.h"
#include "trace/VisitOrder.h"

#include <gmock/gmock.h>

namespace clew {
namespace {

using testing::ElementsAre;

enum class CorridorLine { Out, Back };

/// Walks to the east end of a corridor and back: a step for each push, and one for each pop.
class CorridorWalk : public Activity {
public:
    CorridorWalk(int length, Recorder& recorder) : m_grid({1, length}), m_recorder(recorder) {}

    Status advance(Step steps) override
    {
        const int length = m_grid.size().cols;
        for (; steps > 0 && m_taken < 2 * length; --steps, ++m_taken) {
            const bool out = m_taken < length;
            const Index cell = m_grid.indexOf({0, out ? m_taken : 2 * length - 1 - m_taken});
            if (out) {
                m_recorder.push(cell, m_taken > 0 ? std::optional(Direction::West) : std::nullopt);
                m_recorder.countVisit(cell);
            } else {
                m_recorder.popBack(cell);
            }
            m_recorder.paint(cell, out ? Mark::Path : Mark::DeadEnd);
            m_recorder.endStep(lineId(out ? CorridorLine::Out : CorridorLine::Back));
        }
        return m_taken == 2 * length ? Status::Finished : Status::Running;
    }
    double share() const override { return m_taken / (2.0 * m_grid.size().cols); }
    Summary summary() const override { return {"There and back"}; }

private:
    Grid m_grid;
    Recorder& m_recorder;
    int m_taken = 0;
};

RunPlan corridorPlan(int length)
{
    const auto maze = std::make_shared<const Maze>(Size{1, length}, Fill::Open);
    return {
        .opening = [=] { return Scene(maze); },
        .begin =
            [=](Recorder* recorder) { return std::make_unique<CorridorWalk>(length, *recorder); }};
}

/// Twenty steps of one event each, in chunks of four.
Timeline corridor()
{
    const RunPlan plan = corridorPlan(10);
    Timeline timeline(plan.opening());
    Recorder recorder(timeline.scene());
    const auto walk = plan.begin(&recorder);
    for (int chunk = 0; chunk < 6; ++chunk) {
        walk->advance(4);
        timeline.append(recorder.take());
    }
    return timeline;
}

TEST(Timeline, SeeksBetweenAnyTwoStepsAcrossChunks)
{
    Timeline timeline = corridor();
    EXPECT_EQ(timeline.chunks().size(), 5U) << "an empty chunk is not kept";
    EXPECT_EQ(timeline.bytes(), 20 * sizeof(Event));
    for (Step from = 0; from <= 20; ++from) {
        for (Step to = 0; to <= 20; ++to) {
            timeline.seek(from);
            timeline.seek(to);
            const Step out = std::min<Step>(to, 10);
            ASSERT_EQ(timeline.scene().counts(),
                      (Counts{.visited = out, .size = std::min(to, 20 - to), .peak = out}));
            ASSERT_EQ(timeline.currentEvents().size(), to == 0 ? 0U : 1U);
        }
    }
}

TEST(Timeline, StopsAtItsEnds)
{
    Timeline timeline = corridor();
    timeline.seek(99);
    EXPECT_EQ(timeline.step(), 20);
    timeline.seek(-5);
    EXPECT_EQ(timeline.step(), 0);

    Timeline still = recordAll(stillPlan(std::make_shared<const Maze>(Size{2, 2})));
    still.seek(3);
    still.forgetBeyond(0);
    EXPECT_EQ(still.step(), 0);
    EXPECT_EQ(still.nextBreak({.cells = {{0, 0}}}, 9), std::nullopt);
}

TEST(Timeline, ForgetsTheOldestChunksAndRewindsNoFurther)
{
    Timeline timeline = corridor();
    timeline.seek(14);
    timeline.forgetBeyond(4 * sizeof(Event));
    EXPECT_EQ(timeline.firstStep(), 9);
    EXPECT_EQ(timeline.bytes(), 12 * sizeof(Event));

    timeline.seek(0);
    EXPECT_EQ(timeline.step(), 9);
    EXPECT_EQ(currentLine(timeline), lineId(CorridorLine::Out));
    Timeline whole = corridor();
    for (const Step step : {9, 20, 12}) {
        whole.seek(step);
        timeline.seek(step);
        EXPECT_TRUE(timeline.scene() == whole.scene());
    }
}

TEST(Timeline, NeverForgetsTheCurrentStep)
{
    for (Step step = 0; step <= 20; ++step) {
        Timeline timeline = corridor();
        timeline.seek(step);
        timeline.forgetBeyond(0);
        EXPECT_LE(timeline.firstStep(), step);
        EXPECT_EQ(timeline.currentEvents().size(), step == 0 ? 0U : 1U);
    }
}

TEST(Breakpoints, AreMetAtTheNextStepAboutTheirCellOrOnTheirLine)
{
    Timeline timeline = corridor();
    const Breakpoints atCell{.cells = {{0, 5}, {7, 7}}};
    EXPECT_EQ(timeline.nextBreak({}, 20), std::nullopt);
    EXPECT_EQ(timeline.nextBreak(atCell, 5), std::nullopt);
    EXPECT_EQ(timeline.nextBreak(atCell, 6), 6);
    EXPECT_EQ(timeline.nextBreak({.lines = {lineId(CorridorLine::Back)}}, 20), 11);
    timeline.seek(6);
    EXPECT_EQ(timeline.nextBreak(atCell, 20), 15);
    timeline.seek(16);
    EXPECT_EQ(timeline.nextBreak(atCell, 20), std::nullopt);
    EXPECT_EQ(timeline.nextBreak({.lines = {lineId(CorridorLine::Back)}}, 20), 17);
}

TEST(CellStory, TellsWhenACellWasPushedAndPoppedAndFromWhere)
{
    Timeline timeline = corridor();
    const CellChange pushed{6, CellChange::Kind::Pushed, Mark::Path, Cell{0, 4}};
    const CellChange popped{15, CellChange::Kind::Popped, Mark::DeadEnd};
    for (const Step step : {0, 6, 14, 15, 20}) {
        timeline.seek(step);
        EXPECT_THAT(CellStory(timeline, {0, 5}).tell(), ElementsAre(pushed, popped)) << step;
    }
    EXPECT_THAT(CellStory(timeline, {0, 5}).tell(1), ElementsAre(pushed));

    timeline.seek(16);
    timeline.forgetBeyond(0);
    EXPECT_THAT(CellStory(timeline, {0, 5}).tell(), ElementsAre(popped));
}

TEST(VisitOrder, NumbersCellsAsFarAsTheCursorHasBeen)
{
    Timeline timeline = corridor();
    const auto at = [&](int col) { return slot(timeline.scene().maze().grid().indexOf({0, col})); };
    VisitOrder order;
    timeline.seek(3);
    EXPECT_EQ(order.numbersFor(timeline)[at(2)], 3U);
    EXPECT_EQ(order.numbersFor(timeline)[at(9)], noNumber);

    timeline.seek(12);
    timeline.forgetBeyond(0);
    EXPECT_EQ(order.numbersFor(timeline)[at(0)], 1U);
    EXPECT_EQ(order.numbersFor(timeline)[at(5)], noNumber) << "forgotten before it was read";
    EXPECT_EQ(order.numbersFor(timeline)[at(9)], 10U);
}

TEST(Replay, GoesForwardThroughALongRunKeepingOneChunk)
{
    const RunPlan plan = corridorPlan(50'000);
    EXPECT_EQ(countSteps(plan), 100'000);
    Replay replay(plan);
    replay.advanceTo(70'000);
    EXPECT_EQ(replay.scene().counts().size, 30'000);
    EXPECT_EQ(replay.timeline().chunks().size(), 1U);
    replay.advanceToEnd();
    EXPECT_EQ(replay.step(), 100'000);
    EXPECT_EQ(replay.summary().joined(), "There and back");
}

TEST(Lanes, KeepKeysApartThatWantTheSamePlace)
{
    Lanes<int> lanes;
    for (const Key key : {1024U, 0U, 7U, 64U}) {
        lanes[key].pushBack(static_cast<int>(key));
    }
    std::vector<int> fronts;
    for (const auto* lane : lanes.inOrder()) {
        fronts.push_back(lane->items.front());
    }
    EXPECT_THAT(fronts, ElementsAre(0, 7, 64, 1024));
    EXPECT_TRUE(lanes[2048].empty());
}

TEST(SizeProfile, KeepsThePeakOfEachStretchInBoundedMemory)
{
    SizeProfile profile;
    for (Step step = 0; step < 10'000; ++step) {
        profile.add(step == 4321 ? 99 : 1);
    }
    EXPECT_EQ(profile.stepsPerSample(), 8);
    ASSERT_EQ(profile.samples().size(), 1250U);
    EXPECT_EQ(profile.samples()[4321 / 8], 99);
    EXPECT_EQ(std::ranges::count(profile.samples(), 1), 1249);
}

} // namespace
} // namespace clew
