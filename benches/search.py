"""Times an estimate of Connect Four beside a plain alpha-beta in Python with the same evaluation."""

import json
import math
import platform
import sys
import time

from measure import binary_from, fastest, verdict

ROWS, COLUMNS, LINE, HORIZON = 6, 7, 4, 8
LINES = [
    sum(1 << (column + step * right) * ROWS + row + step * up for step in range(LINE))
    for column in range(COLUMNS)
    for row in range(ROWS)
    for right, up in [(1, 0), (0, 1), (1, 1), (1, -1)]
    if column + (LINE - 1) * right < COLUMNS and 0 <= row + (LINE - 1) * up < ROWS
]


def evaluate(own: int, other: int) -> int:
    total = 0
    for line in LINES:
        if not other & line:
            total += (own & line).bit_count() ** 2
        elif not own & line:
            total -= (other & line).bit_count() ** 2
    return total


def search(own: int, other: int, ahead: int, alpha: float, beta: float) -> float:
    """Fail-soft negamax, with the columns from the left."""
    if any(other & line == line for line in LINES):
        return -math.inf
    if ahead == 0:
        return evaluate(own, other)
    best = -math.inf
    for column in range(COLUMNS):
        height = ((own | other) >> column * ROWS & (1 << ROWS) - 1).bit_count()
        if height < ROWS:
            after = own | 1 << column * ROWS + height
            best = max(best, -search(other, after, ahead - 1, -beta, -max(alpha, best)))
            if best >= beta:
                break
    return best


def main(argv: list[str]) -> int:
    command = f"solve connect-four --horizon {HORIZON} --evaluate"
    ours = fastest(binary_from(argv, __doc__), f"{command} --format json")
    began = time.perf_counter()
    expected = search(0, 0, HORIZON, -math.inf, math.inf)
    seconds = time.perf_counter() - began
    estimate = json.loads(ours.stdout)["results"][0]["estimate"]
    if estimate != expected:
        raise RuntimeError(f"gametree estimates {estimate}, and Python {expected}")
    is_met = ours.seconds <= 1 and ours.peak_bytes <= 200e6
    print(f"| Command | CPython {platform.python_version()} | gametree | At most 1 s and 200 MB |")
    print("|---|--:|--:|---|")
    ours_took = f"{ours.seconds:.2f} s, {ours.peak_bytes / 1e6:.0f} MB"
    print(f"| `{command}` | {seconds:.2f} s | {ours_took} | {verdict(is_met)} |")
    return 0 if is_met else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
