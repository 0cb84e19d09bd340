"""Measure a drawing, and have Graphviz dot draw the same boxes, edges and labels.

Needs shapely 2. The measures are:

crossings  pairs of edges that meet or run on top of each other, apart from their last 2 pt
overlaps   pairs of boxes, nodes or move labels, that overlap
pierced    times that an edge runs through a node other than its own two
loose      edges that end more than 5 pt from one of their nodes
gap        the least distance between two nodes, in points
fit        the scale at which the drawing just fits a 960 x 540 pt slide
"""

import json
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import shapely
import shapely.ops

SLIDE_WIDTH, SLIDE_HEIGHT = 960, 540
POINTS_PER_INCH = 72
# Boxes are measured this much smaller on each side, so that touching is not overlapping.
SLACK = 0.5
END_LENGTH = 2
LOOSE_DISTANCE = 5
CHORDS_PER_CUBIC = 8
# dot's own gaps within and between ranks, in points.
DOT_NODE_GAP, DOT_RANK_GAP = 18, 36

Point = tuple[float, float]


@dataclass(frozen=True)
class Box:
    x: float
    y: float
    width: float
    height: float

    def shape(self) -> shapely.Polygon:
        across, down = self.width / 2 - SLACK, self.height / 2 - SLACK
        return shapely.box(self.x - across, self.y - down, self.x + across, self.y + down)

    def moved_to(self, centre: Point) -> Self:
        return replace(self, x=centre[0], y=centre[1])


@dataclass(frozen=True)
class Edge:
    tail: int
    head: int
    path: shapely.LineString
    label: Box | None


@dataclass(frozen=True)
class Drawing:
    nodes: list[Box]
    edges: list[Edge]

    @classmethod
    def from_panel(cls, panel: dict[str, Any]) -> Self:
        """Read one panel of `gametree draw --format json`."""

        def box(item: dict[str, Any]) -> Box:
            return Box(item["x"], item["y"], item["width"], item["height"])

        index = {node["id"]: place for place, node in enumerate(panel["nodes"])}
        edges = [
            Edge(
                tail=index[edge["from"]],
                head=index[edge["to"]],
                path=shapely.LineString(edge["path"]),
                label=box(edge["label"]) if edge["label"] else None,
            )
            for edge in panel["edges"]
        ]
        return cls([box(node) for node in panel["nodes"]], edges)

    def node_shapes(self) -> list[shapely.Polygon]:
        return [node.shape() for node in self.nodes]

    def box_shapes(self) -> list[shapely.Polygon]:
        return self.node_shapes() + [edge.label.shape() for edge in self.edges if edge.label]

    def inner_paths(self) -> list[shapely.LineString]:
        """The edges without their ends, where those of one node may meet."""
        paths = (edge.path for edge in self.edges)
        return [shapely.ops.substring(path, END_LENGTH, path.length - END_LENGTH) for path in paths]


def crossings(drawing: Drawing) -> int:
    return _pairs_that_meet(drawing.inner_paths())


def overlaps(drawing: Drawing) -> int:
    return _pairs_that_meet(drawing.box_shapes())


def pierced(drawing: Drawing) -> int:
    hits = shapely.STRtree(drawing.node_shapes()).query(drawing.inner_paths(), predicate="intersects")
    return sum(node not in (drawing.edges[edge].tail, drawing.edges[edge].head) for edge, node in hits.T)


def loose(drawing: Drawing) -> int:
    nodes = drawing.node_shapes()

    def misses(node: int, end: Point) -> bool:
        return nodes[node].distance(shapely.Point(end)) > LOOSE_DISTANCE

    return sum(
        misses(edge.tail, edge.path.coords[0]) or misses(edge.head, edge.path.coords[-1])
        for edge in drawing.edges
    )


def gap(drawing: Drawing) -> int:
    nodes = drawing.node_shapes()
    _, distances = shapely.STRtree(nodes).query_nearest(nodes, exclusive=True, return_distance=True)
    return round(float(distances.min()) - 2 * SLACK)


def fit(drawing: Drawing) -> float:
    shapes = drawing.box_shapes() + [edge.path for edge in drawing.edges]
    left, top, right, bottom = shapely.total_bounds(shapes)
    return float(min(SLIDE_WIDTH / (right - left), SLIDE_HEIGHT / (bottom - top)))


def best_fit_by_dot(drawing: Drawing, dot: str) -> float:
    """The fit of dot's better direction, with the gaps of `drawing` where those are tighter."""
    within = min(DOT_NODE_GAP, gap(drawing)) / POINTS_PER_INCH
    between = min(DOT_RANK_GAP, *(edge.path.length for edge in drawing.edges)) / POINTS_PER_INCH
    gaps = [f"-Gnodesep={within:.3f}", f"-Granksep={between:.3f}"]
    return max(fit(redrawn_by_dot(drawing, dot, [*gaps, f"-Grankdir={way}"])) for way in ("TB", "LR"))


def redrawn_by_dot(drawing: Drawing, dot: str, options: Sequence[str] = ()) -> Drawing:
    command = [dot, "-Tjson0", *options]
    done = subprocess.run(command, input=_as_dot(drawing), stdout=subprocess.PIPE, text=True, check=True)
    result = json.loads(done.stdout)
    nodes, edges = list(drawing.nodes), list(drawing.edges)
    for placed in result["objects"]:
        index = int(placed["name"])
        nodes[index] = nodes[index].moved_to(_point(placed["pos"]))
    for routed in result["edges"]:
        index = int(routed["id"])
        label = edges[index].label
        edges[index] = replace(
            edges[index],
            path=_polyline([_point(text) for text in routed["pos"].split()]),
            label=label.moved_to(_point(routed["lp"])) if label else None,
        )
    return Drawing(nodes, edges)


def _as_dot(drawing: Drawing) -> str:
    # dot stops an edge short of its arrowhead, and that would hide crossings.
    lines = ["digraph {", 'node [shape=box fixedsize=true label=""]', "edge [dir=none]"]
    for index, node in enumerate(drawing.nodes):
        lines.append(f"{index} [width={node.width / POINTS_PER_INCH} height={node.height / POINTS_PER_INCH}]")
    for index, edge in enumerate(drawing.edges):
        label = f" label=<{_blank_table(edge.label)}>" if edge.label else ""
        lines.append(f"{edge.tail} -> {edge.head} [id={index}{label}]")
    return "\n".join([*lines, "}"])


def _blank_table(box: Box) -> str:
    """The one kind of label whose size dot takes as given, whatever its fonts."""
    size = f'fixedsize="true" width="{round(box.width)}" height="{round(box.height)}"'
    return f'<table {size} border="0" cellpadding="0" cellspacing="0"><tr><td></td></tr></table>'


def _point(text: str) -> Point:
    x, y = text.split(",")
    return float(x), float(y)


def _polyline(controls: list[Point]) -> shapely.LineString:
    """Follow a chain of cubic Bézier curves."""
    corners = [complex(*point) for point in controls]
    points = corners[:1]
    for start in range(0, len(corners) - 3, 3):
        a, b, c, d = corners[start : start + 4]
        for chord in range(1, CHORDS_PER_CUBIC + 1):
            t = chord / CHORDS_PER_CUBIC
            s = 1 - t
            points.append(s * s * (s * a + 3 * t * b) + t * t * (3 * s * c + t * d))
    return shapely.LineString([(point.real, point.imag) for point in points])


def _pairs_that_meet(shapes: Sequence[shapely.Geometry]) -> int:
    one, other = shapely.STRtree(shapes).query(shapes, predicate="intersects")
    return int((one < other).sum())
