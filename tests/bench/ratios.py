"""Runs the benchmarks and the program, and prints every ratio beside its target, as Markdown."""

import argparse
import itertools
import json
import math
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

SIDES = (1000, 4000)
SEEDS = range(1, 6)
RIVALS = ("bfs", "dijkstra", "astar")
# Daedalus 3.5's times, as multiples of the textbook backtracker's.
DAEDALUS = {
    "binary-tree": 0.15,
    "division": 0.18,
    "sidewinder": 0.24,
    "eller": 0.40,
    "prim": 1.7,
    "hunt-and-kill": 3.4,
    "wilson": 5.0,
    "kruskal": 5.3,
}
OTHER_GRIDS = ("hex", "triangle", "round")
RANDOM_WALKS = ("wilson", "aldous-broder")
# The benchmarks that no row of the table reads.
UNUSED = (
    "clew/((dfs|greedy|bidirectional|wall-follower|dead-end-fill|recursive)/(muddy|perfect/4000)"
    "|aldous-broder/4000|.*/muddy/3200)"
)
# These take turns with the program, which Google Benchmark cannot shuffle in among the rest.
PAIRED = "textbook/both"
# These last some hundredths of a second, so a few runs can all fall in a busy spell.
BRIEF = f"[a-z]+/({'|'.join(RIVALS)})/[a-z]+/1000"
BRIEF_RUNS_FOR_EACH = 8
# For each lab, its file and the size in that file.
LAB_FILES = {"swing": ("MazeGridPanel.java", "(10, 10)"), "terminal": ("MyMaze.java", "(5, 20)")}
# The slowest search: no single edit fixes it, and a static field makes each run load it again.
TWO_MISTAKES = {
    "!here.northWall": "!here.southWall",
    "!here.eastWall": "!here.westWall",
    "private Cell start": "private static Cell start",
}
# The lab, the size to use, and the mistakes: the right text, and what is put in its place.
LABS: tuple[tuple[str, str, dict[str, str]], ...] = (
    ("swing", "20, 20", {}),
    ("swing", "200, 300", {}),
    ("terminal", "5, 20", {}),
    ("swing", "20, 20", {"!here.northWall": "!here.southWall"}),
    ("swing", "20, 20", {"stack.pop();": ""}),
    ("terminal", "5, 20", {"row >= 0": "row > 0"}),
    ("swing", "20, 20", TWO_MISTAKES),
)
# Mistakes for the Python lab of 200 lines: the right text, and what is put in its place.
PYTHON_MISTAKES = (
    ("0 <= col <", "0 < col <"),
    ("pop(0)", "pop()"),
    (" and not self.walls[r][c]", ""),
)

Results = dict[str, dict[str, float]]


@dataclass
class Row:
    work: str
    measure: str
    values: list[float]
    least: float | None = None
    most: float | None = None

    def cells(self) -> list[str]:
        target, verdict = "none", ""
        if self.least is not None:
            target, verdict = f">= {self.least:g}", verdict_on(min(self.values) >= self.least)
        elif self.most is not None:
            target, verdict = f"<= {self.most:g}", verdict_on(max(self.values) <= self.most)
        values = ", ".join(f"{value:.{2 if value < 10 else 0}f}" for value in self.values)
        return [self.work, self.measure, values, target, verdict]


@dataclass
class Usage:
    milliseconds: float
    peak_bytes: int


def verdict_on(met: bool) -> str:
    return "met" if met else "MISSED"


def run_benchmarks(build: Path, pattern: str, runs: int) -> Results:
    """Each benchmark's quickest run. Runs are shuffled, so that a busy time slows all alike."""
    command = [
        str(build / "tests/bench/clew_bench"),
        f"--benchmark_filter={pattern}",
        f"--benchmark_repetitions={runs}",
        "--benchmark_enable_random_interleaving",
        "--benchmark_format=json",
    ]
    report = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    timed = [run for run in report["benchmarks"] if run["run_type"] == "iteration"]
    timed.sort(key=lambda run: (run["family_index"], -run["cpu_time"]))
    return {run["name"].removesuffix("/iterations:1"): run for run in timed}


def run_program(build: Path, side: int, seed: int, picture: Path | None = None) -> Usage:
    words = ["render", "-o", str(picture)] if picture else ["solve", "--json"]
    words += f"--solver bfs --rows {side} --cols {side} --seed {seed}".split()
    return usage_of(build / "clew", words)


def usage_of(program: Path, words: list[str]) -> Usage:
    with subprocess.Popen([str(program), *words], stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"clew {' '.join(words)} failed")
    return Usage(1000 * (usage.ru_utime + usage.ru_stime), 1024 * usage.ru_maxrss)


def check_agreement(results: Results) -> None:
    """A ratio means nothing unless both sides found the same answer."""
    for name, rival in results.items():
        owner, _, work = name.partition("/")
        if owner in ("boost", "textbook") and work.startswith(RIVALS):
            fact = "visited" if owner == "textbook" else "moves" if "bfs" in work else "cost"
            if rival[fact] != results[f"clew/{work}"][fact]:
                sys.exit(f"{name} and Clew disagree on '{fact}'")


def ratio(results: Results, upper: str, lower: str) -> float:
    return results[upper]["cpu_time"] / results[lower]["cpu_time"]


def speed_rows(results: Results) -> Iterator[Row]:
    def both(upper: str, lower: str) -> list[float]:
        return [ratio(results, f"{upper}/{side}", f"{lower}/{side}") for side in SIDES]

    for work, least in (("backtracker", 5), ("bfs/perfect", 3)):
        values = both(f"textbook/{work}", f"clew/{work}")
        yield Row(work.replace("/", ", "), "speed / textbook's", values, least=least)
    for solver in RIVALS:
        for terrain in ("perfect", "muddy"):
            values = both(f"boost/{solver}/{terrain}", f"clew/{solver}/{terrain}")
            yield Row(f"{solver}, {terrain}", "speed / Boost's", values, least=3)
    for generator, most in DAEDALUS.items():
        values = both(f"clew/{generator}", "textbook/backtracker")
        yield Row(generator, "time / textbook backtracker's", values, most=most)


def process_rows(build: Path, runs: int) -> Iterator[Row]:
    work = "clew solve --solver bfs --json"
    textbook = dict.fromkeys(SEEDS, math.inf)
    own = dict.fromkeys(SEEDS, math.inf)
    for _, seed in itertools.product(range(runs), SEEDS):
        name = f"{PAIRED}/seed{seed}/4000"
        textbook[seed] = min(textbook[seed], run_benchmarks(build, name, 1)[name]["cpu_time"])
        own[seed] = min(own[seed], run_program(build, 4000, seed).milliseconds)
    speed = sum(textbook.values()) / sum(own.values())
    yield Row(work, "speed / textbook's, at 4000", [speed], least=5)
    peak = max(run_program(build, 10_000, seed).peak_bytes for seed in SEEDS[:3])
    yield Row(work, "peak bytes a cell, at 10,000", [peak / 10_000**2], most=2.5)


def elapsed(command: list[str], status: int = 0) -> float:
    start = time.perf_counter()
    if subprocess.run(command, stdout=subprocess.DEVNULL).returncode != status:
        raise RuntimeError(f"{command} did not end with status {status}")
    return time.perf_counter() - start


def lab_rows(build: Path, runs: int) -> Iterator[Row]:
    """In elapsed time, since both sides are JVMs that work on several threads."""
    root = Path(__file__).resolve().parents[2]
    for lab, size, mistakes in LABS:
        main_file, old = LAB_FILES[lab]
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(shutil.copytree(root / "resources/java" / lab, Path(scratch, "lab")))
            text = (root / "tests/check/lab/labs" / main_file).read_text()
            for right, wrong in mistakes.items():
                text = text.replace(right, wrong)
            (folder / main_file).write_text(text.replace(old, f"({size})"))
            javac = ["javac", "-d", scratch, *map(str, folder.iterdir())]
            check = [str(build / "clew"), "check", "lab", str(folder)]
            pairs = [(elapsed(check, int(bool(mistakes))), elapsed(javac)) for _ in range(runs)]
        own, compiler = map(min, zip(*pairs))
        cause = "two mistakes" if len(mistakes) > 1 else "".join(mistakes)
        work = f"check lab, {lab}, {size}" + (f", cause of {cause}" if cause else "")
        yield Row(work, "time / javac's", [own / compiler], most=10 if mistakes else 4)


def python_rows(build: Path, runs: int) -> Iterator[Row]:
    """In elapsed time, for the whole check with its search for the cause."""
    programs = Path(__file__).resolve().parents[1] / "check/watch/programs"
    values = []
    for mistake in PYTHON_MISTAKES:
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "lab.py").write_text((programs / "lab.py").read_text().replace(*mistake))
            shutil.copy(programs / "lab.toml", Path(folder, "clew.toml"))
            check = [str(build / "clew"), "check", "lab", folder]
            if b"The cause is" not in subprocess.run(check, stdout=subprocess.PIPE).stdout:
                sys.exit(f"no cause was proven for {mistake}")
            own = min(elapsed(check, 1) for _ in range(runs))
        bare = statistics.median(elapsed(["python3", "-c", "pass"]) for _ in range(21))
        values.append(own / bare)
    work = "check lab, Python, 200 lines, three causes"
    yield Row(work, "time / a bare start of python3", values, most=300)


def shape_rows(results: Results) -> Iterator[Row]:
    def cost(name: str) -> float:
        return results[f"{name}/4000"]["cpu_time"] / results[f"{name}/4000"]["cells"]

    for shape in ("ring", "star"):
        value = cost(f"shaped/{shape}") / cost("clew/backtracker")
        yield Row(f"backtracker in a {shape}", "time a cell / a rectangle's", [value], most=1.5)


def grid_rows(build: Path, results: Results) -> Iterator[Row]:
    def cost(grid: str) -> float:
        return results[f"grid/{grid}/1000"]["cpu_time"] / results[f"grid/{grid}/1000"]["cells"]

    for grid in OTHER_GRIDS:
        work = f"--grid {grid}"
        yield Row(work, "time a cell / a square's", [cost(grid) / cost("square")], most=5)
        frames = [results[f"frame/grid/{grid}/{side}"] for side in (30, 100, 300)]
        rates = [1000 * frame["frames"] / frame["cpu_time"] for frame in frames]
        yield Row(work, "frames a second, at 30, 100 and 300", rates, least=25)
    words = "solve --grid hex --rows 1000 --cols 1000 --seed 1 --solver bfs --json".split()
    peak = usage_of(build / "clew", words).peak_bytes
    yield Row("--grid hex", "peak bytes a cell, at 1000", [peak / 1000**2], most=64)


def release_rows(build: Path, older: Path, runs: int) -> Iterator[Row]:
    for solver in ("dfs", "bfs", "astar"):
        words = f"solve --rows 4000 --cols 4000 --seed 1 --solver {solver} --json".split()
        own = before = math.inf
        for _ in range(5 * runs):
            own = min(own, usage_of(build / "clew", words).milliseconds)
            before = min(before, usage_of(older, words).milliseconds)
        yield Row(f"squares, {solver}", "time / the older program's", [own / before], most=1.05)


def export_rows(build: Path) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        for kind, side, most in (("svg", 1500, 40), ("pdf", 1500, 60), ("png", 8000, 3.5)):
            peak = run_program(build, side, 1, Path(folder, f"maze.{kind}")).peak_bytes
            work = f"clew render --solver bfs, {kind}"
            yield Row(work, f"peak bytes a cell, at {side}", [peak / side**2], most=most)


def picture_rows(results: Results) -> Iterator[Row]:
    large = ratio(results, "frame/clew/10000", "frame/clew/1000")
    yield Row("a frame at 10,000", "time / a frame's at 1000", [large], most=2)
    plain = ratio(results, "frame/cell-by-cell/1000", "frame/clew/1000")
    yield Row("a frame at 1000", "speed / a call per cell's", [plain], least=20)
    for run in ("backtracker", "dfs", "bfs"):
        values = [
            ratio(results, f"{way}/{run}/2000", f"record/{run}/2000") for way in ("seek", "rewind")
        ]
        yield Row(f"seeking {run} at 2000", "time / recording's: on, back", values, most=1)


def growth_rows(results: Results) -> Iterator[Row]:
    for name, large in results.items():
        if not name.endswith("/3200"):
            continue
        small = results[name.replace("/3200", "/1000")]
        visits = large["visited"] / small["visited"] if "visited" in large else 3.2**2
        values = [large["cpu_time"] / small["cpu_time"] / visits]
        algorithm = name.split("/")[1]
        most = None if algorithm in RANDOM_WALKS else 2
        yield Row(algorithm, "growth in time a cell", values, most=most)


def print_table(rows: list[Row]) -> None:
    lines = [["Work", "Measure", "Result", "Target", "Verdict"], *(row.cells() for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines)]
    lines.insert(1, ["-" * width for width in widths])
    for line in lines:
        print("| " + " | ".join(cell.ljust(width) for cell, width in zip(line, widths)) + " |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="a build with CLEW_BENCHMARKS on")
    parser.add_argument("--runs", type=int, default=3, help="keep the best of so many (3)")
    parser.add_argument("--against", type=Path, help="an older clew, built in the same way")
    arguments = parser.parse_args()
    older = arguments.against
    if arguments.runs < 1:
        parser.error("--runs must be at least 1")

    print("Measuring; each run takes about a minute.", file=sys.stderr)
    results = run_benchmarks(arguments.build, f"-^({UNUSED}|{PAIRED})", arguments.runs)
    brief = run_benchmarks(arguments.build, BRIEF, BRIEF_RUNS_FOR_EACH * arguments.runs)
    check_agreement(results)
    print_table(
        [
            *speed_rows(results | brief),
            *process_rows(arguments.build, arguments.runs),
            *lab_rows(arguments.build, arguments.runs),
            *python_rows(arguments.build, arguments.runs),
            *shape_rows(results),
            *grid_rows(arguments.build, results),
            *(release_rows(arguments.build, older, arguments.runs) if older else ()),
            *export_rows(arguments.build),
            *picture_rows(results),
            *growth_rows(results),
        ]
    )
    print("\nSpeeds are at 1000 x 1000, then 4000 x 4000. Growth is from 1000 to 3200 a side.")
    for name in ("textbook/backtracker/4000", "clew/backtracker/4000"):
        print(f"For scale, {name} took {results[name]['cpu_time']:.0f} ms.")


if __name__ == "__main__":
    main()
