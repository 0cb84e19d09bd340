"""A program written against 6426b76. It runs in an empty folder."""

from pathlib import Path

import networkx
import pyspiel

import gametree
from gametree import Game

game = Game("coin-split", n=10)
answer = game.solve()
assert isinstance(answer, gametree.Answer) and answer.outcome == "win"
assert [move["to"] for move in answer.best_moves] == ["3,7", "5,5"]
assert answer.to_dict()["results"] == answer.results and game.solve(misere=True).outcome == "loss"
assert [row["outcome"] for row in Game("nim", piles=(2, range(1, 4))).solve().results] == ["win", "loss", "win"]
assert (Game("nim", piles=[1, 2]) + Game("nim", piles=[3])).solve().outcome == "loss"
assert Game([[3, 12, 8], [2, 4, 6], [14, 5, 2]]).solve().value == 3
assert isinstance(game.describe(), gametree.Report) and "nim" in [row["name"] for row in gametree.games().results]

own = Game.from_functions(start=lambda n=12: n, moves=lambda n: range(max(n - 3, 0), n), name="Take", n=range(5))
assert [row["grundy"] for row in own.solve().results] == [0, 1, 2, 3, 0]
chain = Game.from_functions(3, lambda n: [n - 1] if n else [], result=lambda n: None if n else gametree.DRAW)
assert chain.count().positions == 4 and chain.solve(from_=1).outcome == "draw"

small = Game("nim", piles=[1, 1])
figure = small.draw(view="compare", page="16:9", show=["moves"])
assert isinstance(figure, gametree.Figure) and "<svg" in figure.svg and len(figure.frames) == 1
assert figure.save("slide.pdf") == [Path("slide.pdf")] and Path("slide.pdf").read_bytes().startswith(b"%PDF")
assert figure.export("dot")[0] and isinstance(figure.interactive(), gametree.Page)
sheet = Game("coin-split", n=6).worksheet()
assert isinstance(sheet, gametree.Worksheet) and sheet.frames and sheet.key_frames

solved = Game(networkx.DiGraph([("a", "b"), ("a", "c"), ("b", "c")])).to_networkx()
assert solved.nodes["a"]["outcome"] == "win" and solved.edges["a", "c"]["best"]
assert [(0, 0), (0, 1)] == gametree.product([0], [0, 1])
assert isinstance(game.to_networkx().edges["10", "5,5"]["names"], list)
assert Game(pyspiel.load_game("tic_tac_toe")).solve(horizon=1).outcome == "unknown"

for work, kind in [(lambda: Game("nimm"), gametree.InputError), (lambda: game.solve(max_positions=2), gametree.LimitError)]:
    try:
        work()
    except gametree.Error as error:
        assert type(error) is kind
    else:
        raise AssertionError(kind)
