"""Writes files so that an error or Ctrl-C leaves the old ones as they were."""

import errno
import os
import secrets
import shutil
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

from ._errors import Error


def replace_all(files: Sequence[tuple[Path, bytes]]) -> None:
    """Writes every file beside its place first, and moves them in only when all are complete."""
    path = Path()
    try:
        with ExitStack() as cleanup:
            drafts = []
            for path, data in files:
                target = path.resolve()
                if target.exists() and not target.is_file():
                    # A device or a pipe has no contents to lose, and a folder refuses.
                    target.write_bytes(data)
                    continue
                target.parent.mkdir(parents=True, exist_ok=True)
                # On Windows, a file from a temporary folder would keep that folder's private rights.
                draft = target.with_name(f".gametree-{secrets.token_hex(8)}")
                with draft.open("xb") as file:
                    cleanup.callback(draft.unlink, missing_ok=True)
                    file.write(data)
                if target.exists():
                    if not target.stat().st_mode & 0o222:
                        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
                    shutil.copymode(target, draft)
                drafts.append((draft, target))
            for draft, path in drafts:
                draft.replace(path)
    except OSError as cause:
        hint = "close it if a viewer has it open, or choose a file in a folder that you may write to"
        raise Error(f"cannot write {path}: {cause.strerror}\nhint: {hint}") from cause
