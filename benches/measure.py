"""Times one run of gametree, and takes its peak memory."""

import argparse
import resource
import shlex
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


@dataclass(frozen=True)
class Run:
    seconds: float
    peak_bytes: int
    status: int
    stdout: bytes
    stderr: str


def binary_from(argv: list[str], description: str | None) -> Path:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--binary", type=Path, default=ROOT / "target/release/gametree", metavar="PATH")
    return Path(parser.parse_args(argv).binary).resolve()


def run(binary: Path, arguments: str, memory_cap: int | None = None) -> Run:
    """GNU time reads the peak: asked from here, it would include the memory of this process."""

    def cap() -> None:
        if memory_cap:
            resource.setrlimit(resource.RLIMIT_AS, (memory_cap, memory_cap))

    with tempfile.TemporaryDirectory() as folder:
        command = ["time", "-q", "-f", "%M", "-o", "peak", str(binary), *shlex.split(arguments)]
        began = time.perf_counter()
        done = subprocess.run(
            command, cwd=folder, capture_output=True, preexec_fn=cap if memory_cap else None, check=False
        )
        seconds = time.perf_counter() - began
        peak_bytes = int((Path(folder) / "peak").read_text(encoding="ascii")) * 1024
    return Run(seconds, peak_bytes, done.returncode, done.stdout, done.stderr.decode())


def fastest(binary: Path, arguments: str, runs: int = 5) -> Run:
    best = min((run(binary, arguments) for _ in range(runs)), key=lambda one: one.seconds)
    if best.status != 0:
        raise RuntimeError(f"gametree {arguments} failed: {best.stderr}")
    return best


def verdict(is_met: bool) -> str:
    return "met" if is_met else "missed"
