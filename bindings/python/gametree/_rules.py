"""A game as Python functions, in the form that the native code plays."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Protocol

from ._errors import Fault
from ._faults import describe, place_of
from ._native import Parameters
from ._parameters import in_type_of, plain_default

Function = Callable[[Any], Any]

OPTIONAL = ("result", "turn", "label", "picture", "canonical", "evaluate")


@dataclass
class Functions:
    """The rules, for one choice of their parameters."""

    start: Callable[..., object]
    moves: Function
    result: Function | None = None
    turn: Function | None = None
    label: Function | None = None
    picture: Function | None = None
    canonical: Function | None = None
    evaluate: Function | None = None

    def __post_init__(self) -> None:
        for name in ("start", "moves", *OPTIONAL):
            function = getattr(self, name)
            if not callable(function) and (function is not None or name not in OPTIONAL):
                raise Fault(
                    f"`{name}` must be a function, but it is {describe(function)}",
                    f"define it with `def {name}(…):`",
                )
            # A file may have a helper called `evaluate`, which matters only when an estimate is asked for.
            if name not in ("start", "evaluate") and function is not None and not _takes(function, 1):
                raise Fault(
                    f"`{name}` must take one parameter, the position",
                    f"write `def {name}(p):`, and take a tuple apart inside it with `a, b = p`",
                    place=place_of(function),
                )

    def declare(self, parameters: Parameters) -> Parameters:
        """Adds the parameters of `start`."""
        for name, each in self._signature.items():
            try:
                parameters.of_start(
                    name, *plain_default(None if each.default is each.empty else each.default)
                )
            except Fault as fault:
                fault.place = place_of(self.start)
                raise
        return parameters

    def first_position(self, given: Mapping[str, object]) -> object:
        """The start for these values of its parameters."""
        for name, each in self._signature.items():
            if each.default is each.empty and name not in given:
                raise Fault(
                    f"the parameter `{name}` has no value",
                    f"give it one after the game, as in {name}=10",
                    f"or give it a default, as in `def start({name}=10):`",
                )
        if not given:
            return self._default_start
        values = {name: in_type_of(self._signature[name].default, value) for name, value in given.items()}
        by_place = [
            values.pop(name, each.default)
            for name, each in self._signature.items()
            if each.kind is each.POSITIONAL_ONLY
        ]
        return self._checked(self.start(*by_place, **values))

    def example(self) -> object:
        """The default start, or `None`."""
        try:
            return self._default_start
        except Exception:  # noqa: BLE001 (the user's own values may do better, or else it fails again)
            return None

    @cached_property
    def _default_start(self) -> object:
        return self._checked(self.start())

    @cached_property
    def _signature(self) -> dict[str, inspect.Parameter]:
        declared = inspect.signature(self.start).parameters.items()
        return {
            name: each for name, each in declared if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)
        }

    @staticmethod
    def _checked(start: object) -> object:
        if start is None:
            raise Fault("`start` returned nothing", "end it with `return` and the first position")
        return start


class Source(Protocol):
    """A family of games. One serves one request."""

    name: str
    description: str
    parameters: Parameters

    def functions(self, given: Mapping[str, object]) -> Functions:
        """The rules for these values of their parameters."""


class Restart(Exception):
    """Raised by rules that find, in play, that the request must be run with these others."""

    def __init__(self, source: Source) -> None:
        self._source = source

    def find(self, _name: str) -> Source:
        return self._source


class FixedRules:
    """A source whose only parameters are those of its start."""

    def __init__(self, name: str, description: str, functions: Functions) -> None:
        self.name, self.description, self._functions = name, description, functions
        self.parameters = functions.declare(Parameters())

    def functions(self, given: Mapping[str, object]) -> Functions:
        return self._functions


def _takes(function: Callable[..., object], count: int) -> bool:
    try:
        inspect.signature(function, follow_wrapped=False).bind(*[None] * count)
    except TypeError:
        return False
    except ValueError:
        pass  # Some built-in functions do not say.
    return True
