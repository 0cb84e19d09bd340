"""Measure how large figures' text is on a 16:9 slide of 960 x 540 pt.

    python3 benches/slides.py [--binary PATH] [FIGURE ...]

A FIGURE is the arguments of `draw`, as one string. Without any, a standard set is held to its targets,
and the exit status is 1 if one is missed. Sizes are read from the SVG.
"""

import argparse
import json
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import geometric_mean, median
from xml.etree import ElementTree

from measure import ROOT, verdict

README_FIGURE = "coin-split n=10 --view compare"
# Each figure, with the size in points that its nodes' text must not fall below.
STANDARD = {
    "coin-split n=9 --view compare": 11.7,
    README_FIGURE: 13.0,
    "coin-split n=10 --view tree": 9.8,
    "coin-split n=12": 12.2,
    "coin-split n=13 --view strategy": 13.5,
    "grundy n=7 --view compare": 8.7,
    "nim piles=1,2,3": 17.6,
    "split-all n=7": 13.9,
    "subtract n=6 take=1,2 --view compare": 8.4,
    "subtract n=25 take=1,3,6": 9.0,
    "stones piles=7,31 --view strategy --unfold": 19.8,
    "choices ways=2 length=4 --view compare": 6.7,
}


@dataclass(frozen=True)
class Word:
    x: float
    y: float
    size: float
    text: str


@dataclass(frozen=True)
class Score:
    figure: str
    # The median over the nodes or cells, each by its longest word.
    nodes: float
    smallest: float
    # Of the lowest word on the slide, which is in the legend.
    legend: float
    # The share of the slide's height that the nodes span.
    height: float


def words(svg: Path) -> list[Word]:
    lines = ElementTree.parse(svg).iter("{http://www.w3.org/2000/svg}text")
    return [
        Word(
            float(line.attrib["x"]), float(line.attrib["y"]), float(line.attrib["font-size"]), line.text or ""
        )
        for line in lines
    ]


def score(binary: Path, figure: str) -> Score:
    with tempfile.TemporaryDirectory() as folder:
        svg, data = Path(folder, "f.svg"), Path(folder, "f.json")
        command = [binary, "draw", *shlex.split(figure), "--page", "16:9", "-o", svg, "-o", data]
        subprocess.run(command, capture_output=True, check=True)
        text, drawing = words(svg), json.loads(data.read_text(encoding="utf-8"))
    boxes = [box for panel in drawing["panels"] for box in panel.get("nodes") or panel.get("cells") or []]
    sizes = []
    for box in boxes:
        inside = [
            word
            for word in text
            if abs(word.x - box["x"]) <= box["width"] / 2 and abs(word.y - box["y"]) <= box["height"] / 2
        ]
        if inside:
            longest = max(
                inside, key=lambda word: (not word.text.startswith("×"), len(word.text), -word.size)
            )
            sizes.append(longest.size)
    top = min(box["y"] - box["height"] / 2 for box in boxes)
    bottom = max(box["y"] + box["height"] / 2 for box in boxes)
    smallest, lowest = min(word.size for word in text), max(text, key=lambda word: word.y)
    return Score(figure, median(sizes), smallest, lowest.size, (bottom - top) / drawing["height"])


def targets(scores: Sequence[Score]) -> list[tuple[str, str, bool]]:
    own = next(one.nodes for one in scores if one.figure == README_FIGURE)
    mean = geometric_mean(one.nodes for one in scores)
    below = sum(one.nodes < STANDARD[one.figure] for one in scores)
    smallest = min(one.smallest for one in scores if one.nodes >= 12)
    legend = min(one.legend for one in scores)
    return [
        (f"`{README_FIGURE}`: at least 13 pt", f"{own:.1f} pt", own >= 13),
        ("mean: at least 17 pt", f"{mean:.1f} pt", mean >= 17),
        ("no figure below its own least size", str(below), below == 0),
        ("smallest text, where the nodes have 12 pt: at least 10 pt", f"{smallest:.1f} pt", smallest >= 10),
        ("legend: at least 12 pt", f"{legend:.1f} pt", legend >= 12),
    ]


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description="Measure the size of figures' text on a slide.")
    parser.add_argument("--binary", type=Path, default=ROOT / "target/release/gametree", metavar="PATH")
    parser.add_argument("figures", nargs="*", metavar="FIGURE")
    options = parser.parse_args(argv)
    scores = [score(options.binary, figure) for figure in options.figures or STANDARD]
    print("| `draw` | Nodes (pt) | Smallest (pt) | Height used |\n|---|--:|--:|--:|")
    for one in scores:
        print(f"| `{one.figure}` | {one.nodes:.1f} | {one.smallest:.1f} | {one.height:.0%} |")
    if options.figures:
        return 0
    results = targets(scores)
    print("\n| Target | Measured | Verdict |\n|---|---|---|")
    for wording, measured, is_met in results:
        print(f"| {wording} | {measured} | {verdict(is_met)} |")
    return 0 if all(is_met for _, _, is_met in results) else 1


if __name__ == "__main__":
    sys.exit(main())
