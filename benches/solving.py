"""Times solving against plain Python, and checks how time and memory grow."""

import json
import sys
import time
from pathlib import Path
from statistics import geometric_mean

import plain_solvers as plain
from measure import binary_from, fastest, verdict

AGAINST_PYTHON: list[tuple[str, plain.Moves, plain.Position]] = [
    ("coin-split n=56", plain.coin_split, (56,)),
    ("chomp rows=8 cols=10", plain.chomp, (10,) * 8),
    ("nim piles=3,5,7,23,28", plain.nim, (3, 5, 7, 23, 28)),
    ("stones piles=1,1 goal=800", plain.stones_to_800, (1, 1)),
]
MANY_STEPS = "take=1,3,4,5,7,8,11,13,23,38"
# The second of each pair has about ten times the moves.
TENFOLD = [
    ("coin-split n=56", "coin-split n=70"),
    (f"subtract n=100000 {MANY_STEPS}", f"subtract n=1000000 {MANY_STEPS}"),
    ("stones piles=1,1 goal=400", "stones piles=1,1 goal=1265"),
]
SWEEPS = [
    ("nim piles=3,5,7,23,28", "nim piles=3,5,7,23,0..28"),
    ("stones piles=1,1 goal=800", "stones piles=1,1..798 goal=800"),
    (f"subtract n=1000000 {MANY_STEPS}", f"subtract n=990000..1000000 {MANY_STEPS}"),
]


def moves(binary: Path, game: str) -> int:
    return int(json.loads(fastest(binary, f"count {game} --format json", 1).stdout)["results"][0]["moves"])


def against_python(binary: Path) -> None:
    print(f"| `solve` | CPython {sys.version.split()[0]} | gametree | Ratio |\n|---|--:|--:|--:|")
    ratios = []
    for game, rules, start in AGAINST_PYTHON:
        result = json.loads(fastest(binary, f"solve {game} --format json", 1).stdout)["results"][0]
        times = []
        for _ in range(3):
            began = time.perf_counter()
            answer = plain.solve(rules, start)
            times.append(time.perf_counter() - began)
            if answer != (result["outcome"] == "win", result["remoteness"]):
                raise RuntimeError(f"the answers differ on {game}: {answer} and {result}")
        ours = fastest(binary, f"solve {game}", 9).seconds
        ratios.append(min(times) / ours)
        print(f"| `{game}` | {min(times):.2f} s | {ours * 1000:.0f} ms | {ratios[-1]:.1f} × |", flush=True)
    mean = geometric_mean(ratios)
    print(f"| geometric mean, at least 30 × | | | {mean:.1f} ×, {verdict(mean >= 30)} |\n")


def growth(binary: Path) -> None:
    print("| Ten times the moves | Moves | Time, at most 15 × | Memory, at most 12 × |\n|---|--:|--:|--:|")
    for small, large in TENFOLD:
        factor = moves(binary, large) / moves(binary, small)
        for command in ("solve", "count"):
            before, after = (fastest(binary, f"{command} {game}", 3) for game in (small, large))
            # Both are scaled to exactly ten times the moves.
            slower = after.seconds / before.seconds * 10 / factor
            larger = after.peak_bytes / before.peak_bytes * 10 / factor
            cells = f"{slower:.1f} ×, {verdict(slower <= 15)} | {larger:.1f} ×, {verdict(larger <= 12)}"
            print(f"| `{command} {large}` | {factor:.1f} × | {cells} |", flush=True)
    print()


def memory(binary: Path) -> None:
    print("| Peak memory | Measured | Target |\n|---|--:|---|")
    for command in ("solve", "count"):
        game = "coin-split n=70"
        each = fastest(binary, f"{command} {game}", 1).peak_bytes / moves(binary, game)
        print(f"| `{command} {game}` | {each:.1f} bytes a move | at most 40, {verdict(each <= 40)} |")
        game = f"subtract n=1000000 {MANY_STEPS}"
        peak = fastest(binary, f"{command} {game}", 1).peak_bytes
        print(f"| `{command} {game}` | {peak / 1e6:.0f} MB | within 1 GB, {verdict(peak <= 1e9)} |")
    print()


def sweeps(binary: Path) -> None:
    print("| Sweep, output included | Against its largest start, at most 2 × |\n|---|--:|")
    for single, sweep in SWEEPS:
        for command in ("solve", "count"):
            one, many = (fastest(binary, f"{command} {game} --format json", 3) for game in (single, sweep))
            ratio = many.seconds / one.seconds
            print(f"| `{command} {sweep}` | {ratio:.2f} ×, {verdict(ratio <= 2)} |", flush=True)


def main(argv: list[str]) -> int:
    binary = binary_from(argv, __doc__)
    for table in (against_python, growth, memory, sweeps):
        table(binary)
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
