"""A rule file in Python."""

import ast
import inspect
import itertools
import linecache
import os
import re
import sys
import threading
import tokenize
import types
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from ._errors import Fault
from ._faults import quotation
from ._library import NAMES
from ._native import Parameters, read_rule_file
from ._parameters import DECLARATIONS, MODULE_PREFIX, Declarations
from ._rules import OPTIONAL, Functions

_REQUIRED = {
    "start": "add `def start(n=10):` and let it return the first position",
    "moves": "add `def moves(p):` and let it return the list of next positions",
}

# A top level runs with changes to `sys.path` and `sys.modules`, which all threads share.
_LOADING = threading.RLock()


def is_rule_file(name: str) -> bool:
    return name.lower().endswith(".py")


class RuleFile:
    """Its top level runs once with the defaults, and once for each other choice of the rules' parameters."""

    def __init__(self, path: str) -> None:
        self._path, self._text = path, _read(path)
        # Errors quote the file as it is now, however it is encoded.
        linecache.cache[path] = (len(self._text), None, self._text.splitlines(keepends=True), path)
        self._code = compile(self._text, path, "exec", dont_inherit=True)
        tree = ast.parse(self._text)
        self._definitions = {
            node.name: node.lineno for node in tree.body if isinstance(node, ast.FunctionDef)
        }
        self.name = Path(path).stem
        self.description = _opening_comment(self._text) or ast.get_docstring(tree) or ""
        self._defaults, of_rules = self._run({})
        self.parameters = self._defaults.declare(of_rules)

    def functions(self, given: Mapping[str, object]) -> Functions:
        return self._run(given)[0] if given else self._defaults

    def _run(self, given: Mapping[str, object]) -> tuple[Functions, Parameters]:
        module, declarations = types.ModuleType(MODULE_PREFIX + self.name), Declarations(given)
        vars(module).update(NAMES, __file__=self._path)
        with _as_a_script(module, os.path.dirname(os.path.abspath(self._path)), declarations):
            exec(self._code, vars(module))  # noqa: S102
        found = {name: self._function(name, vars(module)) for name in (*_REQUIRED, *OPTIONAL)}
        try:
            return Functions(**found), declarations.found  # type: ignore[arg-type]
        except Fault as fault:
            fault.place = fault.place or f"  --> {self._path}"
            raise

    def _function(self, name: str, names: Mapping[str, object]) -> object:
        if name in names:
            # A variable may well be called `result` or `label`, unless it hides a function.
            is_meant = name in _REQUIRED or name in self._definitions
            return (
                names[name]
                if is_meant or (callable(names[name]) and not inspect.isclass(names[name]))
                else None
            )
        # A `results` that nothing calls was meant to be `result`, and ignoring it could swap the winner.
        typos = (
            other
            for other in self._definitions
            if _is_one_typo_from(name, other.lower()) and len(re.findall(rf"\b{other}\b", self._text)) == 1
        )
        cause = f"the rule file has no function `{name}`"
        if name != "evaluate" and (typo := next(typos, None)):
            raise Fault(
                cause,
                f"is `{typo}` meant to be `{name}`?",
                "rename it, or remove it, as nothing calls it",
                place=quotation(self._path, self._definitions[typo]),
            )
        if name in _REQUIRED:
            raise Fault(cause, _REQUIRED[name], place=f"  --> {self._path}")
        return None


@contextmanager
def _as_a_script(module: types.ModuleType, folder: str, declarations: Declarations) -> Iterator[None]:
    """The file can import its neighbours, dataclasses can find its module, and `param` answers."""
    with _LOADING:
        sys.modules[module.__name__] = module
        sys.path.insert(0, folder)
        token = DECLARATIONS.set(declarations)
        try:
            yield
        finally:
            DECLARATIONS.reset(token)
            if folder in sys.path:
                sys.path.remove(folder)


def _read(path: str) -> str:
    try:
        return read_rule_file(path)
    except Fault:
        # A file may name its encoding in a `coding` line, and Python reads that.
        with suppress(OSError, UnicodeError, SyntaxError), tokenize.open(path) as file:
            if not file.encoding.startswith("utf-"):
                return file.read()
        raise


def _opening_comment(text: str) -> str:
    def is_for_tools(line: str) -> bool:
        return not line or line.startswith(("#!", "# coding")) or "-*-" in line

    lines = itertools.dropwhile(is_for_tools, map(str.strip, text.splitlines()))
    comment = itertools.takewhile(lambda line: line.startswith("#"), lines)
    return "\n".join(" ".join(line.lstrip("#").split()) for line in comment).strip()


def _is_one_typo_from(name: str, other: str) -> bool:
    """Whether at most one letter is wrong, missing or too many, or two are swapped."""
    same = len(os.path.commonprefix([name, other]))
    a, b = name[same:], other[same:]
    return a[1:] in (b, b[1:]) or a == b[1:] or a == b[1::-1] + b[2:]
