"""Answers Clew's requests. Each run has a process of its own, so that none can spoil the next."""

from __future__ import annotations

import builtins
import gc
import importlib
import marshal
import os
import random
import runpy
import sys
import time
import traceback
import warnings
from contextlib import suppress
from importlib.machinery import SourceFileLoader
from types import CodeType, FrameType, ModuleType
from typing import Any, NoReturn, Optional

from .coverage import Coverage
from .edits import edits_of
from .program import Edit, Program
from .recorder import Recorder, joined

# These open a window or start threads, which a forked process would lose.
NEVER_PRELOADED = ("tkinter", "_tkinter", "turtle", "pygame", "matplotlib", "numpy", "scipy")
RECORDER_FRAMES = 30


class Run:
    """One run, in a process of its own. Its output goes to files that Clew reads."""

    def __init__(self, server: Server, edit: Optional[Edit], most: int) -> None:
        self.server = server
        self.edit = edit
        self.most = most
        self.count = 0
        self.recorder: Optional[Recorder] = None
        self.coverage: Optional[Coverage] = None
        self.loaded: list[int] = []

    def watch(self, window: range, only: str) -> None:
        sites = self.server.program.sites
        self.recorder = Recorder(sites, window, only, self.most, lambda: self.end("endless"))
        setattr(builtins, "_clew", self.recorder)
        sys.setrecursionlimit(sys.getrecursionlimit() + RECORDER_FRAMES)

    def code(self, path: str) -> Optional[CodeType]:
        file = self.server.numbers.get(path, self.server.numbers.get(os.path.realpath(path)))
        if file is None:
            return None
        self.loaded.append(file)
        return self.server.program.code(file, self.recorder is not None, self.edit)

    def trace(self, frame: FrameType, event: str, _: Any) -> Any:
        if event == "call":
            return self.trace if frame.f_code.co_filename in self.server.numbers else None
        self.count += 1
        if self.coverage:
            self.coverage.note(frame, event)
        if self.count >= self.most:
            self.end("endless")
        return self.trace

    def play(self, arguments: list[str]) -> NoReturn:
        folder, main = self.server.folder, self.server.main
        for number, name in enumerate(("input", "output", "errors")):
            mode = os.O_WRONLY | os.O_CREAT | os.O_TRUNC if number else os.O_RDONLY
            os.dup2(os.open(os.path.join(folder, name), mode), number)
        plain_code = SourceFileLoader.get_code
        setattr(SourceFileLoader, "get_code",
                lambda loader, name: self.code(loader.path) or plain_code(loader, name))
        setattr(time, "sleep", lambda seconds: None)
        random.seed(1)
        sys.argv = [main, *arguments]
        try:
            if self.recorder is None:
                sys.settrace(self.trace)
            if main.endswith(".py"):
                module = sys.modules["__main__"] = ModuleType("__main__")
                module.__file__ = os.path.realpath(main)
                exec(self.code(module.__file__) or "", vars(module))
            else:
                runpy.run_module(main, run_name="__main__", alter_sys=True)
        except SystemExit as leaving:
            sys.settrace(None)
            leaving.code = leaving.code or 0
            if not isinstance(leaving.code, int):
                print(leaving.code, file=sys.stderr)
            self.end("exited", leaving.code if isinstance(leaving.code, int) else 1)
        except BaseException as error:
            sys.settrace(None)
            sys.stderr.write("Traceback (most recent call last):\n")
            sys.stderr.writelines(traceback.format_exception_only(type(error), error))
            self.end("exited", 1)
        self.end("exited")

    def end(self, way: str, status: int = 0) -> NoReturn:
        sys.settrace(None)
        for stream in (sys.stdout, sys.stderr):
            with suppress(Exception):
                stream.flush()
        records = self.recorder.out if self.recorder else []
        count = self.recorder.count if self.recorder else self.count
        if self.coverage:
            edits = edits_of(self.server.program, self.coverage)
            records += [joined("edit", *edit[:4], *(edit.function or ())) for edit in edits]
        if self.server.is_cold(self.recorder is not None):
            with open(os.path.join(self.server.folder, "loaded"), "wb") as note:
                marshal.dump((self.loaded, list(sys.modules)), note)
        self.server.reply(*records, joined("lines", count), joined("end", way, int(status)))
        os._exit(0)


class Server:
    def __init__(self, folder: str, main: str, names: list[str]) -> None:
        self.folder = folder
        self.main = main
        self.program = Program(names)
        self.numbers = {path: number for number, path in enumerate(self.program.paths)}
        self.warm: set[bool] = set()
        self.replies = os.fdopen(os.dup(1), "w", encoding="utf-8", errors="replace", newline="\n")
        # The student's own queue.py or random.py must win over those that are loaded here.
        home = os.path.dirname(os.path.realpath(main)) if main.endswith(".py") else os.getcwd()
        self.own = {name.removesuffix(".py") for name in os.listdir(home)}
        self.home = home

    def reply(self, *records: str) -> None:
        self.replies.write("\n".join(records) + "\n")
        self.replies.flush()

    def is_cold(self, watched: bool) -> bool:
        return watched not in self.warm

    def warm_up(self, watched: bool) -> None:
        """Compiles and imports what the first run did, so that later runs need not."""
        self.warm.add(watched)
        files: list[int] = []
        modules: list[str] = []
        with suppress(OSError), open(os.path.join(self.folder, "loaded"), "rb") as note:
            files, modules = marshal.load(note)
        for file in files:
            with suppress(SyntaxError, ValueError):
                self.program.code(file, watched)
        for name in modules:
            if name.split(".")[0] not in {*self.own, *NEVER_PRELOADED, *sys.modules} | {"this"}:
                with suppress(Exception):
                    importlib.import_module(name)
        gc.freeze()

    def answer(self, request: list[str]) -> None:
        word, edit_fields, start, end, most, only, *arguments = request
        run = Run(self, edit_from(edit_fields), int(most))
        # Without fork(), this process ends with the run, and Clew starts another.
        child = os.fork() if hasattr(os, "fork") else 0
        if child == 0:
            if word == "watch":
                run.watch(range(int(start), int(end)), only)
            if word == "edits":
                run.coverage = Coverage()
            sys.path[0] = self.home
            for name in self.own - set(sys.builtin_module_names):
                sys.modules.pop(name, None)
            run.play(arguments)
        if os.waitpid(child, 0)[1] != 0:
            self.reply(joined("end", "exited", 1))
        if self.is_cold(word == "watch"):
            self.warm_up(word == "watch")
        self.reply("done")


def fields_of(line: str) -> list[str]:
    def plain(piece: str) -> str:
        return piece.replace("\\n", "\n").replace("\\t", "\t")

    return ["\\".join(map(plain, one.split("\\\\"))) for one in line.rstrip("\n").split("\t")]


def edit_from(record: str) -> Optional[Edit]:
    if not record:
        return None
    _, file, line, text, size, *function = fields_of(record)
    span = (int(function[0]), int(function[1])) if function else None
    return Edit(int(file), int(line), text, int(size), span)


def serve() -> None:
    warnings.simplefilter("ignore", SyntaxWarning)
    sys.dont_write_bytecode = True
    server = Server(sys.argv[1], sys.argv[2], sys.argv[3:])
    with os.fdopen(os.dup(0), encoding="utf-8") as requests:
        for line in requests:
            server.answer(fields_of(line))
