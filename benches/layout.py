"""Compare gametree's drawings with those of Graphviz dot, for quality and for speed.

    python3 benches/layout.py [--binary PATH] [--dot PATH] [--full]

Needs a release build, Graphviz 14 and shapely 2. Prints Markdown tables, and each target as met or
missed. The exit status is 1 if one is missed. `drawing_score.py` defines the measures.
"""

import argparse
import json
import shutil
import subprocess
import sys
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import geometric_mean, median

import drawing_score as score

GRAPHS = [
    *(f"coin-split n={n}" for n in (10, 12, 16, 20, 24, 30)),
    *(f"grundy n={n}" for n in (7, 12, 18)),
    *(f"nim piles={piles}" for piles in ("1,2,3", "3,4,5", "1,3,5,7")),
    "chomp rows=3 cols=3",
    "chomp rows=3 cols=4",
    "queen x=4 y=4",
    "split-all n=10",
    "coin-table rows=4 cols=4",
    "tic-tac-toe --symmetry",
    "coin-split n=16 --view tree",
    "nim piles=2,2,3 --view tree",
]
FULL_GRAPH = "tic-tac-toe"
# The numbers of nodes for which each kind of target holds.
QUALITY_SIZES = range(10, 801)
SPEED_SIZES = range(300, 5001)
# A command is timed this often, unless it has used up the seconds first.
RUNS, SECONDS = 7, 3.0


@dataclass(frozen=True)
class Case:
    graph: str
    labelled: bool

    def command(self, binary: str, file_format: str) -> list[str]:
        labels = ["--show" if self.labelled else "--hide", "moves"]
        limits = ["--max-nodes", "10000", "--max-edges", "50000"]
        return [binary, "draw", *self.graph.split(), *labels, *limits, "--format", file_format]

    def cells(self) -> list[str]:
        return [f"`{self.graph}`", "yes" if self.labelled else "no"]


@dataclass(frozen=True)
class Quality:
    case: Case
    nodes: int
    edges: int
    faults: int
    gap: int
    crossings: int
    dot_crossings: int
    fit: float
    dot_fit: float

    @property
    def crossing_ratio(self) -> float:
        """A drawing without crossings counts as having one, so that trees have a ratio too."""
        return max(self.crossings, 1) / max(self.dot_crossings, 1)

    @property
    def fit_ratio(self) -> float:
        return self.fit / self.dot_fit


@dataclass(frozen=True)
class Speed:
    case: Case
    nodes: int
    seconds: float
    dot_seconds: float

    @property
    def ratio(self) -> float:
        return self.dot_seconds / self.seconds


@dataclass(frozen=True)
class Target:
    wording: str
    measured: str
    met: bool


def run(command: Sequence[str], given: bytes = b"") -> bytes:
    done = subprocess.run(command, input=given, capture_output=True, check=False)
    if done.returncode != 0:
        sys.exit(f"{' '.join(command)} failed:\n{done.stderr.decode(errors='replace')}")
    return done.stdout


def timed(command: Sequence[str], given: bytes = b"") -> float:
    """The median wall time of the whole process."""
    times: list[float] = []
    while len(times) < RUNS and sum(times) < SECONDS:
        start = time.perf_counter()
        run(command, given)
        times.append(time.perf_counter() - start)
    return median(times)


def draw(case: Case, binary: str) -> score.Drawing:
    return score.Drawing.from_panel(json.loads(run(case.command(binary, "json")))["panels"][-1])


def measure_quality(case: Case, drawing: score.Drawing, dot: str) -> Quality:
    return Quality(
        case=case,
        nodes=len(drawing.nodes),
        edges=len(drawing.edges),
        faults=score.overlaps(drawing) + score.pierced(drawing) + score.loose(drawing),
        gap=score.gap(drawing),
        crossings=score.crossings(drawing),
        dot_crossings=score.crossings(score.redrawn_by_dot(drawing, dot)),
        fit=score.fit(drawing),
        dot_fit=score.best_fit_by_dot(drawing, dot),
    )


def measure_speed(case: Case, nodes: int, binary: str, dot: str) -> Speed:
    source = run(case.command(binary, "dot"))
    return Speed(case, nodes, timed(case.command(binary, "svg")), timed([dot, "-Tsvg"], source))


def quality_targets(results: Sequence[Quality]) -> list[Target]:
    faults = sum(result.faults for result in results)
    gap = min(result.gap for result in results)
    crossings = geometric_mean(result.crossing_ratio for result in results)
    above = sum(result.crossings > 1.1 * result.dot_crossings + 1 for result in results)
    worst = max(result.crossing_ratio for result in results)
    fit = geometric_mean(result.fit_ratio for result in results)
    return [
        Target("no overlapping boxes, edges through nodes or loose edges", str(faults), faults == 0),
        Target("nodes at least 8 pt apart", f"{gap} pt", gap >= 8),
        Target("crossings: mean at most 0.95 of dot's", f"{crossings:.2f}", crossings <= 0.95),
        Target("crossings: no graph above 1.1 times dot's + 1", f"{above} (worst {worst:.2f})", above == 0),
        Target("scale on a slide: mean at least 1.1 times dot's", f"{fit:.2f}", fit >= 1.1),
    ]


def speed_targets(results: Sequence[Speed]) -> list[Target]:
    mean = geometric_mean(result.ratio for result in results)
    least = min(result.ratio for result in results)
    return [
        Target("speed: mean at least 35 times dot's", f"{mean:.1f}", mean >= 35),
        Target("speed: never slower than dot", f"least {least:.1f}", least >= 1),
    ]


def print_table(title: str, header: str, rows: Iterable[Sequence[object]]) -> None:
    columns = header.split(", ")
    print(f"\n### {title}\n")
    for row in [columns, ["---"] * len(columns), *rows]:
        print("| " + " | ".join(str(cell) for cell in row) + " |")


def print_quality(results: Sequence[Quality]) -> None:
    rows = [
        [
            *result.case.cells(),
            *(result.nodes, result.edges, result.faults, result.gap),
            *(result.crossings, result.dot_crossings, f"{result.crossing_ratio:.2f}"),
            *(f"{result.fit:.3f}", f"{result.dot_fit:.3f}", f"{result.fit_ratio:.2f}"),
        ]
        for result in results
    ]
    header = "Graph, Labels, Nodes, Edges, Faults, Gap, Crossings, dot's, Ratio, Scale, dot's, Ratio"
    print_table("Quality", header, rows)


def print_speed(results: Sequence[Speed]) -> None:
    rows = [
        [
            *result.case.cells(),
            result.nodes,
            *(f"{seconds * 1000:.0f}" for seconds in (result.seconds, result.dot_seconds)),
            f"{result.ratio:.1f}",
        ]
        for result in results
    ]
    print_table("Speed", "Graph, Labels, Nodes, gametree (ms), dot (ms), Times faster", rows)


def print_means(qualities: Sequence[Quality], speeds: Sequence[Speed]) -> None:
    """Labels cost dot much more than they cost us, so the means are also given apart."""
    rows = []
    for labelled in (False, True):
        some = [result for result in qualities if result.case.labelled == labelled]
        crossings = geometric_mean(result.crossing_ratio for result in some)
        fit = geometric_mean(result.fit_ratio for result in some)
        speed = geometric_mean(result.ratio for result in speeds if result.case.labelled == labelled)
        rows.append(["yes" if labelled else "no", f"{crossings:.2f}", f"{fit:.2f}", f"{speed:.1f}"])
    print_table("Geometric means against dot", "Labels, Crossings, Scale, Speed", rows)


def main(argv: Sequence[str] | None = None) -> int:
    built = Path(__file__).resolve().parent.parent / "target" / "release" / "gametree"
    parser = argparse.ArgumentParser(description="Compare gametree's drawings with Graphviz dot's.")
    parser.add_argument("--binary", default=str(built), metavar="PATH", help="a release build of gametree")
    parser.add_argument("--dot", default="dot", metavar="PATH", help="Graphviz dot, version 14")
    parser.add_argument("--full", action="store_true", help="also time all of tic-tac-toe (minutes more)")
    options = parser.parse_args(argv)
    binary, dot = options.binary, options.dot
    for option, program in (("--binary", binary), ("--dot", dot)):
        if shutil.which(program) is None:
            parser.error(f"cannot run {program}; give its path with {option}")

    qualities, speeds = [], []
    for case in (Case(graph, labelled) for graph in GRAPHS for labelled in (False, True)):
        print(f"{case.graph}, {'with' if case.labelled else 'without'} labels", file=sys.stderr)
        drawing = draw(case, binary)
        if len(drawing.nodes) in QUALITY_SIZES:
            qualities.append(measure_quality(case, drawing, dot))
        if len(drawing.nodes) in SPEED_SIZES:
            speeds.append(measure_speed(case, len(drawing.nodes), binary, dot))
    targets = quality_targets(qualities) + speed_targets(speeds)
    extra = []
    if options.full:
        print(f"{FULL_GRAPH}, all positions", file=sys.stderr)
        case = Case(FULL_GRAPH, labelled=False)
        full = measure_speed(case, len(draw(case, binary).nodes), binary, dot)
        wording = "all of tic-tac-toe: at least 100 times dot's speed"
        targets.append(Target(wording, f"{full.ratio:.0f}", full.ratio >= 100))
        extra.append(full)

    version = subprocess.run([dot, "-V"], capture_output=True, text=True, check=True).stderr.strip()
    print(f"## Layout\n\nAgainst `{version}`.")
    print_quality(qualities)
    print_speed(speeds + extra)
    print_means(qualities, speeds)
    verdicts = [[target.wording, target.measured, "met" if target.met else "missed"] for target in targets]
    print_table("Targets", "Target, Measured, Verdict", verdicts)
    return 0 if all(target.met for target in targets) else 1


if __name__ == "__main__":
    sys.exit(main())
