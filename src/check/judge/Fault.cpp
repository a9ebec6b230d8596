#include "check/judge/Fault.h"

#include "text/PlainText.h"

#include <algorithm>

namespace clew {
namespace {

enum class LiesIn { Step, Result, Program };

struct FaultFacts {
    Fault fault;
    LiesIn liesIn;
    std::string_view name;
    std::string_view shortText;
};

constexpr auto faultTable = std::to_array<FaultFacts>({
    {Fault::Outside, LiesIn::Step, "outside", "outside the maze"},
    {Fault::Wall, LiesIn::Step, "wall", "through a wall"},
    {Fault::Revisit, LiesIn::Step, "revisit", "a cell explored twice"},
    {Fault::WrongStart, LiesIn::Step, "start", "it began in the wrong cell"},
    {Fault::WrongOrder, LiesIn::Step, "order", "the wrong cell taken out"},
    {Fault::MissedNeighbour, LiesIn::Step, "missed-neighbour", "a neighbour was missed"},
    {Fault::MissedGoal, LiesIn::Step, "missed-goal", "it went on past the exit"},
    {Fault::StoppedEarly, LiesIn::Result, "stopped-early", "it stopped too early"},
    {Fault::RouteNotShown, LiesIn::Result, "route-not-shown", "the route is not shown"},
    {Fault::Opening, LiesIn::Result, "opening", "a wrong opening"},
    {Fault::Unreachable, LiesIn::Result, "unreachable", "cells are cut off"},
    {Fault::Loop, LiesIn::Result, "loop", "a loop"},
    {Fault::NotDepthFirst, LiesIn::Result, "not-depth-first", "not carved depth-first"},
    {Fault::OneWayWall, LiesIn::Result, "one-way-wall", "a wall opened from one side"},
    {Fault::NotRandom, LiesIn::Result, "not-random", "always the same maze"},
    {Fault::WrongSize, LiesIn::Result, "size", "the wrong size"},
    {Fault::Stars, LiesIn::Result, "stars", "the wrong cells starred"},
    {Fault::NoMaze, LiesIn::Result, "no-maze", "no maze was printed"},
    {Fault::Gap, LiesIn::Result, "gap", "the route is broken"},
    {Fault::NotShortest, LiesIn::Result, "not-shortest", "not the shortest route"},
    {Fault::WrongAnswer, LiesIn::Result, "wrong-answer", "a wrong answer"},
    {Fault::NoAnswer, LiesIn::Result, "no-answer", "no answer was printed"},
    {Fault::Compile, LiesIn::Program, "compile", "it does not compile"},
    {Fault::Timeout, LiesIn::Program, "timeout", "it ran out of time"},
    {Fault::Crash, LiesIn::Program, "crash", "it ended with an error"},
    {Fault::OutputLimit, LiesIn::Program, "output-limit", "it printed too much"},
    {Fault::NotStarted, LiesIn::Program, "not-started", "it could not be started"},
});

const FaultFacts& factsAbout(Fault fault)
{
    const auto place =
        std::ranges::find(faultTable, fault, &FaultFacts::fault) - faultTable.begin();
    return faultTable.at(static_cast<std::size_t>(place));
}

} // namespace

std::string_view nameOf(Fault fault)
{
    return factsAbout(fault).name;
}

std::string_view shortTextOf(Fault fault)
{
    return factsAbout(fault).shortText;
}

bool isWrongStep(Fault fault)
{
    return factsAbout(fault).liesIn == LiesIn::Step;
}

std::string placeOf(const Failure& failure)
{
    return failure.line > 0 ? plainLine(failure.file) + ':' + std::to_string(failure.line) + ": "
                            : "";
}

bool isRunError(Fault fault)
{
    return factsAbout(fault).liesIn == LiesIn::Program;
}

bool isEndless(Fault fault)
{
    return fault == Fault::Timeout || fault == Fault::OutputLimit;
}

} // namespace clew
