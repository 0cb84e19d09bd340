"""Checks that requests far too large are refused within 10 s under a cap of 2 GB."""

import shlex
import sys

from measure import ROOT, binary_from, run, verdict

MEMORY_CAP = 2_000_000 * 1024
COMMANDS = [
    "solve nim piles=2000000000",
    "solve coin-split n=500",
    "solve split-all n=4000",
    "draw nim piles=900",
    "solve subtract n=0..99999999999",
    "solve coin-split n=1000000000000 min=1000",
    "solve grundy n=300",
    "solve split-all n=90",
    "solve split-all piles=9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9",
    "solve nim piles=200,300,400,500,600,700,800,900",
    "solve subtract n=1000000 take=1..100000",
    "solve race goal=1000000000000",
    "solve race goal=1..19000",
    "solve race goal=1..20000 add=1..1000000",
    "solve take-half n=100000",
    "solve queen x=1000 y=1000",
    "solve chomp rows=100 cols=100 --symmetry",
    "solve chomp rows=90000 cols=1",
    "solve coin-table rows=64 cols=64 coin=1 --symmetry",
    "solve coin-table rows=12 cols=12",
    "solve choices ways=9000 length=9",
    "solve stones piles=1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1 goal=999",
    "solve stones moves=+1,-1 down-to=0",
    "solve subtract n=0..100000 --all",
    "solve subtract n=0..1900000 take=1..15 --format json",
    "count subtract n=0..200000 take=2,4",
    "count subtract n=1000000 --horizon 900000",
    "draw nim piles=3,5,7,23,28 --view compare",
    "draw subtract n=1900000 --view strategy",
    "draw subtract n=1900000 --view table",
    "draw race --view pruned",
    "solve connect-four",
    "solve connect-four --horizon 30 --evaluate",
    "solve random-tree depth=12 ways=9",
    f"solve {shlex.quote(str(ROOT / 'tests/data/rules/slow-and-endless.star'))}",
    "draw take-half n=500",
    "draw nim piles=1,170",
    "draw subtract n=9000 --steps",
    "draw subtract n=9000..9400",
    "draw subtract n=1000001..1000500 --depth 2",
    "draw tic-tac-toe -o x.png",
    "draw tic-tac-toe -o x.pdf",
    "draw tic-tac-toe -o x.tex",
    "worksheet coin-split n=50..56 --tasks mark,complete",
]


def main(argv: list[str]) -> int:
    binary = binary_from(argv, __doc__)
    print("| Command | Status | Time | Memory | |\n|---|--:|--:|--:|---|")
    for command in COMMANDS:
        done = run(binary, command, MEMORY_CAP)
        is_met = done.status == 3 and done.seconds <= 10 and "limit" in done.stderr and "hint:" in done.stderr
        measured = f"{done.status} | {done.seconds:.1f} s | {done.peak_bytes / 1e6:.0f} MB"
        print(f"| `{command}` | {measured} | {verdict(is_met)} |", flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
