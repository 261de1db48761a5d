"""Writing, naming and removing files. Only the standard library, since `Predictor` uses it."""

import hashlib
import json
import os
import shutil
from collections.abc import Iterable
from pathlib import Path
from typing import Any


def write_whole(path: Path, content: str | bytes, *, private: bool = False) -> None:
    """Write a file in one step, so that a crash or a full disk leaves the old one as it was."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.new")
    try:
        draft.touch(mode=0o600 if private else 0o666)
        with draft.open("wb") as file:
            file.write(content.encode() if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def read_json(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8"))


def write_json(path: Path, value: Any) -> None:
    write_whole(path, json.dumps(value, indent=1, ensure_ascii=False) + "\n")


def digest(files: Iterable[Path], *values: object) -> str:
    """A short name for the contents of some files and some JSON values."""
    found = hashlib.sha256(json.dumps(values).encode())
    for file in files:
        found.update(hashlib.sha256(file.read_bytes()).digest())
    return found.hexdigest()[:16]


def files_in(*paths: Path) -> list[Path]:
    """The files that some paths name or hold, in one order on every system."""
    found = (file for path in paths for file in (path, *sorted(path.rglob("*"), key=Path.as_posix)))
    return [file for file in found if file.is_file() and "__pycache__" not in file.parts]


def copy(source: Path, target: Path) -> None:
    """Copy a file or a folder, making the folders above it. The copy is never read-only."""
    target.parent.mkdir(parents=True, exist_ok=True)
    if source.is_dir():
        shutil.copytree(source, target, copy_function=shutil.copyfile, dirs_exist_ok=True)
    else:
        shutil.copyfile(source, target)


def remove(*paths: Path) -> None:
    """Delete files or folders, even read-only ones. What is not there is no error."""
    for path in paths:
        if path.is_dir() and not path.is_symlink():
            for file in files_in(path) if os.name == "nt" else ():
                file.chmod(0o600)
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)


def content_hash(path: Path) -> str:
    """The hash by which a source file is known."""
    with path.open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest()[:16]
