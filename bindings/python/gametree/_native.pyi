from collections.abc import Callable
from pathlib import Path
from typing import Literal, TypeAlias, final

from ._rules import Source

_FindGame: TypeAlias = Callable[[str], Source | None]
_Takes: TypeAlias = Literal["nothing", "number", "text", "list", "file"]

PARTS: str
VERSION: str

@final
class Positions:
    def spell(self, value: object, start: object) -> str: ...

@final
class Parameters:
    def of_start(self, name: str, default: object, unsupported: str | None) -> None: ...
    def of_rules(self, name: str, default: object, unsupported: str | None) -> None: ...

def read_rule_file(path: str) -> str: ...
def options(command: str) -> list[tuple[str, _Takes, bool, str]]: ...
def run(
    command: str,
    game: list[str],
    options: list[tuple[str, str | None]],
    files: list[tuple[str, bytes]],
    find_game: _FindGame | None,
) -> tuple[list[tuple[Path | None, bytes]], list[tuple[str, list[str]]]]: ...
def command(arguments: list[str], find_game: _FindGame) -> int: ...
