"""A breadth-first maze lab of 200 lines, as a student might write it. The tests plant mistakes."""

import sys

WALL = "#"
START = "S"
GOAL = "G"
ROUTE = "*"


class Node:
    """A cell, and the node from which the search came to it."""

    def __init__(self, state, parent, move):
        self.state = state
        self.parent = parent
        self.move = move

    def depth(self):
        steps = 0
        node = self
        while node.parent is not None:
            steps += 1
            node = node.parent
        return steps


class Queue:
    """First in, first out."""

    def __init__(self):
        self.items = []
        self.largest = 0

    def add(self, item):
        self.items.append(item)
        self.largest = max(self.largest, len(self.items))

    def remove(self):
        if self.is_empty():
            raise IndexError("the queue is empty")
        return self.items.pop(0)

    def is_empty(self):
        return len(self.items) == 0


class Maze:
    """A grid of symbols, with one start and one goal."""

    def __init__(self, text):
        lines = text.splitlines()
        self.height = len(lines)
        self.width = max(len(line) for line in lines)
        self.start = None
        self.goal = None
        self.walls = []
        for row in range(self.height):
            line = lines[row].ljust(self.width)
            flags = []
            for col in range(self.width):
                symbol = line[col]
                if symbol == START:
                    self.start = (row, col)
                elif symbol == GOAL:
                    self.goal = (row, col)
                flags.append(symbol == WALL)
            self.walls.append(flags)
        if self.start is None or self.goal is None:
            raise ValueError("a maze needs a start and a goal")

    def contains(self, row, col):
        return 0 <= row < self.height and 0 <= col < self.width

    def neighbours(self, state):
        row, col = state
        candidates = [
            ("up", row - 1, col),
            ("down", row + 1, col),
            ("left", row, col - 1),
            ("right", row, col + 1),
        ]
        found = []
        for move, r, c in candidates:
            if self.contains(r, c) and not self.walls[r][c]:
                found.append((move, (r, c)))
        return found

    def open_cells(self):
        count = 0
        for flags in self.walls:
            for is_wall in flags:
                if not is_wall:
                    count += 1
        return count

    def symbol_at(self, cell, route):
        row, col = cell
        if self.walls[row][col]:
            return WALL
        if cell == self.start:
            return START
        if cell == self.goal:
            return GOAL
        if cell in route:
            return ROUTE
        return " "

    def drawing(self, route):
        lines = []
        for row in range(self.height):
            symbols = []
            for col in range(self.width):
                symbols.append(self.symbol_at((row, col), route))
            lines.append("".join(symbols))
        return "\n".join(lines)


class Result:
    """What a search found, and how much work that took."""

    def __init__(self, last, explored, largest):
        self.last = last
        self.explored = explored
        self.largest = largest

    def cells(self):
        cells = []
        node = self.last
        while node is not None:
            cells.append(node.state)
            node = node.parent
        cells.reverse()
        return cells

    def moves(self):
        moves = []
        node = self.last
        while node.parent is not None:
            moves.append(node.move)
            node = node.parent
        moves.reverse()
        return moves

    def turns(self):
        moves = self.moves()
        count = 0
        for at in range(1, len(moves)):
            if moves[at] != moves[at - 1]:
                count += 1
        return count


def search(maze):
    frontier = Queue()
    frontier.add(Node(maze.start, None, None))
    seen = {maze.start}
    explored = 0
    while not frontier.is_empty():
        node = frontier.remove()
        explored += 1
        if node.state == maze.goal:
            return Result(node, explored, frontier.largest)
        for move, state in maze.neighbours(node.state):
            if state not in seen:
                seen.add(state)
                frontier.add(Node(state, node, move))
    return None


def report(maze, result):
    share = 100 * result.explored // maze.open_cells()
    print("Solution:")
    print(maze.drawing(result.cells()))
    print()
    print("Moves:", result.last.depth())
    print("Turns:", result.turns())
    print("Explored:", share, "per cent")
    print("Longest queue:", result.largest)


def read(path):
    with open(path) as file:
        return Maze(file.read())


def main():
    if len(sys.argv) != 2:
        sys.exit("Usage: python3 lab.py maze.txt")
    maze = read(sys.argv[1])
    result = search(maze)
    if result is None:
        print("No solution")
    else:
        report(maze, result)


if __name__ == "__main__":
    main()
