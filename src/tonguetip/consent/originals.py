"""Noticing that a file has changed since it was given. A run reads only the workspace's copy."""

import os
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from tonguetip.consent.kinship import doubt
from tonguetip.consent.outcomes import add_command, giver_options
from tonguetip.consent.register import Original, Register, Source, load_register
from tonguetip.consent.store import origin_hash, outermost, stamp
from tonguetip.consent.versions import Version, are_versions
from tonguetip.corpus.readers import read_file, remainder
from tonguetip.corpus.readers.file import File
from tonguetip.corpus.readers.gathering import gathered
from tonguetip.errors import UserError
from tonguetip.storage import paths
from tonguetip.storage.files import content_hash
from tonguetip.workspace import Workspace

_MOST_FOLDERS = 300  # that are tried as the place of an original whose path was not recorded


def changed_originals(root: Path) -> list[str]:
    """Say which sources' originals now differ, each with the command that gives it again.

    An original that is missing or cannot be opened is passed over.
    """
    register = load_register(root / paths.RAW)
    touched: dict[Path, dict[Path, tuple[Source, Original]]] = defaultdict(dict)
    for source, original in _originals(root, register):
        path = root.resolve() / original.path
        with suppress(OSError):
            if (outer := outermost(path)) and stamp(path) != original.stamp:
                touched[outer][path] = source, original
    tiers = Workspace(root).settings.corpus.tiers if touched else ()
    said = []
    for outer, wanted in touched.items():
        for path, file in _files(outer):
            if path in wanted:
                source, original = wanted[path]
                same = (original.content, source.content, *register.withdrawn)
                with suppress(OSError):
                    if content_hash(file.path) not in same:
                        file = replace(file, name=str(path), patterns=source.tiers or tiers)
                        said.append(_advice(root, source, file))
    return said


def _files(outer: Path) -> Iterator[tuple[Path, File]]:
    if outer.suffix.lower() != ".zip":
        yield outer, File(outer, outer.name)
        return
    with suppress(UserError, OSError), gathered([outer], not_read=str) as files:
        yield from ((Path(file.origin), file) for file in files)


def _advice(root: Path, source: Source, file: File) -> str:
    changed = f"{source.name} has changed since it was given"
    try:
        new = Version(read_file(file), file.path.read_bytes)
    except UserError as error:
        return f"{changed}, and cannot be read now. {str(error).splitlines()[0]}"
    stored = root / paths.RAW / source.file
    with suppress(UserError):
        old = Version(read_file(replace(file, path=stored)), stored.read_bytes)
        if new.kind == "chat" and not are_versions(old, new):
            command = add_command(root, file.name, *giver_options(source.contributor, "private"))
            return f"{changed}, and is now another chat. To add that too, run: {command}"
        if reason := doubt(source, old, new, edited=True):
            command = add_command(root, file.name, "--trust")
            return f"{changed}, and {reason}. If this is meant, run: {command}"
    return f"{changed}. To use it as it is now, run: {add_command(root, file.name)}"


def _originals(root: Path, register: Register) -> Iterator[tuple[Source, Original]]:
    """List the originals that are recorded, and those that can be found from a path's hash."""
    sources = [source for source in register.sources if not source.exclude]
    yield from ((source, original) for source in sources for original in source.originals)
    hashed = [s for s in sources if not s.originals and not s.file.endswith(remainder.ENDING)]
    if not hashed:
        return
    folders, holding = _likely_folders(root.resolve()), {}
    for source in hashed:
        top, slash, rest = source.name.partition("/")
        if top not in holding:
            holding[top] = [folder for folder, names in folders.items() if top in names]
        for folder in holding[top]:
            path = f"{folder / top}{slash}{rest}"
            if source.origin in (origin_hash(path), origin_hash(str(Path(path)))):
                yield source, Original(path=path, content=source.content, stamp="")
                break


def _likely_folders(root: Path) -> dict[Path, set[str]]:
    """List what is in the folders at, beside and above a workspace, and in the home folder's."""
    found: dict[Path, set[str]] = {}
    waiting = [(root, 1), (root.parent, 2), (Path.home(), 1), *((p, 0) for p in root.parents)]
    for folder, depth in waiting:
        if folder not in found and len(found) < _MOST_FOLDERS:
            with suppress(OSError), os.scandir(folder) as listing:
                entries = [entry for entry in listing if not entry.name.startswith(".")]
                found[folder] = {entry.name for entry in entries}
                inner = (e for e in entries if depth and e.is_dir(follow_symlinks=False))
                waiting += [(Path(entry.path), depth - 1) for entry in inner]
    return found
