"""The small changes to one line that might fix a program. Only lines that ran are changed."""

from __future__ import annotations

import ast
import re
from typing import Any, Iterator, Optional

from .coverage import Coverage
from .program import Edit, Program

# The sizes of edits, from the likeliest.
TOKEN, TERM, STATEMENT, GUESS = range(4)

# Groups of words that students confuse, alone or inside a longer name.
FAMILIES = (
    "row col", "row column", "r c", "x y", "i j", "dr dc", "dx dy", "di dj", "nr nc", "nx ny",
    "ni nj", "height width", "h w", "n m", "start goal", "start end", "min max", "stack queue",
    "north south east west", "up down left right", "pop popleft", "append appendleft",
)
COMPARISONS = {
    "<": ("<=", ">", ">="), "<=": ("<", ">", ">="), ">": (">=", "<", "<="), ">=": (">", "<", "<="),
    "==": ("!=",), "!=": ("==",), "in": ("not in",), "not in": ("in",), "is": ("is not",),
    "is not": ("is",),
}
OPERATORS = {
    **COMPARISONS, "+": ("-",), "-": ("+",), "*": ("+",), "//": ("%",), "%": ("//",),
    "and": ("or",), "or": ("and",), "+=": ("-=", "="), "-=": ("+=",),
}
JUMPS = (ast.Return, ast.Break, ast.Continue, ast.Raise)
MARKS = re.compile("visit|seen|explor|closed|mark|done|parent|prev|from|dist", re.IGNORECASE)
SHIFT = re.compile(r"(?<=[\w\]]) ?[-+] ?1$")
WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Za-z][a-z]*")

# A change inside one line: the line, from which byte to which, the new text and the size.
Change = tuple[int, int, int, str, int]


def related_names(name: str) -> Iterator[str]:
    for found in WORD.finditer(name):
        word = found.group().lower()
        for family in (one.split() for one in FAMILIES):
            ending = "s" if word not in family and word[:-1] in family and word[-1] == "s" else ""
            for other in family if word.removesuffix(ending) in family else ():
                for spelt in (other + ending, (other + ending).title(), (other + ending).upper()):
                    yield name[:found.start()] + spelt + name[found.end():]


class Scope:
    """Finds the changes to one function, or to the lines outside any."""

    def __init__(
        self, lines: list[bytes], tree: ast.AST, words: set[str], ran: set[int],
        kinds: dict[str, str],
    ) -> None:
        self.lines = lines
        self.words = words
        self.ran = ran
        self.kinds = kinds
        texts = (one.value for one in ast.walk(tree) if isinstance(one, ast.Constant))
        self.texts = {one for one in texts if isinstance(one, str) and len(one) == 1}

    def named(self, block: ast.AST, *kinds: str) -> list[str]:
        """The names in a block that held a value of one of these kinds."""
        found = (self.text(one) for one in ast.walk(block)
                 if isinstance(one, (ast.Name, ast.Attribute)))
        return [one for one in dict.fromkeys(found) if self.kinds.get(one) in kinds]

    def holding(self, *kinds: str) -> list[str]:
        """The function's variables and fields that held a value of one of these kinds."""
        return [name for name, kind in self.kinds.items()
                if kind in kinds and "." not in name.removeprefix("self.")]

    def text(self, node: Any) -> str:
        end = node.end_col_offset if node.end_lineno == node.lineno else None
        return str(self.lines[node.lineno - 1][node.col_offset:end], "utf-8")

    def replace(self, node: Any, size: int, *texts: str) -> Iterator[Change]:
        for text in texts if node.end_lineno == node.lineno else ():
            yield node.lineno, node.col_offset, node.end_col_offset, text, size

    def operator(self, left: Any, right: Any) -> Iterator[Change]:
        for line in {left.end_lineno, right.lineno}:
            start = left.end_col_offset if line == left.end_lineno else 0
            end = right.col_offset if line == right.lineno else len(self.lines[line - 1])
            found = re.search(rb"[^\s()\\]+( (in|not)\b)?", self.lines[line - 1][start:end])
            for other in OPERATORS.get(found.group().decode(), ()) if found else ():
                assert found
                yield line, start + found.start(), start + found.end(), other, TOKEN

    def swaps(self, items: list[Any]) -> Iterator[Change]:
        yield from self.directions(items)
        for one, other in zip(items, items[1:]):
            if one.lineno == other.end_lineno:
                between = self.lines[one.lineno - 1][one.end_col_offset:other.col_offset].decode()
                text = self.text(other) + between + self.text(one)
                yield one.lineno, one.col_offset, other.end_col_offset, text, TERM

    def directions(self, items: list[Any]) -> Iterator[Change]:
        """One of the four neighbours may have been written for another."""
        for one, other in zip(items, items[1:]):
            is_shifted = SHIFT.search(self.text(one)) or SHIFT.search(self.text(other))
            if one.lineno != other.end_lineno or not is_shifted:
                continue
            row, col = SHIFT.sub("", self.text(one)), SHIFT.sub("", self.text(other))
            between = self.lines[one.lineno - 1][one.end_col_offset:other.col_offset].decode()
            for down, across in ((" - 1", ""), (" + 1", ""), ("", " - 1"), ("", " + 1")):
                text = row + down + between + col + across
                yield one.lineno, one.col_offset, other.end_col_offset, text, TERM

    def fourth(self, items: list[Any]) -> Iterator[Change]:
        """Adds the missing fourth neighbour to a list of three."""
        for item in items if len(items) == 3 else ():
            text, at = self.text(item).encode(), item.col_offset
            for pair in ast.walk(item) if item.lineno == item.end_lineno else ():
                parts = pair.elts if isinstance(pair, (ast.Tuple, ast.List)) else []
                for _, start, end, new, _ in self.swaps(parts):
                    other = text[:start - at] + new.encode() + text[end - at:]
                    yield from self.replace(item, TERM, (text + b", " + other).decode())

    def off_by_one(self, node: ast.expr) -> Iterator[Change]:
        is_number = self.kinds.get(self.text(node)) == "int"
        if is_number or isinstance(node, (ast.Call, ast.Subscript)):
            yield from self.replace(node, TERM, self.text(node) + " - 1", self.text(node) + " + 1")

    def expression(self, node: Any) -> Iterator[Change]:
        text = self.text(node)
        if isinstance(node, (ast.Tuple, ast.List)):
            yield from self.fourth(node.elts)
        if isinstance(node, ast.Constant):
            yield from self.constant(node)
        elif isinstance(node, ast.Name):
            yield from self.replace(node, TOKEN, *(set(related_names(text)) & self.words))
            yield from self.like_values(node)
        elif isinstance(node, ast.Attribute):
            head = text.removesuffix(node.attr)
            known = self.words | {"pop", "popleft", "append", "appendleft"}
            related = set(related_names(node.attr)) & known
            yield from self.replace(node, TOKEN, *(head + one for one in related))
            yield from self.like_values(node)
        elif isinstance(node, ast.Compare):
            sides = [node.left, *node.comparators]
            for left, right, kind in zip(sides, sides[1:], node.ops):
                yield from self.operator(left, right)
                if isinstance(kind, (ast.Eq, ast.Lt, ast.Gt)):
                    yield from self.off_by_one(right)
        elif isinstance(node, ast.BoolOp):
            for left, right in zip(node.values, node.values[1:]):
                yield from self.operator(left, right)
            yield from self.swaps(node.values)
            yield from self.replace(node, STATEMENT, *map(self.text, node.values))
        elif isinstance(node, ast.BinOp):
            yield from self.operator(node.left, node.right)
            yield from self.replace(node, TERM, self.text(node.left))
            yield from self.swaps([node.left, node.right])
        elif isinstance(node, ast.UnaryOp):
            yield from self.replace(node, TOKEN, re.sub(r"^(not\s*|-)", "", text))
        elif isinstance(node, ast.Tuple):
            yield from self.swaps(node.elts)
            for item in node.elts if len(node.elts) == 2 and isinstance(node.ctx, ast.Load) else ():
                yield from self.off_by_one(item)
        elif isinstance(node, ast.Slice):
            yield from self.replace(node, TERM, "1:", ":-1", "::-1", ":")
        elif isinstance(node, ast.Subscript):
            yield from self.off_by_one(node.slice)
            if isinstance(node.value, ast.Subscript):
                yield from self.swaps([node.value.slice, node.slice])
        elif isinstance(node, ast.Call):
            yield from self.swaps(node.args)
            for one in [*node.args, *(keyword.value for keyword in node.keywords)]:
                if self.text(one) == "None":
                    names = (name for name in self.kinds if "." not in name)
                    yield from self.replace(one, TERM, *names)
            if text.endswith((".pop()", ".pop(0)")):
                yield from self.replace(node, TOKEN, *(
                    text[:text.rindex("(")] + ending for ending in ("()", "(0)")))
            if text.startswith(("range(", "print(")) and node.args:
                yield from self.off_by_one(node.args[-1])
            if text.startswith("len("):
                yield from self.off_by_one(node)

    def like_values(self, node: Any) -> Iterator[Change]:
        kind = self.kinds.get(self.text(node))
        if kind and isinstance(node.ctx, ast.Load):
            # There are many int variables, and those with related names have been tried.
            yield from self.replace(node, GUESS if kind == "int" else TERM, *self.holding(kind)[:8])

    def constant(self, node: ast.Constant) -> Iterator[Change]:
        value = node.value
        if isinstance(value, bool):
            yield from self.replace(node, TOKEN, str(not value))
        elif isinstance(value, int):
            # `0 <= col` reads better than `-1 < col`, so it is tried first.
            yield from self.replace(node, TOKEN if value else TERM, str(value - 1))
            yield from self.replace(node, TOKEN, str(value + 1), str(-value))
        elif isinstance(value, str) and self.text(node)[1:-1] == value:
            related = set(related_names(value)) & self.words
            if len(value) == 1:
                related |= self.texts
                related |= {one for four in ("UDLR", "NSEW") if value in four for one in four}
            yield from self.replace(node, TOKEN, *map(repr, related))

    def test(self, node: Any, block: ast.AST) -> Iterator[Change]:
        """A `not` or a whole part may be missing."""
        text = self.text(node)
        for part in node.values if isinstance(node, ast.BoolOp) else [node]:
            if not isinstance(part, (ast.Compare, ast.UnaryOp, ast.Constant)):
                yield from self.replace(part, TOKEN, "not " + self.text(part))
        indexes = [one.slice for one in ast.walk(node) if isinstance(one, ast.Subscript)]
        indexes += [one.left for one in ast.walk(node) if isinstance(one, ast.Compare)
                    and isinstance(one.ops[0], (ast.Lt, ast.GtE))]
        numbers = list(dict.fromkeys(
            self.text(one) for one in indexes if isinstance(one, (ast.Name, ast.BinOp))))
        for some in [[one] for one in numbers] + [numbers] * (len(numbers) > 1):
            yield from self.replace(
                node, STATEMENT, " and ".join([*(f"{one} >= 0" for one in some), text]),
                " or ".join([*(f"{one} < 0" for one in some), text]))
        for row, col in zip(pair := self.named(node, "int"), pair[1:]):
            for grid in self.holding("grid"):
                entry = f"{grid}[{row}][{col}]"
                tests = ["not " + entry, *(f"{entry} != {one!r}" for one in sorted(self.texts))]
                yield from self.replace(node, STATEMENT, *(f"{text} and {one}" for one in tests))
        for marks in self.holding("set", "dict", "list"):
            for cell in self.cells_in(block) if MARKS.search(marks) else ():
                yield from self.replace(node, STATEMENT, f"{text} and {cell} not in {marks}")

    def cells_in(self, block: ast.AST) -> list[str]:
        pairs = [f"({self.text(one.elts[0])}, {self.text(one.elts[1])})" for one in ast.walk(block)
                 if isinstance(one, ast.Tuple) and len(one.elts) > 1
                 and all(self.kinds.get(self.text(item)) == "int" for item in one.elts[:2])]
        return list(dict.fromkeys(self.named(block, "cell") + pairs))[:5]

    def missing(self, block: ast.AST, in_loop: bool) -> Iterator[str]:
        """The statements that a search most often lacks: a mark, a parent, or a step back."""
        cells = self.cells_in(block)
        yield from ("break", "continue") if in_loop else ()
        for marks in self.holding("list"):
            yield from (f"{marks}.reverse()", f"{marks}.pop()")
        for cell in cells:
            yield from (f"{marks}.add({cell})" for marks in self.holding("set"))
            yield from (f"{marks}.append({cell})" for marks in self.holding("list", "deque"))
            for marks in self.holding("dict"):
                yield from (f"{marks}[{cell}] = {other}" for other in cells if other != cell)
            for marks in self.holding("grid") if "," in cell else ():
                yield f"{marks}[{cell[1:-1].replace(', ', '][')}] = True"

    def block(self, body: list[Any], owner: ast.AST, in_loop: bool) -> Iterator[Change]:
        for at, node in enumerate(body):
            heads = [one for name, value in ast.iter_fields(node)
                     if name not in ("body", "orelse", "finalbody", "handlers")
                     for one in (value if isinstance(value, list) else [value])
                     if isinstance(one, ast.expr)]
            is_definition = isinstance(node, (ast.FunctionDef, ast.ClassDef))
            if is_definition or self.ran.isdisjoint(range(node.lineno, node.end_lineno + 1)):
                continue
            for head in heads:
                for one in ast.walk(head):
                    if isinstance(one, ast.expr) and "{" not in self.text(one)[:1]:
                        yield from self.expression(one)
            yield from self.statement(node, body[at - 1] if at else None, node is body[-1])
            # Within a run of plain statements, the place of a missing one rarely matters.
            indent = self.lines[node.lineno - 1][:node.col_offset].decode()
            ends_run = hasattr(node, "body") or isinstance(node, JUMPS)
            is_place = not indent.strip() and not self.text(node).startswith("elif")
            for text in self.missing(owner, in_loop) if is_place else ():
                if isinstance(node, ast.Pass):  # It marks where code is still to be written.
                    yield from self.replace(node, TOKEN, text)
                elif ends_run and text not in ("break", "continue"):
                    yield node.lineno, 0, 0, f"{indent}{text}\n", STATEMENT
                elif not ends_run and node is body[-1]:
                    yield from self.replace(node, STATEMENT, f"{self.text(node)}\n{indent}{text}")
            looping = in_loop or isinstance(node, (ast.For, ast.While))
            for inner in (node, *getattr(node, "handlers", ())):
                for name in ("body", "orelse", "finalbody"):
                    around = node if isinstance(node, (ast.For, ast.While)) else owner
                    yield from self.block(getattr(inner, name, []), around, looping)

    def statement(self, node: Any, before: Optional[Any], is_last: bool) -> Iterator[Change]:
        line, start, text = node.lineno, node.col_offset, self.text(node)
        if isinstance(node, (ast.If, ast.While)):
            yield from self.test(node.test, node)
            if text.startswith("elif"):
                yield line, start, start + len("elif"), "if", TOKEN
            elif isinstance(node, ast.If) and isinstance(before, ast.If):
                yield line, start, start + len("if"), "elif", TOKEN
        if isinstance(node, ast.AugAssign):
            yield from self.operator(node.target, node.value)
        if isinstance(node, (ast.Break, ast.Continue)):
            yield from self.replace(node, TOKEN, "break", "continue")
        if hasattr(node, "body") or isinstance(node, (ast.Import, ast.ImportFrom)):
            return
        yield from self.replace(node, GUESS, "pass")
        # The statement may be one block too deep, or not deep enough.
        indent = self.lines[line - 1][:start].decode()
        if is_last and before:
            yield line, 0, start, indent[:-1 if "\t" in indent else -4], TERM
        if inner := getattr(before, "orelse", None) or getattr(before, "body", None):
            deeper = self.lines[inner[0].lineno - 1][:inner[0].col_offset].decode()
            yield line, 0, start, deeper, TERM


def edits_of(program: Program, coverage: Coverage) -> list[Edit]:
    edits: dict[tuple[int, int, str], Edit] = {}
    for file, path in enumerate(program.paths):
        ran = set(coverage.ran[path])
        if not ran:
            continue
        tree, lines = program.tree(file), program.text(file).encode().split(b"\n")
        words = set(re.findall(r"\w+", program.text(file))) | {"Stack", "Queue", "min", "max"}
        classes = [one for one in tree.body if isinstance(one, ast.ClassDef)]
        owners: list[Any] = [tree, *classes]
        outer = [one for owner in owners for one in owner.body if isinstance(one, ast.FunctionDef)]
        scopes = [(owner, None) for owner in owners] + [
            (one, function) for function in outer for one in ast.walk(function)
            if isinstance(one, ast.FunctionDef)]
        for scope, function in scopes:
            # A decorator is not part of the function's own lines.
            span = None if function is None or function.decorator_list else (
                function.lineno, function.end_lineno or 0)
            kinds = coverage.kinds[path, getattr(scope, "name", "<module>")]
            changes = Scope(lines, scope, words, ran, kinds).block(scope.body, scope, False)
            for line, start, end, text, size in sorted(changes, key=lambda one: (one[4], one)):
                old = lines[line - 1]
                new = (old[:start] + text.encode() + old[end:]).decode(errors="replace")
                if new.encode() != old:
                    whole = span if start or text.endswith("\n") else None
                    edits.setdefault((file, line, new), Edit(file, line, new, size, whole))
    return list(edits.values())
