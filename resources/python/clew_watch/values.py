"""Shows a value, and finds the cells that it may hold. None of this calls the student's code."""

from __future__ import annotations

import enum
import re
import types
from collections import deque
from itertools import islice
from typing import Any, Iterator, Optional, Sequence, Tuple

# A possible cell in an entry: the path to it, such as ".state", and one or two numbers.
Reading = Tuple[str, int, Optional[int]]

ATOMS = (int, float, bool, str, bytes, type(None))
CODE = (types.ModuleType, types.FunctionType, types.BuiltinFunctionType, types.MethodType, type)
PAIRS = (("row", "col"), ("row", "column"), ("r", "c"), ("x", "y"), ("i", "j"))
HEAD = re.compile("(^|_)(head|top|front|first)$")
LINK = re.compile("next|link|below")
MOST_ITEMS = 4
MOST_LETTERS = 100


def fields_of(value: object) -> dict[str, Any]:
    try:
        return dict(object.__getattribute__(value, "__dict__"))
    except AttributeError:
        slots = vars(type(value)).get("__slots__", ())
        return {name: getattr(value, name) for name in slots if hasattr(value, name)}


def shown(value: Any, depth: int = 2) -> str:
    """Like repr(), but short. Nested values are shown to `depth` levels."""
    kind = type(value)
    if kind is int and value.bit_length() > 64:
        return "a huge number"
    if kind in ATOMS or kind is range:
        return repr(value[:MOST_LETTERS] if kind in (str, bytes) else value)
    if isinstance(value, enum.Enum):
        return f"{kind.__name__}.{value.name}"
    if isinstance(value, (tuple, list, deque, set, frozenset, dict)):
        return shown_items(value, depth)
    fields = {} if isinstance(value, CODE) else fields_of(value)
    inside = [
        f"{name}={shown(field, depth - 1)}"
        for name, field in islice(fields.items(), MOST_ITEMS if depth > 0 else 0)
        if depth > 1 or type(field) in (int, tuple)
    ]
    return f"{kind.__name__}({', '.join(inside + ['…'] * (len(inside) < len(fields)))})"


def shown_items(items: Any, depth: int) -> str:
    is_tuple = isinstance(items, tuple)
    is_row = isinstance(items, (list, deque))
    ends = "()" if is_tuple else "[]" if is_row else "{}"
    size = len(items)
    if size and depth < (0 if is_tuple or (is_row and size == 2) else 2):
        return "…".join(ends)
    if isinstance(items, dict):
        texts = [f"{shown(key, 0)}: {shown(items[key], 0)}" for key in islice(items, MOST_ITEMS)]
    else:
        texts = [shown(item, depth - 1) for item in islice(items, MOST_ITEMS)]
    if size <= MOST_ITEMS:
        return ", ".join(texts).join(ends)
    # Both ends of a stack or a queue matter.
    texts[-2:] = ["…", shown(items[-1], depth - 1)] if is_row else ["…"]
    return f"{size} items: " + ", ".join(texts).join(ends)


def readings(value: Any, path: str = "", depth: int = 3) -> Iterator[Reading]:
    """Possible cells, likeliest first. A single number may be an index in reading order."""
    if type(value) is int and not path:
        yield path, value, None
    if type(value) in ATOMS or depth == 0 or isinstance(value, CODE):
        return
    if isinstance(value, (tuple, list)):
        if value and isinstance(value, list) and not isinstance(value[-1], ATOMS):
            yield from readings(value[-1], path + "[-1]", depth - 1)  # A path ends at its cell.
        if len(value) <= 6:
            for at, (first, second) in enumerate(zip(value, value[1:])):
                if type(first) is type(second) is int:
                    yield path + (f"[{at}:{at + 2}]" if at else ""), first, second
            for at, item in enumerate(value):
                if type(item) not in ATOMS:
                    yield from readings(item, f"{path}[{at}]", depth - 1)
        return
    fields = fields_of(value)
    numbers = {name.strip("_").lower(): one for name, one in fields.items() if type(one) is int}
    for one, other in PAIRS:
        if one in numbers and other in numbers:
            yield path, numbers[one], numbers[other]
    for name, field in islice(fields.items(), 8):
        if type(field) not in ATOMS and not isinstance(field, type(value)):
            yield from readings(field, f"{path}.{name}", depth - 1)


def pair_in(value: Any) -> Sequence[int]:
    """The two numbers of the one cell that a variable holds, if it holds one."""
    if isinstance(value, list) and not (len(value) == 2 and type(value[0]) is int):
        return ()
    for path, first, second in readings(value, depth=2):
        # An object with a start and a goal is a maze, and not a cell.
        if second is not None and not any(word in path.lower() for word in ("start", "goal")):
            return first, second
    return ()


def entries_of(value: Any) -> Optional[Sequence[Any]]:
    """What a stack or a queue holds. It may be a class around one list, or around linked nodes."""
    if isinstance(value, (list, deque)):
        return value
    if type(value) in ATOMS or isinstance(value, (tuple, dict, set, *CODE)):
        return None
    fields = fields_of(value)
    rows = [field for field in fields.values() if isinstance(field, (list, deque))]
    if rows:
        return rows[0] if len(rows) == 1 else None
    head = next((name for name in fields if HEAD.search(name)), None)
    if head is None:
        # A stack may be a class around a linked list.
        inner = [one for one in fields.values() if any(map(HEAD.search, fields_of(one)))]
        return entries_of(inner[0]) if len(inner) == 1 else None
    nodes: dict[int, object] = {}
    node = fields[head]
    while type(node) not in ATOMS and id(node) not in nodes:
        nodes[id(node)] = node
        node = next((one for name, one in fields_of(node).items() if LINK.search(name)), None)
    return list(nodes.values())
