"""The yardstick: built-in games as a teacher would solve them in Python, with `functools.cache`."""

import functools
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor

Position = tuple[int, ...]
Moves = Callable[[Position], Iterator[Position]]
# Whether the player to move wins, and the remoteness.
Answer = tuple[bool, int]


def coin_split(piles: Position) -> Iterator[Position]:
    for i, pile in enumerate(piles):
        rest = piles[:i] + piles[i + 1 :]
        for small in range(2, pile // 2 + 1):
            yield tuple(sorted((*rest, small, pile - small)))


def nim(piles: Position) -> Iterator[Position]:
    for i, pile in enumerate(piles):
        rest = piles[:i] + piles[i + 1 :]
        yield rest
        for left in range(1, pile):
            yield tuple(sorted((*rest, left)))


def chomp(rows: Position) -> Iterator[Position]:
    for i, length in enumerate(rows):
        top, bottom = rows[: i + 1], rows[i + 1 :]
        for left in range(0 if bottom else 1, length):
            yield tuple([min(row, left) for row in top]) + bottom


def stones_to_800(piles: Position) -> Iterator[Position]:
    a, b = piles
    if a + b < 800:
        yield from ((a + 1, b), (2 * a, b), (a, b + 1), (a, 2 * b))


def best_answer(answers: Iterator[Answer]) -> Answer:
    """A position's answer from those of its successors."""
    fastest_win, slowest_loss = None, -1
    for opponent_wins, remoteness in answers:
        if opponent_wins:
            if remoteness > slowest_loss:  # noqa: PLR1730 (a call to max would slow Python down)
                slowest_loss = remoteness
        elif fastest_win is None or remoteness < fastest_win:
            fastest_win = remoteness
    return (False, slowest_loss + 1) if fastest_win is None else (True, fastest_win + 1)


def on_deep_stack(work: Callable[[], Answer]) -> Answer:
    """The recursion is as deep as the game is long, which the main thread's stack cannot hold."""
    sys.setrecursionlimit(100_000)
    threading.stack_size(256 << 20)
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(work).result()


def solve(moves: Moves, start: Position) -> Answer:
    @functools.cache
    def answer(position: Position) -> Answer:
        return best_answer(map(answer, moves(position)))

    return on_deep_stack(lambda: answer(start))
