"""Graphs of networkx, in and out."""

import csv
import io
import json
from typing import Any

from ._errors import Error, InputError
from ._request import Request

_NAMES_OF_MOVES = ("move", "label", "name")


class Fields(dict[str, Any]):
    """The attributes of a node, an edge or a graph.

    GraphML and its like hold neither `None` nor lists, and networkx's writers read attributes by `items`.
    So that alone leaves out `None` and gives a list or a dict as JSON. Looking a field up gives it as it is.
    """

    def items(self) -> Any:
        return {
            key: json.dumps(value, ensure_ascii=False, default=str)
            if isinstance(value, list | dict)
            else value
            for key, value in super().items()
            if value is not None
        }.items()

    def __reduce__(self) -> tuple[object, ...]:
        # `pickle` and `deepcopy` would go by `items` too.
        return Fields, (dict(self),)


def _empty_graph(kind: Any, attributes: dict[str, Any]) -> Any:
    graph = kind()
    graph.node_attr_dict_factory = graph.edge_attr_dict_factory = Fields
    graph.graph = Fields(attributes)
    return graph


def as_table(graph: Any) -> bytes:
    """The graph as the CSV that the command takes."""
    if not graph.is_directed():
        raise InputError(
            "the graph has no directions, so it does not say where a token may move\n"
            "hint: give a DiGraph; `graph.to_directed()` allows every edge both ways"
        )
    names = _names(graph)
    text = io.StringIO()
    table = csv.writer(text, quoting=csv.QUOTE_ALL, lineterminator="\n")
    table.writerow(["from", "to", "move"])
    table.writerows([name, "", ""] for name in names.values())
    for source, target, data in graph.edges(data=True):
        move = next((data[key] for key in _NAMES_OF_MOVES if key in data), "")
        table.writerow([names[source], names[target], move])
    return text.getvalue().encode()


def _names(graph: Any) -> dict[Any, str]:
    nodes: dict[str, Any] = {}
    for node in graph:
        name = ",".join(map(str, node)) if isinstance(node, tuple) and node else str(node)
        name = " ".join("".join(sign if sign.isprintable() else " " for sign in name).split())
        if not name or name in nodes:
            fault = f"is written like the node {nodes[name]!r}" if name else "has no name to show"
            raise InputError(f"the node {node!r} {fault}\nhint: rename it with `networkx.relabel_nodes`")
        nodes[name] = node
    return {node: name for name, node in nodes.items()}


def solved_graph(request: Request) -> Any:
    """All the positions of a request to solve."""
    given = request.game.graph
    options = [option for option in request.options if option[0] not in ("all", "summary", "output")]
    # Each vertex of a graph is a start, and listing what every one leads to would take quadratic time.
    has_all_starts = given is not None and "from" not in dict(options)
    options.extend([] if has_all_starts else [("all", None)])
    answer = json.loads(Request("solve", request.game, tuple(options)).run("answer.json")[0][0][1])
    if given is None:
        return _new_graph(answer)
    return _marked(given, answer["results"] if has_all_starts else answer["results"][0]["positions"])


def _marked(graph: Any, results: list[dict[str, Any]]) -> Any:
    names, solved = _names(graph), _empty_graph(type(graph), graph.graph)
    solved.add_nodes_from(graph.nodes(data=True))
    solved.add_edges_from(
        graph.edges(keys=True, data=True) if graph.is_multigraph() else graph.edges(data=True)
    )
    by_name = {result["position"]: result for result in results}
    solved.remove_nodes_from(node for node in graph if names[node] not in by_name)
    for node, fields in solved.nodes(data=True):
        result = by_name[names[node]]
        fields.update(_fields(result))
        best = {move["to"] for move in result["best_moves"]}
        for _, target, edge in solved.out_edges(node, data=True):
            edge["best"] = names[target] in best
    return solved


def _fields(result: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in result.items() if key not in ("params", "moves", "best_moves")}


def _new_graph(answer: dict[str, Any]) -> Any:
    try:
        import networkx
    except ImportError as cause:
        raise Error("this needs networkx\nhint: install it with `pip install networkx`") from cause
    positions: dict[str, dict[str, Any]] = {}
    for result in answer["results"]:
        for found in result["positions"]:
            if positions.setdefault(found["position"], found) != found:
                raise InputError(
                    f"the starts disagree on the position {found['position']}, so they have no one graph\n"
                    "hint: solve one start, or sweep only parameters of the start and set no horizon"
                )
    starts = [result["position"] for result in answer["results"]]
    graph = _empty_graph(networkx.DiGraph, {"name": answer["game"], "starts": starts})
    for name, found in positions.items():
        graph.add_node(name, **_fields(found))
    for name, found in positions.items():
        best = {move["to"] for move in found["best_moves"]}
        for move in found["moves"]:
            fields = {key: value for key, value in move.items() if key != "to"}
            graph.add_edge(name, move["to"], **fields, best=move["to"] in best)
    return graph
