"""A request as plain data, which any thread may run."""

import functools
import itertools
import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from . import _native
from ._keywords import Option
from ._rule_file import RuleFile, is_rule_file
from ._rules import Restart, Source


@dataclass(frozen=True)
class GameWords:
    """The words that name a game and its parameters, and what they stand for if that is not on the disk."""

    words: tuple[str, ...] = ()
    files: Mapping[str, bytes] = field(default_factory=dict)
    sources: Mapping[str, Callable[[], Source]] = field(default_factory=dict)
    graph: Any = None
    """The graph of networkx that the game is, if it is one."""

    def __add__(self, other: "GameWords") -> "GameWords":
        """Where two different games have one word, the second gets another, as if it lay in a folder."""
        taken = {*self.words, *other.words}
        folder = next(
            f"{number}/"
            for number in itertools.count(2)
            if not any(word.startswith(f"{number}/") for word in taken)
        )
        new = {word: folder + word for word in (*other.files, *other.sources) if word in self.words}
        return GameWords(
            (*self.words, "+", *(new.get(word, word) for word in other.words)),
            {**self.files, **{new.get(word, word): data for word, data in other.files.items()}},
            {**self.sources, **{new.get(word, word): source for word, source in other.sources.items()}},
        )

    def find(self, name: str) -> Source | None:
        if name in self.sources:
            return self.sources[name]()
        return RuleFile(name) if is_rule_file(name) else None


@dataclass(frozen=True)
class Request:
    command: str
    game: GameWords
    options: tuple[Option, ...]

    def run(
        self, *outputs: str, format: str | None = None
    ) -> tuple[list[tuple[Path, bytes]], dict[str, list[str]]]:
        """The files of these names, which are not yet written, and the notes with the codes of their clauses."""
        game = self.game
        options = [*self.options, *(("output", name) for name in outputs)]
        options.extend([("format", format)] if format else [])
        is_python = bool(game.sources) or any(map(is_rule_file, game.words))
        run = functools.partial(_native.run, self.command, [*game.words], options, [*game.files.items()])
        try:
            files, notes = run(game.find if is_python else None)
        except Restart as restart:
            files, notes = run(restart.find)
        return [(path or Path(), data) for path, data in files], dict(notes)

    def reads(self, path: Path) -> bool:
        """Whether the game, the theme or the font comes from this file."""
        names = [word for word in self.game.words if Path(word).suffix and word not in self.game.files]
        names.extend(value for name, value in self.options if name in ("theme", "font") and value)
        # Saving resolves the path in this way, so `G/../g.csv` is `g.csv` even where there is no `G`.
        target = path.resolve()
        return target.is_file() and any(os.path.isfile(name) and target.samefile(name) for name in names)
