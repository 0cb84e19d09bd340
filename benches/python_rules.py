"""Times the Python package against the plain memoised solver, on the same Python functions.

It measures the package that is installed, so `pip install .` first.
"""

import argparse
import functools
import statistics
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import gametree
import plain_solvers
import rule_file
from measure import ROOT, verdict
from plain_solvers import Answer, Moves, Position

FUNCTIONS: list[tuple[Moves, Position]] = [
    (plain_solvers.coin_split, (50,)),
    (plain_solvers.nim, (9, 11, 13, 15, 17)),
    (plain_solvers.chomp, (9,) * 9),
    (plain_solvers.stones_to_800, (1, 1)),
]
DEPTH = 1_000_000


def solve(make: Callable[[], gametree.Game]) -> Answer:
    answer = make().solve()
    return answer.outcome == "win", answer.remoteness


def cases(folder: Path) -> dict[str, list[Callable[[], Answer]]]:
    """For each game, the plain solver and then gametree."""
    found: dict[str, list[Callable[[], Answer]]] = {}
    for moves, start in FUNCTIONS:
        game = functools.partial(gametree.Game.from_functions, start, moves)
        plain = functools.partial(plain_solvers.solve, moves, start)
        found[f"{moves.__name__} {start}"] = [plain, functools.partial(solve, game)]
    for file, arguments in rule_file.CASES:
        path = folder / Path(file).with_suffix(".py").name
        path.write_bytes((ROOT / file).read_bytes())
        game = functools.partial(gametree.Game, path, **arguments)
        plain = functools.partial(rule_file.solve_in_python, path, arguments)
        found[" ".join([path.name, *rule_file.typed(arguments)])] = [plain, functools.partial(solve, game)]
    return found


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runs", type=int, default=3, help="the fastest of so many runs counts")
    runs = range(max(parser.parse_args(argv).runs, 1))

    print(f"| Game | CPython {sys.version.split()[0]} | gametree | Ratio | At least as fast |")
    print("|---|--:|--:|--:|---|")
    ratios = []
    with tempfile.TemporaryDirectory() as folder:
        for name, solvers in cases(Path(folder)).items():
            # The two take turns, so that a busy spell of the machine falls on both.
            timings = [[rule_file.timed(solver) for solver in solvers] for _ in runs]
            if len({answer for run in timings for _, answer in run}) > 1:
                print(f"the answers differ on {name}: {timings}", file=sys.stderr)
                return 1
            plain, ours = (min(seconds for seconds, _ in column) for column in zip(*timings, strict=True))
            ratios.append(plain / ours)
            print(f"| `{name}` | {plain:.2f} s | {ours:.2f} s | {judged(ratios[-1])} |", flush=True)
    print(f"| geometric mean | | | {judged(statistics.geometric_mean(ratios))} |")

    chain = gametree.Game.from_functions(DEPTH, lambda n: [n - 1] if n else [])
    seconds, answer = rule_file.timed(chain.solve)
    print(f"\nA game of {DEPTH:,} moves takes {seconds:.2f} s: {verdict(answer.remoteness == DEPTH)}.")
    return 0


def judged(ratio: float) -> str:
    return f"{ratio:.1f} × | {verdict(ratio >= 1)}"


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
