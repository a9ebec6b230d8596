"""The student's files, compiled as they are, with the recorder's calls, or with one edit."""

from __future__ import annotations

import ast
import os
from importlib.util import decode_source
from types import CodeType
from typing import Any, NamedTuple, Optional

from .rewrite import Site, rewritten


class Edit(NamedTuple):
    file: int
    line: int  # The one line that it changes, from 1.
    text: str  # The new line. It is two lines if a statement is added.
    size: int  # Smaller edits are likelier.
    function: Optional[tuple[int, int]]  # The first and last lines of the function it is in.


class Program:
    def __init__(self, names: list[str]) -> None:
        self.paths = [os.path.realpath(name) for name in names]
        self.sites: list[Site] = []
        self.compiled: dict[tuple[int, bool], CodeType] = {}
        self.texts: dict[int, str] = {}

    def text(self, file: int) -> str:
        if file not in self.texts:
            with open(self.paths[file], "rb") as source:
                self.texts[file] = decode_source(source.read())
        return self.texts[file]

    def compile(self, file: int, text: str, watched: bool) -> CodeType:
        path = self.paths[file]
        source: Any = rewritten(file, path, text, self.sites) if watched else text
        code: CodeType = compile(source, path, "exec", dont_inherit=True)
        return code

    def code(self, file: int, watched: bool, edit: Optional[Edit] = None) -> CodeType:
        if (file, watched) not in self.compiled:
            self.compiled[file, watched] = self.compile(file, self.text(file), watched)
        whole = self.compiled[file, watched]
        if edit is None or edit.file != file:
            return whole
        lines = self.text(file).split("\n")
        lines[edit.line - 1] = edit.text
        if edit.function is None or watched:
            return self.compile(file, "\n".join(lines), watched)
        # Compiling only the changed function is several times faster.
        first, last = edit.function
        head = f"class {self.class_around(whole, first)}:" if lines[first - 1][0].isspace() else ""
        text = "\n".join([head, *[""] * first][:first - 1] + lines[first - 1:last])
        changed = self.compile(file, text, False)
        return with_code(whole, function_in(changed, first))

    @staticmethod
    def class_around(module: CodeType, line: int) -> str:
        """The name of the class at a line. Private names such as `__size` depend on it."""
        before = [one for one in inner_codes(module) if one.co_firstlineno < line]
        return before[-1].co_name

    def tree(self, file: int) -> ast.Module:
        return ast.parse(self.text(file))


def inner_codes(code: CodeType) -> list[CodeType]:
    codes = (one for one in code.co_consts if isinstance(one, CodeType))
    return [one for one in codes if not one.co_name.startswith("<")]


def function_in(code: CodeType, line: int) -> CodeType:
    inner = inner_codes(code)[0]
    return inner if inner.co_firstlineno == line else function_in(inner, line)


def with_code(code: CodeType, function: CodeType) -> CodeType:
    if (code.co_name, code.co_firstlineno) == (function.co_name, function.co_firstlineno):
        return function
    constants = (
        with_code(one, function)
        if isinstance(one, CodeType) and one.co_firstlineno <= function.co_firstlineno
        else one
        for one in code.co_consts
    )
    return code.replace(co_consts=tuple(constants))
