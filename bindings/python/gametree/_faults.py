"""Says where in the user's code something has gone wrong."""

import inspect
import linecache
import os
import reprlib
import traceback
from contextlib import suppress
from enum import Enum
from types import CodeType

from ._errors import Fault

_PACKAGE = os.path.dirname(__file__) + os.sep
_LONGEST_LINE = 200


def describe(value: object) -> str:
    """A value as a message names it: `the float 2.5`."""
    if value is None or isinstance(value, bool | Enum):
        return repr(value)
    kind = {int: "number", str: "string"}.get(type(value), type(value).__name__)
    return f"the {kind} {reprlib.repr(value)}"


def quotation(path: str, line: int) -> str:
    """The file's name and that line of it."""
    text = linecache.getline(path, line).rstrip()[:_LONGEST_LINE]
    return f"  --> {path}:{line}" + (f"\n{line:>2} | {text}" if text else "")


def place_of(function: object, *notes: str) -> str:
    """Where the function is defined, as far as that is known."""
    code = _code_of(function)
    return _noted(quotation(code.co_filename, code.co_firstlineno) if code else "", *notes)


def explain(
    error: BaseException, function: object, note: str
) -> tuple[bool, bool, str, str | None, list[str]]:
    """Whether the error is our own, whether it is a limit, and its cause, place and hints."""
    place = _place_in_traceback(error, function, note) or place_of(function, note)
    if isinstance(error, Fault):
        return (
            True,
            error.is_limit,
            error.cause,
            (place if error.place is None else error.place) or None,
            list(error.hints),
        )
    cause = str(error)
    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        cause, place = error.msg, _noted(quotation(error.filename, error.lineno), note)
    if note:
        # As `add_note` does from Python 3.11 on. An exception may be frozen.
        with suppress(AttributeError):
            error.__notes__ = [*getattr(error, "__notes__", []), note]  # type: ignore[attr-defined]
    hints = []
    if isinstance(error, SystemExit):
        hints.append(
            'gametree calls the functions by itself; put a script under `if __name__ == "__main__":`'
        )
    cause = type(error).__name__ + (f": {cause}" if cause else "")
    return False, isinstance(error, RecursionError | MemoryError), cause, place or None, hints


def _code_of(function: object) -> CodeType | None:
    code = getattr(inspect.unwrap(function), "__code__", None) if callable(function) else None
    return code if isinstance(code, CodeType) and not code.co_filename.startswith(_PACKAGE) else None


def _place_in_traceback(error: BaseException, function: object, note: str) -> str | None:
    """The innermost line in the user's file, which is that of the function or else of the first frame."""
    frames = [
        (frame.f_code.co_filename, line)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_globals.get("__package__") != __package__
    ]
    code = _code_of(function)
    is_inside = code is not None and any(path == code.co_filename for path, _ in frames)
    if not frames or (isinstance(error, Fault) and code and not is_inside):
        return None
    own_path = code.co_filename if code and is_inside else frames[0][0]
    lines = [line for path, line in frames if path == own_path]
    caller = f"called from line {lines[0]}" if lines[0] != lines[-1] else ""
    inner = "raised in {}:{}".format(*frames[-1]) if frames[-1][0] != own_path else ""
    return _noted(quotation(own_path, lines[-1]), inner, caller, note)


def _noted(place: str, *notes: str) -> str:
    return "\n".join(filter(None, [place, *(f"   = {note}" for note in notes if note)]))
