"""A file that a command is to write."""

from pathlib import Path


def require_writable(output: Path, *, force: bool) -> None:
    """Found out before a long job, not after it."""
    if output.exists() and not force:
        raise ValueError(f"{output} exists: choose another name, or pass --force to replace it")
    if not output.parent.is_dir():
        raise ValueError(f"There is no folder {output.parent}")
