"""A maze lab for the tests: solver.py MAZE FORM [HABIT...]. Some habits are bugs."""
import sys

path, form, *habits = sys.argv[1:]
if path == "ask":
    path = input("Which maze? ")
text = sys.stdin.read() if path == "-" else open(path).read()
grid = text.splitlines()
cells = {(r, c): symbol for r, row in enumerate(grid) for c, symbol in enumerate(row)}
start, goal = (next(cell for cell in cells if cells[cell] == mark) for mark in "SG")
moves = {"U": (-1, 0), "D": (1, 0), "R": (0, 1), "L": (0, -1)}
if "no-left" in habits:
    del moves["L"]

frontier = [(start, [start], "")]
seen = {start}
while frontier:
    here, route, letters = frontier.pop(-1 if "stack" in habits else 0)
    if here == goal:
        break
    for letter, (down, across) in moves.items():
        there = (here[0] + down, here[1] + across)
        if "wrap" in habits:
            there = (there[0] % len(grid), there[1] % len(grid[0]))
        if "off-edge" in habits and there[1] == len(grid[0]):
            raise IndexError("string index out of range")
        if there in cells and there not in seen and (cells[there] != "#" or "ghost" in habits):
            seen.add(there)
            frontier.append((there, route + [there], letters + letter))
else:
    while "spin" in habits:
        pass
    if "claim" not in habits:
        raise Exception("no solution")

if "skip" in habits and len(route) > 4:
    del route[2]
if "doubled" in habits:
    route = route[:2] + [(2 * r, 2 * c) for r, c in route[2:]]
if form == "drawing":
    for marked in ([], seen if "visited" in habits else route):
        print("\nThe maze:")
        for r, row in enumerate(grid):
            print("".join("*" if (r, c) in marked and symbol not in "SG" else symbol
                          for c, symbol in enumerate(row)).replace("#", "X"))
elif form == "cells":
    print("From", start, "to", goal, "by", route)
elif form == "moves":
    print("Moves:", letters)
elif form == "length":
    print("Visited", len(seen), "cells. Length:", len(route))
elif form == "verdict":
    print("Solved!")
if "picture" in habits:
    raise ImportError("No module named 'pictures'")
