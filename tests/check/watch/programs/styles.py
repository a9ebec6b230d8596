"""Right searches in several styles: styles.py MAZE STYLE. Each says whether there is a route."""
import heapq
import sys
from collections import deque

grid = open(sys.argv[1]).read().splitlines()
floor = {(r, c) for r, row in enumerate(grid) for c, symbol in enumerate(row) if symbol != "#"}
start, goal = (next((r, c) for r, c in floor if grid[r][c] == mark) for mark in "SG")


def beside(cell):
    row, col = cell
    return [(row - 1, col), (row + 1, col), (row, col + 1), (row, col - 1)]


def recursion(x, y, seen):
    if (y, x) not in floor or (y, x) in seen:
        return False
    seen.add((y, x))
    return (y, x) == goal or any(recursion(col, row, seen) for row, col in beside((y, x)))


def paths():
    queue = [[start]]
    seen = [start]
    while queue:
        path, queue = queue[0], queue[1:]
        if path[-1] == goal:
            return True
        for cell in [one for one in beside(path[-1]) if one in floor and one not in seen]:
            seen.append(cell)
            queue.append(path + [cell])


def startless():
    queue, seen, here = deque(), {start}, start
    while here != goal:
        for cell in beside(here):
            if cell in floor and cell not in seen:
                seen.add(cell)
                queue.append(cell)
        if not queue:
            return False
        here = queue.popleft()
    return True


def careless():
    stack, seen = [start], set()
    while stack:
        here = stack.pop()
        if here == goal:
            return True
        if here in floor and here not in seen:
            seen.add(here)
            stack.extend(beside(here))


def greedy():
    heap, seen = [(0, start)], {start}
    while heap:
        _, here = heapq.heappop(heap)
        if here == goal:
            return True
        for cell in beside(here):
            if cell in floor and cell not in seen:
                seen.add(cell)
                heapq.heappush(heap, (abs(cell[0] - goal[0]) + abs(cell[1] - goal[1]), cell))


class Link:
    def __init__(self, cell, below):
        self.cell, self.next = cell, below


class Pile:
    def __init__(self):
        self.top = None

    def push(self, cell):
        self.top = Link(cell, self.top)

    def pop(self):
        cell, self.top = self.top.cell, self.top.next
        return cell


def linked():
    pile, seen = Pile(), {start}
    pile.push(start)
    while pile.top:
        here = pile.pop()
        if here == goal:
            return True
        for cell in beside(here):
            if cell in floor and cell not in seen:
                seen.add(cell)
                pile.push(cell)


def flood():
    reached, size = {start}, 0
    while len(reached) > size:
        size = len(reached)
        reached |= {cell for one in reached for cell in beside(one)} & floor
    return goal in reached


style = sys.argv[2]
found = recursion(start[1], start[0], set()) if style == "recursion" else globals()[style]()
print("Solved" if found else "No solution")
