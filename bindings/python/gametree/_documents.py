"""What a game's methods return. Each holds its request and some bytes, so any thread may use it."""

import base64
import html
import json
import os
import warnings
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar

from ._errors import InputError, Note
from ._graphs import solved_graph
from ._request import Request
from ._saving import replace_all

_MOST_SHOWN_FRAMES = 60
_MOST_SHOWN_LINES = 300


class Document:
    """An answer or a figure. A format that it does not hold yet is made by running its request again."""

    _FIRST_FORMATS: ClassVar[tuple[str, ...]]

    def __init__(self, request: Request) -> None:
        self._request = request
        self._files: dict[str, list[tuple[Path, bytes]]] = {}
        files, notes = request.run(*(f"document.{format}" for format in self._FIRST_FORMATS))
        for path, data in files:
            self._files.setdefault(path.suffix[1:], []).append((path, data))
        # The user has not chosen these formats, and may well save another.
        self.notes: list[str] = [note for note, codes in notes.items() if "unused.on-formats" not in codes]
        """What the command would print as notes. Each is also given as a warning."""
        _warn(self.notes, stacklevel=5)

    def save(self, path: str | os.PathLike[str], format: str | None = None) -> list[Path]:
        """Writes the file in the format of its extension, and returns the paths written.

        Where a format holds one page and there are several, the files are numbered.
        """
        files, notes = self._request.run(os.fspath(path), format=format)
        for target, _ in files:
            if self._request.reads(target):
                raise InputError(f"{target} is an input, and would be overwritten\nhint: give another name")
        replace_all(files)
        _warn([note for note in notes if note not in self.notes], stacklevel=3)
        return [target for target, _ in files]

    def export(self, format: str) -> list[bytes]:
        """The contents of each file that `save` would write in this format, such as "png" or "csv"."""
        return [data for _, data in self._in_format(format)]

    def _in_format(self, format: str) -> list[tuple[Path, bytes]]:
        if format not in self._files:
            self._files[format] = self._request.run("document", format=format)[0]
        return self._files[format]

    def _text(self, format: str) -> str:
        return b"\n".join(self.export(format)).decode()


class Report(Document):
    """Words and tables: the sizes from `count`, or the rules from `describe`.

    The fields of the JSON are attributes, and so are those of its first result.
    """

    _FIRST_FORMATS = ("json", "txt", "md")

    def to_dict(self) -> dict[str, Any]:
        """The command's JSON."""
        document: dict[str, Any] = json.loads(self.export("json")[0])
        return document

    @property
    def results(self) -> list[dict[str, Any]]:
        """A dict for each start, as `pandas.DataFrame` takes them."""
        results: list[dict[str, Any]] = self._document.get("results", self._document.get("games", []))
        return results

    @cached_property
    def _document(self) -> dict[str, Any]:
        return self.to_dict()

    @property
    def _fields(self) -> dict[str, Any]:
        return {**self._document, **(self.results[0] if self.results else {})}

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        if name not in self._fields:
            raise AttributeError(f"there is no field `{name}`; there are {', '.join(self._fields)}")
        return self._fields[name]

    def __dir__(self) -> Iterable[str]:
        return {*super().__dir__(), *self._fields}

    def __str__(self) -> str:
        return self._text("txt").rstrip("\n")

    def __repr__(self) -> str:
        return _shortened(str(self))

    def _repr_markdown_(self) -> str:
        return _shortened(self._text("md"))


class Answer(Report):
    """Who wins, how soon, and by which moves. The attributes are those of the first start."""

    position: str
    params: dict[str, Any]
    outcome: str | None
    """For the player to move: "win", "loss", "draw" or "unknown". `None` where best play ends in a score."""
    remoteness: int | None
    grundy: int | None
    value: int | float | None
    """The first player's guaranteed score."""
    best_moves: list[dict[str, Any]]

    def to_networkx(self) -> Any:
        """The solved graph of positions, as a `networkx.DiGraph`.

        A node is a spelling, with the fields of its result. An edge has its `names`, and whether it is `best`.
        A game that was a graph gives a copy of that, with its own nodes, these fields and `best`.
        """
        return solved_graph(self._request)


class Page:
    """The interactive page of a figure, which a notebook shows in a frame."""

    def __init__(self, pages: list[bytes], height: int) -> None:
        self._pages, self._height = [page.decode() for page in pages], height
        self.html: str = self._pages[0]
        """One file that needs nothing else."""

    def __repr__(self) -> str:
        return "<gametree.Page>"

    def _repr_html_(self) -> str:
        style = f"width: 100%; height: {self._height:d}px; border: 0"
        return "\n".join(
            f'<iframe title="gametree" sandbox="allow-scripts" allowfullscreen style="{style}" '
            f'srcdoc="{html.escape(page)}"></iframe>'
            for page in self._pages[:_MOST_SHOWN_FRAMES]
        )


class _Pictures(Document):
    _FIRST_FORMATS = ("svg",)

    @property
    def frames(self) -> list[str]:
        """An SVG for each step, start or page."""
        return [data.decode() for data in self.export("svg")]

    @property
    def svg(self) -> str:
        """The picture, or the first of its `frames`."""
        return self.frames[0]

    def __repr__(self) -> str:
        count = len(self.frames)
        return f"<gametree.{type(self).__name__} of {count} {'page' if count == 1 else 'pages'}>"

    def _repr_svg_(self) -> str | None:
        return self.svg if len(self.frames) == 1 else None

    def _repr_html_(self) -> str | None:
        frames = self.frames
        if len(frames) == 1:
            return None
        # As images, the frames cannot mix up each other's ids.
        shown = [
            f'<img alt="{number}/{len(frames)}" style="display: block; max-width: 100%; margin-bottom: 1em" '
            f'src="data:image/svg+xml;base64,{base64.b64encode(frame.encode()).decode()}">'
            for number, frame in enumerate(frames[:_MOST_SHOWN_FRAMES], 1)
        ]
        return "\n".join(shown) + (f"<p>… {len(shown)}/{len(frames)}</p>" if len(shown) < len(frames) else "")


class Figure(_Pictures):
    """A figure, or one for each step or start. It shows itself in a notebook."""

    def to_dict(self) -> dict[str, Any]:
        """The command's JSON, with the geometry of `svg`. `export("json")` has that of every frame."""
        document: dict[str, Any] = json.loads(self.export("json")[0])
        return document

    def interactive(self, height: int = 600) -> Page:
        """The page on which the figure can be folded, stepped through and played, `height` pixels high."""
        return Page(self.export("html"), height)


class Worksheet(_Pictures):
    """Exercises. `save("sheet.pdf")` also writes their key, as `sheet-key.pdf`."""

    @property
    def frames(self) -> list[str]:
        """An SVG for each page of the exercises."""
        return [data.decode() for path, data in self._in_format("svg") if "-key" not in path.name]

    @property
    def key_frames(self) -> list[str]:
        """An SVG for each page of the key."""
        return [data.decode() for path, data in self._in_format("svg") if "-key" in path.name]


def _warn(notes: Iterable[str], stacklevel: int) -> None:
    for note in notes:
        warnings.warn(note, Note, stacklevel=stacklevel)


def _shortened(text: str) -> str:
    """A sweep can have a million rows, and its summary comes last."""
    lines, half = text.split("\n"), _MOST_SHOWN_LINES // 2
    return text if len(lines) <= _MOST_SHOWN_LINES else "\n".join([*lines[:half], "…", *lines[-half:]])
