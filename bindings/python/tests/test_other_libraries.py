"""networkx and OpenSpiel."""

import copy
import functools
import json
import pickle
import random
from fractions import Fraction

import networkx
import pyspiel
import pytest
from conftest import ROOT
from open_spiel.python.algorithms import minimax

from gametree import Game, InputError, _openspiel

SCORES = {"win": 1, "draw": 0, "loss": -1}


@pytest.mark.parametrize("seed", range(5))
def test_a_graph_has_the_grundy_values_of_a_naive_solver(seed):
    graph = networkx.gnp_random_graph(15, 0.25, seed=seed, directed=True)
    graph.remove_edges_from([(a, b) for a, b in graph.edges if a < b])

    @functools.cache
    def grundy(node):
        return min(set(range(16)) - set(map(grundy, graph[node])))

    assert [row["grundy"] for row in Game(graph).solve().results] == list(map(grundy, graph))
    solved = Game(graph).to_networkx()
    assert networkx.utils.edges_equal(solved.edges, graph.edges)
    assert dict(solved.nodes(data="grundy")) == {node: grundy(node) for node in graph}
    assert all(best == (grundy(to) == 0) for at, to, best in solved.edges(data="best") if grundy(at))
    assert set(Game(graph).to_networkx(from_=9)) == {9, *networkx.descendants(graph, 9)}
    assert not any(fields for _, fields in graph.nodes(data=True))


def test_any_name_survives():
    names = ["from", "to", "# a", 'say "x"', "a;b;c", "a -> b", "=1", "я"]
    graph = networkx.path_graph([*names, 0, (1, 2)], networkx.DiGraph)
    graph.edges["from", "to"]["label"] = "go, now"
    answer = Game(graph).solve()
    assert [row["position"] for row in answer.results] == [*names, "0", "1,2"]
    assert answer.best_moves == [{"names": ["go, now"], "to": "to"}]
    assert Game(graph).solve(from_=(1, 2)).outcome == "loss"


def test_a_graph_that_is_no_game_is_refused():
    with pytest.raises(InputError, match="no directions"):
        Game(networkx.path_graph(3))
    with pytest.raises(InputError, match="is written like the node 1"):
        Game(networkx.DiGraph([(1, "1")]))


def test_a_solved_game_goes_out_as_a_graph():
    graph = Game("coin-split", n=10).solve().to_networkx()
    assert (len(graph), graph.nodes["10"]["outcome"]) == (12, "win")
    assert [to for _, to, best in graph.out_edges("10", data="best") if best] == ["3,7", "5,5"]
    with pytest.raises(InputError, match="disagree"):
        Game("coin-split", n=10, min=[1, 2]).to_networkx()


@pytest.mark.parametrize(
    "game",
    [
        Game("coin-split", n=10),
        Game(ROOT / "examples/take-or-roll.star"),
        Game(ROOT / "examples/market-entry.tree"),
        Game(networkx.DiGraph([("a", "b"), ("b", "a"), ("b", "c"), ("d", "d")])),
        Game(networkx.MultiDiGraph([("a", "b", "one"), ("a", "b", "two")])),
    ],
    ids=repr,
)
@pytest.mark.parametrize("write", [networkx.write_graphml, networkx.write_graphml_xml])
def test_a_solved_graph_can_be_written_as_graphml(game, write):
    graph = game.to_networkx()
    write(graph, "game.graphml")
    read = networkx.read_graphml("game.graphml")
    assert dict(read.nodes(data="outcome")) == dict(graph.nodes(data="outcome"))
    assert list(read.edges(data="best")) == list(graph.edges(data="best"))
    names = [text and json.loads(text) for *_, text in read.edges(data="names")]
    assert names == [names for *_, names in graph.edges(data="names")]


def test_a_solved_graph_keeps_its_lists_when_it_is_stored_or_copied():
    graph = Game("coin-split", n=6).to_networkx()
    for other in (pickle.loads(pickle.dumps(graph)), copy.deepcopy(graph), graph.copy()):
        assert networkx.utils.graphs_equal(other, graph)
        assert all(isinstance(names, list) for *_, names in other.edges(data="names"))


def test_tic_tac_toe_has_its_published_numbers():
    game = Game(pyspiel.load_game("tic_tac_toe"))
    counts = game.count()
    assert (counts.positions, counts.tree_leaves, game.solve().outcome) == (5478, "255168", "draw")
    assert game.solve().best_moves[0]["names"] == ["x(0,0)"]
    assert game.solve(from_=(4, 1)).outcome == "win"
    with pytest.raises(InputError, match="no play has the actions"):
        game.solve(from_=(4, 4))


def late_state(name: str, moves_left: int, seed: int):
    """A state shortly before the end of a random play."""
    chosen, states = random.Random(seed), [pyspiel.load_game(name).new_initial_state()]
    while not states[-1].is_terminal():
        states.append(states[-1].child(chosen.choice(states[-1].legal_actions())))
    return states[max(len(states) - 1 - moves_left, 0)]


@pytest.mark.parametrize(
    ("name", "moves_left"),
    [
        ("nim(pile_sizes=1;2;3)", 99),
        ("nim(pile_sizes=2;2;1,is_misere=False)", 99),
        ("hex(board_size=3)", 4),
        ("clobber(rows=2,columns=4)", 99),
        ("connect_four(rows=3,columns=3,x_in_row=3)", 99),
        ("dots_and_boxes", 6),
        ("othello", 6),
        ("mancala", 3),
        ("go(board_size=2,komi=0.5,max_game_length=7)", 99),
        ("misere(game=tic_tac_toe())", 3),
    ],
)
def test_outcomes_are_those_of_openspiels_own_solver(name, moves_left):
    for seed in range(3 if moves_left < 99 else 1):
        state = late_state(name, moves_left, seed)
        value, _ = minimax.alpha_beta_search(state.get_game(), state, maximum_depth=999)
        assert SCORES[Game(state).solve().outcome] == value


def test_chance_has_the_value_of_openspiels_own_solver():
    game = pyspiel.load_game("pig(winscore=4,horizon=5,diceoutcomes=3)")
    value, _ = minimax.expectiminimax(game.new_initial_state(), 99, None, 0)
    exact = Fraction(Game(game).solve().exact)
    assert exact == pytest.approx(value) and 3**5 % exact.denominator == 0


def test_chance_may_end_in_wins_and_in_other_returns():
    game = pyspiel.load_efg_game(
        """EFG 2 R "" { "A" "B" } ""
        c "" 1 "" { "x" 1/2 "y" 1/4 "z" 1/4 } 0
        t "" 1 "" { 1, -1 }
        t "" 2 "" { -1, 1 }
        p "" 1 1 "" { "l" "r" } 0
        t "" 3 "" { 0.5, -0.5 }
        t "" 4 "" { 0, 0 }
        """
    )
    assert Game(game).solve().exact == "3/8"


@pytest.mark.filterwarnings("ignore::gametree.Note")
@pytest.mark.parametrize(
    "name", ["y(board_size=3,{})", "pentago({})", "misere(game=havannah(board_size=2,{}))"]
)
def test_colours_for_the_terminal_change_no_figure(name):
    def figure(setting: str) -> str:
        state = pyspiel.load_game(name.format(setting)).new_initial_state()
        for _ in range(2):
            state.apply_action(state.legal_actions()[0])
        return Game(state).draw(horizon=1, depth=0).svg

    assert figure("ansi_color_output=True") == figure("ansi_color_output=False")


SMALL = {
    "breakthrough": "rows=4,columns=2",
    "clobber": "rows=3,columns=3",
    "connect_four": "rows=3,columns=4,x_in_row=3",
    "dots_and_boxes": "utility_margin=True",
    "gomoku": "size=3,connect=3",
    "havannah": "board_size=2,swap=True",
    "hex": "board_size=3,swap=True",
    "mnk": "m=3,n=3,k=3",
    "y": "board_size=4",
}


def clashes(name: str) -> int:
    """How often random plays meet two states that print alike and then go on differently."""
    chosen, game, seen, found = random.Random(1), pyspiel.load_game(name), {}, 0
    for _ in range(150):
        state = game.new_initial_state()
        while not state.is_terminal():
            twin = seen.setdefault((str(state), state.current_player()), state)
            action = chosen.choice(state.legal_actions())
            if twin.legal_actions() != state.legal_actions():
                found += 1
            elif twin is not state:
                ours, theirs = state.child(action), twin.child(action)
                found += (str(ours), ours.returns()) != (str(theirs), theirs.returns())
                found += ours.current_player() != theirs.current_player()
            state = state.child(action)
    return found


@pytest.mark.parametrize("name", sorted(_openspiel.MERGED))
def test_states_are_merged_only_where_the_text_says_all(name):
    assert clashes(f"{name}({SMALL.get(name, '')})") == 0


def test_a_game_whose_text_hides_its_history_is_not_merged():
    name = "pig(winscore=20,horizon=6,diceoutcomes=2)"
    assert clashes(name) > 0
    counts = Game(pyspiel.load_game(name)).count()
    assert counts.positions == int(counts.tree_nodes)


@pytest.mark.filterwarnings("ignore::gametree.Note")
@pytest.mark.parametrize("name", ["chess", "backgammon", "oware", "hex(board_size=3)", "twixt(board_size=5)"])
def test_a_large_game_is_drawn_to_a_horizon_with_its_text(name):
    game = pyspiel.load_game(name)
    figure = Game(game).draw(horizon=1)
    nodes = figure.to_dict()["panels"][0]["nodes"]
    assert len(nodes) == 1 + len(game.new_initial_state().legal_actions())
    assert "[9" not in figure.svg and (name != "chess" or "rnbqkbnr/pppppppp" in figure.svg)


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("kuhn_poker", "hidden"),
        ("matrix_rps", "take turns"),
        ("pig(players=3)", "players is 3"),
        ("catch", "is 1"),
    ],
)
def test_other_games_are_refused_with_the_reason(name, reason):
    with pytest.raises(InputError, match=reason):
        Game(pyspiel.load_game(name))
