# Take coins, or toss for them. Whoever takes the last one wins.
from dataclasses import dataclass

from gametree import FIRST_WINS, SECOND_WINS, by_chance, draw_piles, fraction, param

take = param("take", (1, 2))


@dataclass(frozen=True)
class Table:
    coins: int
    player: int
    tossing: bool = False


def start(n=4):
    return Table(n, 1)


def moves(p):
    other = 3 - p.player
    if p.tossing:
        return by_chance({"heads": (fraction(1, 3), Table(0, other)), "tails": (fraction(2, 3), Table(p.coins - 1, other))})
    return {f"take {k}": Table(p.coins - k, other) for k in take if k <= p.coins} | {"toss": Table(p.coins, p.player, True)}


def result(p):
    if p.coins == 0:
        return FIRST_WINS if p.player == 2 else SECOND_WINS


def turn(p):
    return p.player


def label(p):
    return f"{p.coins} left"


def picture(p):
    return draw_piles([p.coins])


def evaluate(p):
    return p.coins / 10
