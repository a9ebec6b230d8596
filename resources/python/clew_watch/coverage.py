"""Which lines ran, and what variables held, so that only sensible edits are tried."""

from __future__ import annotations

from collections import Counter, defaultdict
from types import FrameType

from . import values
from .recorder import visible

# The first turns of a loop are enough to show what its variables hold.
LOOKS_AT_A_LINE = 2


def kind_of(value: object) -> str:
    if isinstance(value, (tuple, list)) and len(value) == 2 and type(value[0]) is int:
        return "cell"
    if isinstance(value, list) and value and isinstance(value[0], list):
        return "grid"
    return type(value).__name__


class Coverage:
    def __init__(self) -> None:
        # By the path of each file: how often each line ran.
        self.ran: dict[str, Counter[int]] = defaultdict(Counter)
        # By a path and a function's name: what each variable held.
        self.kinds: dict[tuple[str, str], dict[str, str]] = defaultdict(dict)

    def note(self, frame: FrameType, event: str) -> None:
        code = frame.f_code
        ran = self.ran[code.co_filename]
        ran[frame.f_lineno] += event == "line"
        if ran[frame.f_lineno] > LOOKS_AT_A_LINE:
            return
        kinds = self.kinds[code.co_filename, code.co_name]
        for name, value in visible(frame).items():
            fields = values.fields_of(value) if type(value) not in values.ATOMS else {}
            for path, one in [(name, value), *((f"{name}.{k}", v) for k, v in fields.items())]:
                if one is not None and kinds.get(path, "list") == "list":
                    kinds[path] = kind_of(one)
