#include "ui/playback/Playback.h"

#include "ui/MazeWorker.h"
#include "ui/Strings.h"

#include <QDeadlineTimer>

#include <cmath>

namespace clew::ui {
namespace {

using namespace std::chrono_literals;

constexpr auto frameTime = 16ms;
/// The longest that the window works on a run, or waits for one, before it handles events again.
constexpr auto timeSlice = 25ms;

template <typename Item>
void toggleIn(std::set<Item>& items, const Item& item)
{
    if (items.erase(item) == 0) {
        items.insert(item);
    }
}

} // namespace

Playback::Playback(const std::shared_ptr<const Maze>& first) : m_worker(new MazeWorker)
{
    m_worker->moveToThread(&m_thread);
    connect(&m_thread, &QThread::finished, m_worker, &QObject::deleteLater);
    m_thread.start();
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(frameTime);
    connect(&m_timer, &QTimer::timeout, this, &Playback::tick);

    showAtOnce(first);
}

void Playback::showAtOnce(const std::shared_ptr<const Maze>& maze)
{
    auto still = std::make_unique<Track>(stillPlan(maze), 0);
    still->channel()->post(
        [&](Delivery& delivery) { delivery = {.opening = Scene(maze), .summary = Summary()}; });
    still->collect();
    m_next.clear();
    m_tracks.clear();
    m_tracks.push_back(std::move(still));
    m_step = 0;
    m_motion = Motion::Paused;
    emit runChanged();
    emit moved();
}

Playback::~Playback()
{
    m_next.clear();
    m_tracks.clear();
    m_thread.quit();
    m_thread.wait();
}

void Playback::start(std::vector<RunPlan> runs, Opening opening)
{
    for (const auto& track : m_tracks) {
        track->abandon();
    }
    m_next.clear();
    for (RunPlan& run : runs) {
        m_next.push_back(std::make_unique<Track>(std::move(run), m_budget / runs.size()));
        m_worker->record(m_next.back()->plan(), m_next.back()->channel());
    }
    const auto deadline = std::chrono::steady_clock::now() + timeSlice;
    for (const auto& track : m_next) {
        track->channel()->waitForEnd(deadline);
    }
    m_target = opening == Opening::AtEnd ? end : 0;
    proceed(opening == Opening::Play ? Motion::Playing : Motion::Seeking);
}

Step Playback::firstStep() const
{
    Step first = 0;
    for (const auto& track : m_tracks) {
        first = std::max(first, track->timeline().firstStep());
    }
    return first;
}

Step Playback::lastStep() const
{
    Step longest = 0;
    Step shortestUnfinished = end;
    for (const auto& track : m_tracks) {
        longest = std::max(longest, track->timeline().lastStep());
        if (!track->isComplete()) {
            shortestUnfinished = std::min(shortestUnfinished, track->timeline().lastStep());
        }
    }
    return std::min(longest, shortestUnfinished);
}

Step Playback::countedSteps() const
{
    Step most = 0;
    for (const auto& track : m_tracks) {
        most = std::max(most, track->counted(track->timeline().lastStep()));
    }
    return std::min(most, lastStep());
}

bool Playback::isComplete() const
{
    return std::ranges::all_of(m_tracks, &Track::isComplete);
}

bool Playback::isAtEnd() const
{
    if (m_motion == Motion::Seeking) {
        return m_target == end;
    }
    return !isPreparing() && isComplete() && m_step == lastStep();
}

void Playback::resume(Motion motion)
{
    if (!isPreparing() && isComplete() && m_step == lastStep()) {
        m_target = 0; // A long way back takes several frames, and playing begins after them.
        m_rewinding = true;
    }
    proceed(motion);
}

void Playback::pause()
{
    proceed(Motion::Paused);
}

void Playback::seek(Step step)
{
    m_target = std::max<Step>(step, 0);
    proceed(Motion::Seeking);
}

void Playback::stepBy(Step steps)
{
    const Step shown = isPreparing() ? 0 : m_step;
    seek((m_motion == Motion::Seeking && m_target != end ? m_target : shown) + steps);
}

void Playback::proceed(Motion motion)
{
    m_motion = motion;
    m_rewinding = m_rewinding && isPlaying() && !isPreparing();
    m_stepsOwed = 0;
    m_breakStep.reset();
    m_clock.start();
    m_timer.start();
    tick();
}

void Playback::setSpeed(const Speed& speed)
{
    m_speed = speed;
    m_stepsOwed = 0;
    emit moved();
}

void Playback::tick()
{
    try {
        work();
    } catch (const std::exception& error) {
        // The likely cause is a lack of memory, so the runs are freed first.
        showAtOnce(std::make_shared<const Maze>(Size{1, 1}));
        emit failed(sentenceOf(error));
    }
    if (m_motion == Motion::Paused && !isPreparing() && isComplete()) {
        m_timer.stop();
    }
}

void Playback::work()
{
    const auto state = [this] { return std::tuple(m_step, firstStep(), lastStep(), isComplete()); };
    const auto before = state();
    const bool adopted = isPreparing() && adoptNext();
    if (!isPreparing()) {
        for (const auto& track : m_tracks) {
            track->collect();
        }
        m_speed.follow(track(0).scene().maze().size(), lastStep(), track(0).pace());
        if (m_motion != Motion::Paused) {
            travel(nextTarget());
        }
    }
    if (adopted) {
        emit runChanged();
    }
    const auto manner = std::pair(m_motion, isPreparing());
    if (std::exchange(m_announced, manner) != manner || adopted || state() != before) {
        emit moved();
    }
}

bool Playback::adoptNext()
{
    for (const auto& track : m_next) {
        if (!track->isReady()) {
            track->collect();
        }
    }
    if (!std::ranges::all_of(m_next, &Track::isReady)) {
        return false;
    }
    if (const Size size = m_next[0]->scene().maze().size();
        std::exchange(m_breakSize, size) != size) {
        m_breakCells.clear();
    }
    m_tracks = std::exchange(m_next, {});
    m_step = 0;
    m_clock.start();
    return true;
}

Step Playback::nextTarget()
{
    if (m_motion == Motion::Seeking || m_rewinding) {
        return m_target;
    }
    const double rate = m_speed.stepsPerSecond();
    if (m_motion == Motion::FastForward || std::isinf(rate)) {
        return end;
    }
    // Time lost to a slow frame is not made up, or the picture would jump.
    constexpr double longestFrame = 0.1;
    m_stepsOwed += rate * std::min(static_cast<double>(m_clock.restart()) / 1000, longestFrame);
    const double whole = std::min(std::floor(m_stepsOwed), 1e12);
    m_stepsOwed -= std::floor(m_stepsOwed);
    return m_step + static_cast<Step>(whole);
}

void Playback::travel(Step target)
{
    const Step reachable = std::clamp(target, firstStep(), std::max(firstStep(), lastStep()));
    const QDeadlineTimer deadline(timeSlice);
    while (m_step != reachable) {
        const Step next = std::clamp(reachable, m_step - stepsPerChunk, m_step + stepsPerChunk);
        const auto stop = isPlaying() && next > m_step ? firstStop(next) : std::nullopt;
        m_step = stop.value_or(next);
        for (const auto& track : m_tracks) {
            track->seek(m_step);
        }
        if (stop) {
            m_motion = Motion::Paused;
            return;
        }
        if (m_step != reachable && deadline.hasExpired()) {
            return;
        }
    }
    const bool arrived = m_motion == Motion::Seeking && m_step >= target;
    if (!std::exchange(m_rewinding, false) && (arrived || (isComplete() && m_step == lastStep()))) {
        m_motion = Motion::Paused;
    }
}

/// The first breakpoint or fault after the current step, up to `limit`.
std::optional<Step> Playback::firstStop(Step limit)
{
    std::optional<Step> stop;
    for (const auto& track : m_tracks) {
        const Timeline& timeline = track->timeline();
        const Breakpoints breakpoints = breakpointsFor(track->narration());
        if (const auto met = timeline.nextBreak(breakpoints, stop.value_or(limit))) {
            stop = m_breakStep = met;
        }
        const RunPlan& plan = track->plan();
        if (const auto met = plan.authored && m_sourceStops
                                 ? m_sourceStops(m_step, stop.value_or(limit))
                                 : std::nullopt) {
            stop = m_breakStep = met;
        }
        if (plan.fault > m_step && plan.fault <= stop.value_or(limit)) {
            stop = plan.fault;
        }
    }
    return stop;
}

Breakpoints Playback::breakpointsFor(const Narration& narration) const
{
    const auto lines = m_breakLines.find(narration.id);
    return {m_breakCells, lines == m_breakLines.end() ? std::set<LineId>() : lines->second};
}

void Playback::toggleBreakpoint(Cell cell)
{
    toggleIn(m_breakCells, cell);
    emit breakpointsChanged();
}

void Playback::toggleBreakpoint(const Narration& narration, LineId line)
{
    toggleIn(m_breakLines[narration.id], line);
    emit breakpointsChanged();
}

void Playback::toggleBreakpoint(const SourceLine& line)
{
    toggleIn(m_breakSource, line);
    emit breakpointsChanged();
}

void Playback::setBreakpoints(Size maze, std::set<Cell> cells,
                              std::map<std::string, std::set<LineId>> lines)
{
    m_breakSize = maze;
    m_breakCells = std::move(cells);
    m_breakLines = std::move(lines);
    m_breakSource.clear();
    emit breakpointsChanged();
}

} // namespace clew::ui
