"""Times the values of octal games against plain Python, and a long proof of a period."""

import json
import sys
import time
from pathlib import Path

from measure import binary_from, fastest, run, verdict

CODE = "127"
VALUES = 8000
TOO_LARGE = [
    "solve octal code=.6 n=0..1000000 --summary",
    "solve grundy n=1000000 --by-parts",
    "solve octal code=.77 n=1000000000001",
    "solve octal code=.77 n=0..100000",
]


def plain_values(code: str, largest: int) -> list[int]:
    values = [0]
    for heap in range(1, largest + 1):
        seen: set[int] = set()
        for taken, digit in enumerate(map(int, code), 1):
            rest = heap - taken
            if rest == 0 and digit & 1:
                seen.add(0)
            if rest > 0 and digit & 2:
                seen.add(values[rest])
            if digit & 4:
                seen.update({values[small] ^ values[rest - small] for small in range(1, rest // 2 + 1)})
        value = 0
        while value in seen:
            value += 1
        values.append(value)
    return values


def against_python(binary: Path) -> None:
    game = f"solve octal code=.{CODE} n=0..{VALUES}"
    ours = [
        row["grundy"] for row in json.loads(fastest(binary, f"{game} --format json", 1).stdout)["results"]
    ]
    times = []
    for _ in range(3):
        began = time.perf_counter()
        values = plain_values(CODE, VALUES)
        times.append(time.perf_counter() - began)
        if values != ours:
            raise RuntimeError(f"the values of 0.{CODE} differ")
    seconds = fastest(binary, f"{game} --summary", 9).seconds
    ratio = min(times) / seconds
    print(f"| Command | CPython {sys.version.split()[0]} | gametree | At least 20 × |\n|---|--:|--:|--:|")
    measured = f"{min(times):.2f} s | {seconds * 1000:.0f} ms | {ratio:.0f} ×, {verdict(ratio >= 20)}"
    print(f"| `{game} --summary` | {measured} |\n", flush=True)


def long_proof(binary: Path) -> None:
    command = f"solve octal code=.{CODE} n=0..100000 --summary"
    done = fastest(binary, command, 3)
    if b"period 4 from n = 46578 on. This is proved." not in b" ".join(done.stdout.split()):
        raise RuntimeError(f"{command} does not prove the published period")
    is_met = done.seconds <= 10 and done.peak_bytes <= 100e6
    print("| Command | Time, at most 10 s | Memory, at most 100 MB | |\n|---|--:|--:|---|")
    print(f"| `{command}` | {done.seconds:.1f} s | {done.peak_bytes / 1e6:.0f} MB | {verdict(is_met)} |\n")


def refusals(binary: Path) -> None:
    print("| Refused within 10 s | Time | Memory | |\n|---|--:|--:|---|")
    for command in TOO_LARGE:
        done = run(binary, command)
        is_met = done.status == 3 and done.seconds <= 10
        print(f"| `{command}` | {done.seconds:.2f} s | {done.peak_bytes / 1e6:.0f} MB | {verdict(is_met)} |")


def main(argv: list[str]) -> int:
    binary = binary_from(argv, __doc__)
    against_python(binary)
    long_proof(binary)
    refusals(binary)
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
