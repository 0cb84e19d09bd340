"""Times what a lecture asks for: a deck, all equilibria, Monte Carlo search and a deep alpha-beta."""

import json
import math
import random
import sys
import tempfile
import time
from pathlib import Path

import pyspiel

from measure import binary_from, fastest, verdict

PLAYOUTS = 300_000


def million_profiles() -> str:
    """Chance picks one of three games, in each of which both players have ten moves, unseen."""
    dice = random.Random(1)
    lines = ["sets: s0, s1, s2", "chance"]
    for game in range(3):
        lines.append(f"  g{game} 1/3: Kim")
        for own in range(10):
            lines.append(f'    a{own}: Lee "s{game}"')
            lines += [f"      b{reply}: ({dice.randrange(99)}, {dice.randrange(99)})" for reply in range(10)]
    return "\n".join(lines)


def open_spiel_seconds() -> float:
    game = pyspiel.load_game("connect_four")
    evaluator = pyspiel.RandomRolloutEvaluator(1, 0)
    bot = pyspiel.MCTSBot(game, evaluator, math.sqrt(2), PLAYOUTS, 4000, False, 0, False)
    began = time.perf_counter()
    bot.step(game.new_initial_state())
    return time.perf_counter() - began


def main(argv: list[str]) -> int:
    binary = binary_from(argv, __doc__)
    peer = min(open_spiel_seconds() for _ in range(3))
    print("| Command | Measured | At most | |\n|---|--:|--:|---|")
    status = 0
    with tempfile.TemporaryDirectory() as folder:
        tree = Path(folder, "million.tree")
        tree.write_text(million_profiles(), encoding="utf-8")
        for command, seconds, megabytes in [
            ("draw coin-split n=9 --view lesson --lang ru -o lesson.pptx", 1, math.inf),
            (f"solve {tree} --equilibria --format json", 2, math.inf),
            (f"solve connect-four --playouts {PLAYOUTS} --format json", peer, math.inf),
            ("solve connect-four --horizon 12 --evaluate --format json", 3, 200),
        ]:
            done = fastest(binary, command, 3)
            if done.stdout.startswith(b"{") and not json.loads(done.stdout)["results"]:
                raise RuntimeError(f"gametree {command} gave no result")
            is_met = done.seconds <= seconds and done.peak_bytes <= megabytes * 1e6
            limit = f"{seconds:.2f} s" + (f", {megabytes} MB" if megabytes < math.inf else "")
            measured = f"{done.seconds:.2f} s, {done.peak_bytes / 1e6:.0f} MB"
            print(f"| `{command.replace(folder + '/', '')}` | {measured} | {limit} | {verdict(is_met)} |")
            status |= not is_met
    print(f"\nThe limit for playouts is the time of OpenSpiel's MCTSBot for {PLAYOUTS:,}.")
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
