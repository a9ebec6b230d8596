"""What the rewritten program calls. It writes down lines, values, and what containers do."""

from __future__ import annotations

import sys
from collections import Counter
from dataclasses import dataclass, field
from itertools import islice
from types import CodeType, FrameType
from typing import Any, Callable, Iterable, Iterator, Optional, Sequence, TypeVar

from . import values
from .rewrite import Site

T = TypeVar("T")

MOST_READINGS = 8
# A list that has changed this often cannot be the frontier of one of Clew's test mazes.
MOST_CHANGES = 20_000


def joined(*fields: object) -> str:
    texts = (str(one).replace("\\", "\\\\").replace("\t", "\\t") for one in fields)
    return "\t".join(texts).replace("\n", "\\n").replace("\r", "")


@dataclass
class Call:
    frame: FrameType
    caller: Optional[Call]
    site: int
    depth: int
    line: int = -1  # The number of its latest line.
    written: bool = False  # Whether that line is in the recording.
    operands: list[int] = field(default_factory=list)
    entry: Optional[list[object]] = None  # The readings of a recursive call's arguments.


@dataclass
class Container:
    number: int
    holder: object
    call: Call
    entries: list[Any] = field(default_factory=list)
    changes: int = 0


class Recorder:
    def __init__(
        self, sites: list[Site], window: range, only: str, most: int, stop: Callable[[], None]
    ) -> None:
        """Writes the lines in `window`, and the containers called `only`, or else all of them.

        After `most` lines it calls `stop`.
        """
        self.only = only
        self.out: list[str] = []
        self.sites = sites
        self.window = window
        self.most = most
        self.stop = stop
        self.count = 0
        self.calls: dict[FrameType, Call] = {}
        self.written_sites: set[int] = set()
        self.variables: dict[tuple[object, ...], int] = {}
        self.containers: dict[object, Container] = {}
        self.container_count = 0

    def enter(self, site: int, recursive: bool) -> None:
        frame = sys._getframe(1)
        caller = self.call_of(frame)
        call = self.calls[frame] = Call(frame, caller, site, caller.depth + 1 if caller else 0)
        if recursive:
            code = frame.f_code
            names = [name for name in code.co_varnames[:code.co_argcount] if name != "self"]
            call.entry = arguments_read(names, frame.f_locals)
            if code not in self.containers or not self.is_inside(caller, code):
                self.containers[code] = self.container("calls", code.co_name, None, call)
            self.change("in", self.containers[code], (caller or call).site, call.entry)

    def leave(self) -> None:
        frame = sys._getframe(1)
        call = self.calls.pop(frame)
        if self.may_see_container(frame.f_code):
            self.compare_containers(call, visible(frame))
        if call.entry is not None and not sys.exc_info()[0]:
            self.change("out", self.containers[frame.f_code], call.site, call.entry)

    def line(self, site: int, frame: Optional[FrameType] = None) -> None:
        frame = frame or sys._getframe(1)
        call = self.call_of(frame)
        if call is None:
            return
        is_needed = self.count in self.window or self.may_see_container(call.frame.f_code)
        seen = visible(call.frame) if is_needed else {}
        self.compare_containers(call, seen)
        if frame is not call.frame:  # A comprehension has variables of its own.
            seen = {**seen, **visible(frame)}
        call.site, call.line, call.written, call.operands = site, self.count, False, []
        if self.count in self.window:
            self.write_line(call, seen)
        self.count += 1
        if self.count >= self.most:
            self.stop()

    def each(self, site: int, items: Iterable[T]) -> Iterator[T]:
        for item in items:
            yield item
            self.line(site, sys._getframe(1))

    def value(self, name: str, value: T) -> T:
        call = self.call_of(sys._getframe(1))
        if call and call.written and not isinstance(value, values.CODE):
            call.operands.append(self.variable(name, value))
        return value

    def part(self, index: int, value: T) -> T:
        call = self.call_of(sys._getframe(1))
        if call and call.written:
            try:
                outcome = int(bool(value))
            except ValueError:  # An array is neither true nor false.
                return value
            self.out.append(joined("part", call.line, index, outcome, *call.operands))
            call.operands = []
        return value

    def may_see_container(self, code: CodeType) -> bool:
        names = (code.co_varnames, code.co_names, code.co_cellvars, code.co_freevars)
        return not self.only or any(self.only in some for some in names)

    def call_of(self, frame: Optional[FrameType]) -> Optional[Call]:
        while frame is not None and frame not in self.calls:
            frame = frame.f_back
        return self.calls[frame] if frame else None

    @staticmethod
    def is_inside(call: Optional[Call], code: CodeType) -> bool:
        while call and call.frame.f_code is not code:
            call = call.caller
        return call is not None

    def write_line(self, call: Call, seen: dict[str, Any]) -> None:
        # Callers whose lines began before the window are written first, for the call stack.
        missing = [call]
        while (outer := missing[-1].caller) and not outer.written:
            missing.append(outer)
        for one in reversed(missing):
            one.written = True
            named = seen if one is call else visible(one.frame)
            numbers = [self.variable(name, value) for name, value in named.items()]
            caller = one.caller.line if one.caller else ""
            fields = ("line", one.line, self.known_site(one.site), caller, *numbers)
            self.out.append("\t".join(map(str, fields)))

    def known_site(self, number: int) -> int:
        if number not in self.written_sites:
            self.written_sites.add(number)
            site = self.sites[number]
            fields = (site.file, site.line, site.function, *site.parts)
            self.out.append(joined("site", number, *fields))
        return number

    def variable(self, name: str, value: object) -> int:
        if type(value) is int and value.bit_length() < 64:
            key: tuple[object, ...] = (name, value)
        else:
            key = (name, values.shown(value), *values.pair_in(value))
        if key not in self.variables:
            self.variables[key] = len(self.variables)
            self.out.append(joined("value", self.variables[key], *key))
        return self.variables[key]

    def container(self, kind: str, name: str, holder: object, call: Call) -> Container:
        self.container_count += 1
        function = self.sites[call.site].function
        self.out.append(joined("store", self.container_count, kind, call.depth, name, function))
        return Container(self.container_count, holder, call)

    def change(self, word: str, container: Container, site: int, entry: list[object]) -> None:
        container.changes += 1
        self.out.append(joined(word, container.number, self.count, self.known_site(site), *entry))

    def compare_containers(self, call: Call, seen: dict[str, Any]) -> None:
        """Compares contents, which catches every way to change a list, such as slices and heapq."""
        code = call.frame.f_code
        for name, value in seen.items():
            now = None if type(value) in values.ATOMS else values.entries_of(value)
            if now is None or name == "self" or not name.endswith(self.only):
                continue
            is_local = code.co_name != "<module>" and name in code.co_varnames + code.co_cellvars
            key = (code if is_local else id(seen.get("self")) if "." in name else None, name)
            known = self.containers.get(key)
            if known is None or (is_local and known.holder is not value and known.call is not call):
                if not now or not next(values.readings(now[0]), None):
                    continue
                known = self.containers[key] = self.container("list", name, value, call)
            known.holder, known.call = value, call
            old = known.entries
            same = len(old) == len(now) and (not old or (old[0] is now[0] and old[-1] is now[-1]))
            if not same and known.changes < MOST_CHANGES:
                known.entries = list(now)
                for word, entry in differences(old, known.entries):
                    self.change(word, known, call.site, flattened(values.readings(entry)))


def visible(frame: FrameType) -> dict[str, Any]:
    """A call's own variables, then the fields and the global variables that its code names."""
    seen = dict(frame.f_locals)
    if frame.f_code.co_name != "<module>":
        fields = values.fields_of(seen["self"]) if "self" in seen else {}
        for name in frame.f_code.co_names:
            if name in fields:
                seen["self." + name] = fields[name]
            elif name in frame.f_globals:
                seen.setdefault(name, frame.f_globals[name])
    return {
        name: value
        for name, value in seen.items()
        if not isinstance(value, values.CODE) and not name.startswith(("__", "."))
    }


def differences(old: Sequence[Any], new: Sequence[Any]) -> list[tuple[str, Any]]:
    gained = Counter(map(id, new))
    gained.subtract(map(id, old))
    found = []
    for word, entries, sign in (("out", reversed(old), -1), ("in", iter(new), 1)):
        for entry in entries:
            if gained[id(entry)] * sign > 0:
                gained[id(entry)] -= sign
                found.append((word, entry))
    return found


def flattened(readings: Iterable[values.Reading]) -> list[object]:
    return ["" if one is None else one for each in islice(readings, MOST_READINGS) for one in each]


def arguments_read(names: list[str], arguments: dict[str, Any]) -> list[object]:
    found: list[values.Reading] = []
    for name, following in zip(names, [*names[1:], ""]):
        first, second = arguments[name], arguments.get(following)
        if type(first) is type(second) is int:
            found.append((f"{name}, {following}", first, second))
        else:
            found += [(name + path, a, b) for path, a, b in islice(values.readings(first), 2)]
    return flattened(found)
