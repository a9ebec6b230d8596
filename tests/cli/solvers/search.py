"""A solver for the tests. Its arguments choose a style, and perhaps a mistake.

form:     peek, recurse, push-back, pop-all or queue
marking:  on-push, on-pop, like-the-lab or no-test
stopping: next-door, pushed, popped or never
extras:   unwind, shuffle, untidy
mistakes: newest-first, through-walls, no-marks, never-west, give-up, from-one
"""

from __future__ import annotations

import random
import sys

Cell = tuple[int, int]

HABITS = set(sys.argv[1:])
MOVES = {"N": (-1, 0), "S": (1, 0), "E": (0, 1), "W": (0, -1)}
WORDS = sys.stdin.read().split()
ROWS, COLS, START_ROW, START_COL, GOAL_ROW, GOAL_COL = map(int, WORDS[:6])
START, GOAL = (START_ROW, START_COL), (GOAL_ROW, GOAL_COL)

waiting: list[Cell] = []
marked: set[Cell] = set()


class Found(Exception):
    """The search is over."""


def report(action: str, cell: Cell) -> None:
    row, col = cell
    if "from-one" in HABITS:
        row, col = row + 1, col + 1
    if "untidy" in HABITS:
        print(f"about to {action} {row} {col}\r\n  {action.upper()}\t{row}   {col} \r")
    else:
        print(action, row, col)


def push(cell: Cell) -> None:
    waiting.append(cell)
    report("enqueue" if "queue" in HABITS else "push", cell)
    if "pushed" in HABITS and cell == GOAL:
        raise Found


def pop() -> Cell:
    cell = waiting.pop(0 if "queue" in HABITS and "newest-first" not in HABITS else -1)
    report("dequeue" if "queue" in HABITS else "pop", cell)
    return cell


def mark(cell: Cell) -> None:
    if "no-marks" not in HABITS:
        marked.add(cell)


def is_wanted(cell: Cell) -> bool:
    return "no-test" in HABITS or cell not in marked


def explore(cell: Cell) -> list[Cell]:
    """Marks a cell whose turn has come, and gives its open neighbours."""
    mark(cell)
    if "popped" in HABITS and cell == GOAL:
        raise Found
    sides = "NSEW" if "through-walls" in HABITS else WORDS[6 + cell[0] * COLS + cell[1]]
    cells = [
        (cell[0] + down, cell[1] + right)
        for side, (down, right) in MOVES.items()
        if side in sides and not (side == "W" and "never-west" in HABITS)
    ]
    if "next-door" in HABITS and GOAL in cells:
        raise Found
    if "give-up" in HABITS and marked.issuperset(cells):
        raise Found
    if "shuffle" in HABITS:
        random.shuffle(cells)
    return cells


def recurse(cell: Cell) -> None:
    push(cell)
    if cell not in marked:
        for other in explore(cell):
            if is_wanted(other):
                recurse(other)
    pop()


def one_at_a_time() -> None:
    untried: dict[tuple[int, Cell], list[Cell]] = {}
    push(START)
    while waiting:
        depth = len(waiting)
        cell = pop() if "push-back" in HABITS else waiting[-1]
        if (depth, cell) not in untried:
            untried[depth, cell] = [] if cell in marked else explore(cell)
        choices = [other for other in untried[depth, cell] if is_wanted(other)]
        if not choices:
            del untried[depth, cell]
            if "peek" in HABITS:
                pop()
            continue
        untried[depth, cell].remove(choices[0])
        if "push-back" in HABITS:
            push(cell)
        push(choices[0])


def all_at_once() -> None:
    push(START)
    while waiting:
        cell = pop()
        if cell in marked and HABITS & {"on-pop", "no-test"}:
            continue
        for other in explore(cell):
            if is_wanted(other):
                if "on-push" in HABITS:
                    mark(other)
                push(other)


def main() -> None:
    random.seed(" ".join(WORDS))
    try:
        if "next-door" in HABITS and START == GOAL:
            return
        if "recurse" in HABITS:
            recurse(START)
        elif HABITS & {"peek", "push-back"}:
            one_at_a_time()
        else:
            all_at_once()
    except Found:
        while "unwind" in HABITS and waiting:
            pop()


main()
