"""Prints what Gambit says the first player gets in each file, in the best equilibrium for that player."""

import sys

import pygambit

for path in sys.argv[1:]:
    game = pygambit.read_efg(path)
    first = next(iter(game.players))
    if game.is_const_sum:
        # On the tree itself, this release can return a profile of all zeros.
        equilibria = [pygambit.nash.lp_solve(game, use_strategic=True).equilibrium]
    else:
        equilibria = pygambit.nash.enumpure_solve(game).equilibria
    print(max(equilibrium.payoffs[first] for equilibrium in equilibria))
