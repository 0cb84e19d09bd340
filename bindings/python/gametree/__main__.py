"""The `gametree` command, which here also takes rule files in Python."""

import os
import signal
import subprocess
import sys

from . import _native
from ._rule_file import RuleFile, is_rule_file


def main() -> int:
    """Runs the command line, and returns the exit status."""
    # Python's own handler would wait until the native code has returned.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    arguments = sys.argv[1:]
    if any(map(is_rule_file, arguments)) and sys.flags.hash_randomization:
        return _with_fixed_hashes(arguments)
    # What the rules print must not get into the answer, which the native code writes by itself.
    sys.stdout = sys.stderr
    return _native.command(arguments, _find_game)


def _with_fixed_hashes(arguments: list[str]) -> int:
    """Starts again, as the order of a set of strings is settled when Python starts.

    pipx starts Python with `-E`, which ignores the seed. So the new Python gets no such flag, and in
    its place this one's `sys.path`, and none of the variables that this one ignores.
    """
    ignored = ("PYTHON",) if sys.flags.ignore_environment else ()
    environment = {name: value for name, value in os.environ.items() if not name.startswith(ignored)}
    environment["PYTHONHASHSEED"] = "0"
    program = f"import sys; sys.path[:] = {sys.path!a}; from gametree.__main__ import main; sys.exit(main())"
    command = [sys.executable, "-c", program, *arguments]
    if os.name == "posix":
        os.execve(sys.executable, command, environment)
    return subprocess.run(command, env=environment, check=False).returncode


def _find_game(name: str) -> RuleFile | None:
    if not is_rule_file(name):
        return None
    # As under `python game.py`, a file may parse its arguments, and import its neighbours at any time.
    sys.argv = [name]
    sys.path.insert(0, os.path.dirname(os.path.abspath(name)))
    return RuleFile(name)


if __name__ == "__main__":
    sys.exit(main())
