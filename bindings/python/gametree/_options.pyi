# Made from the declared options by `GAMETREE_RENEW=1 pytest -k stub`.

from collections.abc import Iterable
from os import PathLike
from typing import TypedDict

class GamesOptions(TypedDict, total=False):
    lang: str | None
    output: str | PathLike[str] | Iterable[object] | None

class SolveOptions(TypedDict, total=False):
    all: bool
    summary: bool
    equilibria: bool
    misere: bool
    symmetry: bool
    by_parts: bool
    all_moves: bool
    horizon: int | None
    evaluate: bool
    count_fatal_move: bool
    from_: object
    max_positions: int | None
    max_moves: int | None
    playouts: int | None
    seed: int | None
    exploration: str | None
    show: str | Iterable[str] | None
    hide: str | Iterable[str] | None
    marks: str | Iterable[str] | None
    viewpoint: str | None
    lang: str | None
    players: str | Iterable[str] | None
    title: str | None
    output: str | PathLike[str] | Iterable[object] | None

class CountOptions(TypedDict, total=False):
    pruned: bool
    by_depth: bool
    misere: bool
    symmetry: bool
    by_parts: bool
    all_moves: bool
    horizon: int | None
    evaluate: bool
    count_fatal_move: bool
    from_: object
    max_positions: int | None
    max_moves: int | None
    order: str | None
    strict_cuts: bool
    stop_at_repeats: bool
    bounds: str | None
    show: str | Iterable[str] | None
    hide: str | Iterable[str] | None
    marks: str | Iterable[str] | None
    viewpoint: str | None
    lang: str | None
    players: str | Iterable[str] | None
    title: str | None
    theme: str | PathLike[str] | None
    direction: str | None
    page: str | None
    text_size: str | None
    tile: bool
    dpi: int | None
    typeface: str | PathLike[str] | None
    font: str | PathLike[str] | None
    outline_text: bool
    fragment: bool
    output: str | PathLike[str] | Iterable[object] | None

class DrawOptions(TypedDict, total=False):
    misere: bool
    symmetry: bool
    by_parts: bool
    all_moves: bool
    horizon: int | None
    evaluate: bool
    count_fatal_move: bool
    from_: object
    max_positions: int | None
    max_moves: int | None
    view: str | None
    depth: int | None
    unfold: bool
    line: str | Iterable[object] | None
    branches: int | None
    collapse: object
    note: str | Iterable[object] | None
    label: str | Iterable[object] | None
    columns: int | None
    equilibrium: int | None
    steps: bool
    blank: bool
    max_nodes: int | None
    max_edges: int | None
    order: str | None
    strict_cuts: bool
    stop_at_repeats: bool
    bounds: str | None
    playouts: int | None
    seed: int | None
    exploration: str | None
    show: str | Iterable[str] | None
    hide: str | Iterable[str] | None
    marks: str | Iterable[str] | None
    viewpoint: str | None
    lang: str | None
    players: str | Iterable[str] | None
    title: str | None
    theme: str | PathLike[str] | None
    direction: str | None
    page: str | None
    text_size: str | None
    tile: bool
    dpi: int | None
    typeface: str | PathLike[str] | None
    font: str | PathLike[str] | None
    outline_text: bool
    fragment: bool
    output: str | PathLike[str] | Iterable[object] | None

class WorksheetOptions(TypedDict, total=False):
    tasks: str | Iterable[str] | None
    variants: int | None
    seed: int | None
    intro: str | None
    question: str | Iterable[object] | None
    online: bool
    misere: bool
    symmetry: bool
    by_parts: bool
    all_moves: bool
    horizon: int | None
    count_fatal_move: bool
    from_: object
    max_positions: int | None
    max_moves: int | None
    order: str | None
    strict_cuts: bool
    stop_at_repeats: bool
    bounds: str | None
    show: str | Iterable[str] | None
    hide: str | Iterable[str] | None
    marks: str | Iterable[str] | None
    viewpoint: str | None
    lang: str | None
    players: str | Iterable[str] | None
    title: str | None
    theme: str | PathLike[str] | None
    direction: str | None
    page: str | None
    text_size: str | None
    tile: bool
    dpi: int | None
    typeface: str | PathLike[str] | None
    font: str | PathLike[str] | None
    outline_text: bool
    fragment: bool
    output: str | PathLike[str] | Iterable[object] | None
