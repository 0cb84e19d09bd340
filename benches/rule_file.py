"""Times `gametree solve` on rule files against CPython running the same functions of the same files."""

import argparse
import functools
import gc
import itertools
import json
import math
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Hashable
from pathlib import Path
from typing import Any, TypeVar

from measure import ROOT
from plain_solvers import Answer, best_answer, on_deep_stack

TARGET = 2.0

# Games without cycles or scores, whose files are Python as they stand.
CASES: list[tuple[str, dict[str, int]]] = [
    ("tests/data/rules/kayles.star", {"n": 38}),
    ("examples/exam-piles.star", {"first": 1, "s": 1, "goal": 800}),
    ("examples/subtract-a-square.star", {"n": 20000}),
    ("examples/fibonacci-nim.star", {"n": 400}),
    ("examples/dawson.star", {"n": 56}),
    ("examples/domineering.star", {"rows": 5, "cols": 5}),
]

T = TypeVar("T")


def load(path: Path, arguments: dict[str, int]) -> tuple[dict[str, Any], Hashable]:
    """Runs the file as Python, and returns its names and its start."""
    unused = dict(arguments)
    names: dict[str, Any] = {
        "param": unused.pop,
        "gcd": math.gcd,
        "isqrt": math.isqrt,
        "product": itertools.product,
        "combinations": itertools.combinations,
        "LAST_MOVER_WINS": (False, 0),
        "LAST_MOVER_LOSES": (True, 0),
    }
    exec(compile(path.read_text(encoding="utf-8"), str(path), "exec"), names)  # noqa: S102
    return names, names["start"](**unused)


def solve_in_python(path: Path, arguments: dict[str, int]) -> Answer:
    """The plain memoised solver. The players must alternate."""
    names, start = load(path, arguments)
    moves, result = names["moves"], names.get("result")

    @functools.cache
    def solve(position: Hashable) -> Answer:
        if result and (ending := result(position)):
            return ending
        targets = moves(position)
        return best_answer(map(solve, targets.values() if isinstance(targets, dict) else targets))

    return on_deep_stack(lambda: solve(start))


def solve_in_gametree(binary: Path, path: Path, arguments: dict[str, int]) -> Answer:
    command = [str(binary), "solve", str(path), *typed(arguments), "--format", "json"]
    result = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)["results"][0]
    return result["outcome"] == "win", result["remoteness"]


def typed(arguments: dict[str, int]) -> list[str]:
    return [f"{name}={value}" for name, value in arguments.items()]


def timed(run: Callable[[], T]) -> tuple[float, T]:
    gc.collect()
    began = time.perf_counter()
    answer = run()
    return time.perf_counter() - began, answer


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--binary", type=Path, default=ROOT / "target/release/gametree", metavar="PATH")
    parser.add_argument("--runs", type=int, default=3, help="the fastest of so many runs counts")
    options = parser.parse_args(argv)
    if not options.binary.is_file():
        parser.error(f"there is no {options.binary}; run `cargo build --release`, or give --binary")

    print(f"| Rule file | CPython {sys.version.split()[0]} | gametree | Ratio | At least {TARGET:g} × |")
    print("|---|--:|--:|--:|---|")
    ratios = []
    for file, arguments in CASES:
        name = " ".join([Path(file).name, *typed(arguments)])
        solvers = [solve_in_python, functools.partial(solve_in_gametree, options.binary)]
        # The two take turns, so that a busy spell of the machine falls on both.
        runs = [
            [timed(functools.partial(solver, ROOT / file, arguments)) for solver in solvers]
            for _ in range(max(options.runs, 1))
        ]
        if len({answer for run in runs for _, answer in run}) > 1:
            print(f"the answers differ on {name}: {runs}", file=sys.stderr)
            return 1
        python, ours = (min(seconds for seconds, _ in column) for column in zip(*runs, strict=True))
        ratios.append(python / ours)
        print(f"| `{name}` | {python:.2f} s | {ours:.2f} s | {verdict(ratios[-1])} |", flush=True)
    print(f"| geometric mean | | | {verdict(statistics.geometric_mean(ratios))} |")
    return 0


def verdict(ratio: float) -> str:
    return f"{ratio:.1f} × | {'met' if ratio >= TARGET else 'missed'}"


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
