"""Times a homework of 200 variants in each format that hands it out."""

import sys

from measure import binary_from, fastest, verdict

MOST_SECONDS = 10
GAMES = ["random-tree depth=3 ways=2", "subtract n=15..75 take=1,3,4"]
OUTPUTS = ["--online -o hw.html", "-o hw.zip", "-o hw.xml", "-o hw.json"]


def main(argv: list[str]) -> int:
    binary = binary_from(argv, __doc__)
    print(f"| 200 variants | Time, at most {MOST_SECONDS} s | Memory | |\n|---|--:|--:|---|")
    for game in GAMES:
        for output in OUTPUTS:
            command = f"worksheet {game} --variants 200 {output}"
            done = fastest(binary, command, 3)
            measured = f"{done.seconds:.1f} s | {done.peak_bytes / 1e6:.0f} MB"
            print(f"| `{command}` | {measured} | {verdict(done.seconds <= MOST_SECONDS)} |", flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
