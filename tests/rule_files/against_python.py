"""Runs generated formulas in CPython and in a rule file, and reports where they disagree.

A formula passes if both give the same value, if both refuse it, or if gametree refuses it with a
message that names the difference. What docs/rule-files.md lists as different is kept out of the
formulas, or out of the comparison, where it is marked "Listed".
"""

import argparse
import itertools
import math
import os
import random
import re
import subprocess
import sys
import tempfile
import warnings
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

# A capital letter stands for a formula of one kind. I, J, N, K: whole numbers. F: a float. R: any
# number. B: a bool. T, C, S: strings. L, U, E, D, G: a list, tuple, set, dict or range of numbers.
# Q: a sequence of numbers. W: a list of words. M: any collection. A: anything.
ATOMS: dict[str, str] = {
    "I": "0; 1; 2; 3; 7; 255; -1; -2; -7; 46341; 65536; 1073741824; 2147483647; 2147483648; -2147483647;"
    " -2147483648; -2147483649; 4294967296; 9007199254740993; 9223372036854775807; -9223372036854775808;"
    " 18446744073709551616; 0x1f; 0o17; 0b101",
    # Listed: a whole number beyond 2^53 is rounded before it meets a float or `/`.
    "J": "0; 1; 3; 10; -7; 49; 2147483647; -2147483648; 4294967297",
    "N": "0; 1; 2; 3; 4; 5; -1; -2; -3; -9",
    "K": "0; 1; 2; 5; 15; 29; 30; 31; 32; 33; 62; 63; 64; 65",
    "F": "0.0; 0.1; 0.5; 1.0; 1.5; 2.5; -0.5; -2.5; 3.0; 1e3; 1e-3; 123456.789; 1e16; 2147483648.5",
    "B": "True; False",
    "T": r"''; 'a'; 'ab'; 'abcab'; 'Ab cD'; ' a  b '; 'a,b,,c'; '12'; '-7'; '007'; 'ёжик'; 'a\nb\n'; 'X.O'",
    "C": "'a'; 'b'; ','; ' '; 'ж'; 'ab'; ''",
    # Listed: `split("")` is no error, and `""` may be found past the end.
    "S": "'a'; ','; ' '; 'ab'",
    "L": "[]; [0]; [1, 2, 3]; [3, 0, -1, 3, 2]; [2, -2, 1, -1]",
    "U": "(); (0,); (1, 2); (2, 0, 2, -1)",
    "E": "set(); set([1]); set([1, 2]); set([2, 3, 0])",
    "D": "{}; {1: 2}; {3: 0, 1: 5, 2: 5}",
    "G": "range(0); range(4); range(5, 0, -2)",
    "W": "[]; ['b', 'a']; ['ab', '', 'B', 'ё']",
}
FORMS: dict[str, str] = {
    "I": "I + I; I - I; I * I; I // I; I % I; I & I; I | I; I ^ I; I << K; I >> K; I << N; I >> N; -I; +I; ~I;"
    " N; abs(I); pow(I, N); pow(N, K); pow(I, K, I); gcd(I, I); gcd(I, I, N); isqrt(I); floor(R); ceil(R);"
    " int(R); int(B); int(T); int(T, 16); int(T, 8); ord(C); sum(Q); sum(Q, I); sum([I, I, I]); sum([B, B]);"
    " min(I, I); max(I, I); min(Q); max(Q); max(Q, key = abs); min(Q, key = abs); max(N, N, key = abs);"
    " min(Q, default = N); max(Q, default = N); I if A else I; I and I; I or I; I + B; B - I; B * I; B + B;"
    " -B; abs(B); I + I * I; I - I - I; I | I & I ^ I; I << N + N; -I // I; -I % I; ~I & I; L[B]; U[B]",
    "N": "len(M); len(T); L[N]; U[N]; G[N]; D[N]; D.get(N, N); D.pop(N); D.pop(N, N); D.setdefault(N, N);"
    " L.pop(); L.pop(N); L.index(N); L.index(N, N); L.index(N, N, N); U.index(N); L.count(N); U.count(N);"
    " T.find(C); T.find(S, N); T.find(S, N, N); T.rfind(C); T.rfind(S, N); T.index(C); T.rindex(C);"
    " T.count(C); T.count(S, N); N + N; N - N",
    "F": "R / R; F + R; R - F; F * R; F // R; R // F; F % R; R % F; -F; abs(F); float(I); float(T); float(B);"
    " sqrt(R); pow(R, 0.5); pow(F, N); min(F, F); max(F, F); sum([F, R])",
    "R": "J; F; N",
    # Listed: True is not equal to 1.
    "B": "I < I; I == I; R < R; R <= R; R > R; R >= R; R == R; R != R; T < T; T >= T; T == T; L < L; L >= L; U <= U; U > U;"
    " E < E; E <= E; E > E; E >= E; E == E; D == D; G == G; L == U; L != L; N in Q; N not in Q; F in Q;"
    " C in T; T in W; B < B; B > N; not A; bool(A); B and B; B or B; B & B; B | B; B ^ B; not N == N;"
    " N & N == N; any(M); all(M); E.issubset(Q); E.issuperset(Q); E.isdisjoint(Q); T.startswith(C);"
    " T.endswith(C); T.startswith((C, C)); T.isalnum(); T.isalpha(); T.isdigit(); T.islower(); T.isupper();"
    " T.isspace(); T.istitle(); type(A) == type(A)",
    # Listed: strings in a list are written with double quotes, and floats with at most seven digits.
    "T": "str(N / 4); T + T; T * N; N * T; T[N]; T[N:]; T[:N]; T[N:N]; T[N:N:N]; T[::N]; str(I); str(B); str(T);"
    " str(L); str(U); str(D); str(None); repr(I); chr(K + 60); min(T); max(T); max(W, key = len); T.lower();"
    " T.upper(); T.title(); T.capitalize(); T.strip(); T.lstrip(); T.rstrip(); T.strip(C); T.lstrip(C);"
    " T.rstrip(C); T.replace(C, C); T.replace(C, C, N); T.removeprefix(C); T.removesuffix(C); C.join(W);"
    " C.join(T); '%d' % I; '%d' % F; '%s' % I; '%s-%s' % (T, N); '%x' % I; '%o' % I; '%3d' % N; '%d%%' % N;"
    " '%f' % F; '%.2f' % F; '{}'.format(I); '{1}{0}'.format(T, N); '{a}'.format(a = T); '{:3d}'.format(N);"
    " f'{1 << 31}:{7 // -2}'",
    "L": "L + L; L * N; N * L; L[N:]; L[:N]; L[N:N]; L[N:N:N]; L[::N]; list(Q); sorted(Q); sorted(E); L.copy();"
    " sorted(Q, reverse = True); sorted(Q, key = abs); sorted(Q, key = abs, reverse = True); reversed(L);"
    " reversed(G); filter(None, Q); filter(lambda x: x % 2, Q); map(abs, Q); map(max, Q, Q); map(ord, T);"
    " [x * N for x in Q if x != N]; [x - y for x in Q for y in Q]; list(D.keys()); list(D.values()); [I, I]",
    "U": "U + U; U * N; U[N:]; U[N:N:N]; tuple(Q); (I, N)",
    "E": "set(Q); E | E; E & E; E - E; E ^ E; E.union(Q); E.union(Q, Q); E.intersection(Q); E.difference(Q);"
    " E.symmetric_difference(Q); E.copy()",
    "D": "D | D; dict(D); dict(zip(Q, Q)); {x: x * N for x in Q}; D.copy()",
    "G": "range(N); range(N, N); range(N, N, N); G[N:N]; G[::N]; G[N:N:N]",
    "W": "T.split(); T.split(S); T.split(S, N); T.split(None, N); T.rsplit(); T.rsplit(S, N); T.rsplit(None, N);"
    " T.splitlines(); T.splitlines(True); list(T); sorted(T); sorted(W); reversed(T); [c for c in T];"
    " filter(None, W); filter(None, T); map(str, Q); list(T.partition(C)); list(T.rpartition(C))",
    "Q": "L; U; G; list(D)",
    "M": "Q; W; E; D; set(T); tuple(T); enumerate(Q); enumerate(T); enumerate(Q, N); enumerate(Q, start = N);"
    " zip(Q, Q); zip(T, Q); zip(); zip(*[Q, Q]); list(D.items()); product(Q, T); product(U, repeat = N);"
    " combinations(Q, N); combinations(T, 2); filter(None, [A, A, None]); sorted([U, U]); sorted([B, B])",
    "A": "I; F; B; T; M; None",
}
# Each changes `x`, and another name for the same value shows whether that happened in place.
CHANGES = (
    "I: x += I; I: x -= I; I: x *= I; I: x //= I; I: x %= I; I: x &= I; I: x |= I; I: x ^= I; I: x <<= K;"
    " I: x >>= K; I: x += B; R: x /= R; F: x //= F; F: x %= F; T: x += T; T: x *= N; U: x += U; U: x *= N;"
    " L: x += Q; L: x += T; L: x *= N; L: x[N] = I; L: x[N] <<= K; L: x[N] += I; L: x.append(I); L: x.extend(Q);"
    " L: x.extend(T); L: x.insert(N, I); L: x.remove(N); L: x.pop(N); L: x.clear(); L: x.sort(); L: x.reverse();"
    " L: x.sort(key = abs, reverse = True); E: x |= E; E: x &= E; E: x -= E; E: x ^= E; E: x -= x; E: x.add(N);"
    " E: x.discard(N); E: x.remove(N); E: x.update(Q); E: x.clear(); D: x[N] = I; D: x |= D; D: x.update(D);"
    " D: x.pop(N, N); D: x.setdefault(N, N); D: x.clear(); Q: x, z = x; T: x, z = x"
)

RULE_FILE = """
def case():
{body}
def typed(v):
    if type(v) == "dict":
        return ("dict", typed(v.items()))
    if type(v) in ("list", "tuple", "range"):
        return (type(v), [typed(item) for item in v])
    return (type(v), v)
def start():
    found = case()
    if typed(found) != typed({expected}):
        fail("another value:", repr(found))
    return 0
def moves(p):
    return []
"""

# Listed: these give lists in place of iterators.
EAGER: dict[str, Callable[..., object]] = {
    function.__name__: lambda *given, function=function, **named: list(function(*given, **named))
    for function in (map, filter, zip, enumerate, reversed, itertools.product, itertools.combinations)
}
MATH = {name: getattr(math, name) for name in ("gcd", "isqrt", "sqrt", "floor", "ceil")}

# The hints that tell a difference from Python.
NAMED_DIFFERENCE = re.compile(r"hint: .*unlike Python")
PLACEHOLDER = re.compile(r"(?<![\w'.])[A-Z](?![\w'])")


def options(table: str) -> list[str]:
    return [option.strip() for option in table.split(";")]


def fill(form: str, depth: int, rng: random.Random) -> str:
    return PLACEHOLDER.sub(lambda kind: formula(kind[0], depth, rng), form)


def formula(kind: str, depth: int, rng: random.Random) -> str:
    if kind in ATOMS and (kind not in FORMS or depth <= 0 or rng.random() < 0.3):
        atom = rng.choice(options(ATOMS[kind]))
        return f"({atom})" if atom[0] == "-" else atom
    return f"({fill(rng.choice(options(FORMS[kind])), depth - 1, rng)})"


def bodies(rounds: int, rng: random.Random) -> list[str]:
    """Every form so many times, with plain operands in two rounds of three."""
    found = []
    for depth in itertools.islice(itertools.cycle((0, 0, 2)), rounds):
        found += [
            f"    return {fill(form, depth, rng)}" for forms in FORMS.values() for form in options(forms)
        ]
        for change in options(CHANGES):
            first, statement = (fill(part, depth, rng) for part in change.split(": "))
            found.append(f"    x = {first}\n    y = x\n    {statement}\n    return [x, y]")
    return list(dict.fromkeys(found))


def literal(value: object) -> str:
    if isinstance(value, set):
        return f"set({literal(list(value))})"
    if isinstance(value, list):
        return f"[{', '.join(map(literal, value))}]"
    if isinstance(value, float) and not math.isfinite(value):
        return f"float('{value}')"
    return repr(value)


def in_python(body: str) -> str | None:
    """The value as a literal, or None where Python refuses the formula."""
    names = {**EAGER, **MATH}
    try:
        exec(f"def case():\n{body}", names)  # noqa: S102
        return literal(names["case"]())
    except (ArithmeticError, LookupError, TypeError, ValueError):
        return None


def disagreement(binary: Path, file: Path, body: str) -> str | None:
    expected = in_python(body)
    # Only Python has complex numbers.
    if expected is not None and re.search(r"\dj", expected):
        expected = None
    file.write_text(RULE_FILE.format(body=body, expected=expected or "'an error'"), encoding="utf-8")
    run = subprocess.run([binary, "solve", file], capture_output=True, encoding="utf-8", check=False)
    is_refused = run.returncode in (2, 3) and "another value:" not in run.stderr
    if run.returncode == 0 or (is_refused and (expected is None or NAMED_DIFFERENCE.search(run.stderr))):
        return None
    return f"{' '.join(body.split())}\n    Python: {expected or 'an error'}; {run.stderr.strip().splitlines()[0]}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("binary", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=24)
    given = parser.parse_args()
    warnings.simplefilter("ignore")
    cases = bodies(given.rounds, random.Random(given.seed))
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(os.cpu_count()) as pool:
        files = (Path(folder, f"{number}.star") for number in itertools.count())
        found = list(filter(None, pool.map(disagreement, itertools.repeat(given.binary), files, cases)))
    print(*found, f"{len(found)} of {len(cases)} formulas disagree", sep="\n")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
