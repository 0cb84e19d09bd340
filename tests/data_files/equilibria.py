"""Prints the payoffs of each pure Nash equilibrium of each file, as Gambit finds them."""

import json
import sys

import pygambit

for name in sys.argv[1:]:
    game = pygambit.read_efg(name)
    found = pygambit.nash.enumpure_solve(game).equilibria
    print(json.dumps([[str(profile.payoffs[player]) for player in game.players] for profile in found]))
