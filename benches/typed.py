"""Times the solving of typed trees of a million nodes, against a plain minimax of the same leaves."""

import json
import random
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from measure import binary_from, fastest, verdict

WAYS, DEPTH = 10, 6
Tree = int | list["Tree"]


def grown(depth: int, source: random.Random) -> Tree:
    return [grown(depth - 1, source) for _ in range(WAYS)] if depth else source.randrange(-999, 1000)


def minimax(tree: Tree, is_max: bool = True) -> int:
    if isinstance(tree, int):
        return tree
    return (max if is_max else min)(minimax(child, not is_max) for child in tree)


def outline(tree: Tree, depth: int = 0) -> str:
    if isinstance(tree, int):
        return f"{' ' * depth}{tree}\n"
    owner = "MIN" if depth % 2 else "MAX"
    return f"{' ' * depth}{owner}\n" + "".join(outline(child, depth + 1) for child in tree)


def efg(tree: Tree) -> str:
    lines = ['EFG 2 R "" { "MAX" "MIN" }']
    moves = " ".join(f'"{move}"' for move in range(WAYS))

    def write(node: Tree, depth: int) -> None:
        if isinstance(node, int):
            lines.append(f't "" {len(lines)} "" {{ {node}, {-node} }}')
            return
        lines.append(f'p "" {1 + depth % 2} {len(lines)} "" {{ {moves} }} 0')
        for child in node:
            write(child, depth + 1)

    write(tree, 0)
    return "\n".join(lines)


WRITERS: dict[str, Callable[[Tree], str]] = {
    "lists.json": json.dumps,
    "outline.tree": outline,
    "gambit.efg": efg,
}


def main(argv: list[str]) -> int:
    binary, tree = binary_from(argv, __doc__), grown(DEPTH, random.Random(1))
    print("| `solve` | Time, at most 3 s | Memory, at most 500 MB | |\n|---|--:|--:|---|")
    with tempfile.TemporaryDirectory() as folder:
        for name, write in WRITERS.items():
            path = Path(folder, name)
            path.write_text(write(tree), encoding="ascii")
            done = fastest(binary, f"solve {path} --format json", 3)
            result = json.loads(done.stdout)["results"][0]
            if (result["payoffs"] or [result["exact"]])[0] != str(minimax(tree)):
                raise RuntimeError(f"the value of {name} differs")
            is_met = done.seconds <= 3 and done.peak_bytes <= 500e6
            print(f"| `{name}` | {done.seconds:.1f} s | {done.peak_bytes / 1e6:.0f} MB | {verdict(is_met)} |")
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
