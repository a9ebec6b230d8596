"""A maze solver for Clew. Write your search in solve(), and then check it:

    clew check dfs -- python3 solver.py      (or bfs, if your search uses a queue)
"""

from __future__ import annotations

import sys
from typing import NamedTuple

MOVES = {"N": (-1, 0), "S": (1, 0), "E": (0, 1), "W": (0, -1)}


class Cell(NamedTuple):
    """Rows and columns count from 0 at the top left."""

    row: int
    col: int


class Maze:
    """The maze that Clew sends on standard input."""

    def __init__(self, text: str) -> None:
        words = text.split()
        self.rows, self.cols = int(words[0]), int(words[1])
        self.start = Cell(int(words[2]), int(words[3]))
        self.goal = Cell(int(words[4]), int(words[5]))
        self._open_sides = words[6:]

    def neighbours(self, cell: Cell) -> list[Cell]:
        """The neighbours with no wall between them and this cell: north, south, east, west."""
        sides = self._open_sides[cell.row * self.cols + cell.col]
        return [
            Cell(cell.row + down, cell.col + right)
            for side, (down, right) in MOVES.items()
            if side in sides
        ]


def report(action: str, cell: Cell) -> None:
    """Tells Clew that you have changed your stack or queue, and at which line."""
    caller = sys._getframe(1)
    print(f"at {caller.f_code.co_filename}:{caller.f_lineno}")
    print(action, cell.row, cell.col)


def solve(maze: Maze) -> None:
    """Searches from maze.start until it finds maze.goal or runs out of cells.

    Call report("push", cell) for every cell that you put in your stack or queue, the start
    too, and report("pop", cell) for every cell that you take out. Whatever else you print
    is shown beside that step in Clew's window.
    """
    # Your search goes here.


if __name__ == "__main__":
    solve(Maze(sys.stdin.read()))
