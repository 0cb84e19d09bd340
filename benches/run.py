"""Builds gametree and runs the benchmarks. Each prints Markdown tables with its targets met or missed."""

import argparse
import importlib
import subprocess
import sys

from measure import ROOT

PARTS = [
    "layout",
    "slides",
    "solving",
    "rule_file",
    "typed",
    "search",
    "lectures",
    "sums",
    "worksheets",
    "refusals",
    "studio",
]


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS, action="append", help="run just this part")
    parser.add_argument("--dot", default="dot", metavar="PATH", help="Graphviz 14")
    parser.add_argument(
        "--full", action="store_true", help="also draw all of tic-tac-toe, which is slow in dot"
    )
    options = parser.parse_args(argv)
    subprocess.run(["cargo", "build", "--release", "--locked"], cwd=ROOT, check=True)
    status = 0
    for part in options.only or PARTS:
        arguments = ["--binary", str(ROOT / "target/release/gametree")]
        if part == "layout":
            arguments += ["--dot", options.dot, *(["--full"] if options.full else [])]
        print(f"\n## {part}\n", flush=True)
        # Imported only when asked for, as the layout alone needs shapely, and the lectures OpenSpiel.
        status |= importlib.import_module(part).main(arguments)
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
