"""Builds the studio, and measures its size, its first figure and its redraws in Chromium."""

import json
import statistics
import subprocess
import sys

from measure import ROOT, binary_from, verdict


def main(argv: list[str]) -> int:
    binary_from(argv, __doc__)
    subprocess.run([ROOT / "bindings/web/build"], check=True, stdout=sys.stderr)
    done = subprocess.run(
        ["node", ROOT / "bindings/web/tests/measure.js"], check=True, stdout=subprocess.PIPE
    )
    times = json.loads(done.stdout)
    rows = [
        ("The file", (ROOT / "out/gametree.html").stat().st_size / 1e6, 9, "MB"),
        (
            "The first figure, from opening the file (median)",
            statistics.median(times["first"]) / 1000,
            2,
            "s",
        ),
        ("A slide, from a keystroke to the screen (median)", statistics.median(times["redraws"]), 100, "ms"),
    ]
    print("| The studio | Measured | At most | |\n|---|--:|--:|---|")
    for name, measured, most, unit in rows:
        print(f"| {name} | {measured:.1f} {unit} | {most} {unit} | {verdict(measured <= most)} |")
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
