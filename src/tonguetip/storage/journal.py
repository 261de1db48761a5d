"""data/purge.json: a withdrawal, written down whole before any of it is done.

New files wait in data/.staged, and the journal lists what to delete and what to move. Until it is
written nothing has changed. Once it is, whoever next locks the workspace makes the changes.
"""

from collections.abc import Collection, Mapping
from pathlib import Path

from tonguetip.storage import formats, paths
from tonguetip.storage.files import remove


def commit(
    root: Path,
    delete: Collection[Path],
    move: Mapping[Path, Path],
    *,
    unaffected: Collection[str] | None,
    related: bool,
) -> None:
    """Write the journal. `unaffected` is for the purge, and is None if there is none to do."""

    def name(path: Path) -> str:
        return path.relative_to(root).as_posix()

    if (path := root / paths.UNFINISHED_PURGE).exists():  # an earlier person's is still to do
        before = formats.UNFINISHED_PURGE.read(path)
        unaffected = [h for h in before["unaffected"] if unaffected is None or h in unaffected]
        related |= before["related"]
    journal = {
        "delete": sorted(map(name, set(delete) - set(move.values()))),
        "move": [(name(old), name(new)) for old, new in move.items()],
        "unaffected": None if unaffected is None else sorted(unaffected),
        "related": related,
    }
    formats.UNFINISHED_PURGE.write(path, journal)


def finish_changes(root: Path) -> None:
    """Make the changes that the journal lists, however many were made before. The purge is left."""
    path = root / paths.UNFINISHED_PURGE
    if path.exists():
        with formats.UNFINISHED_PURGE.reading(path) as journal:
            deletions = [root / name for name in journal["delete"]]
            moves = [(root / old, root / new) for old, new in journal["move"]]
        for old, new in moves:
            if old.exists():
                new.parent.mkdir(parents=True, exist_ok=True)
                old.replace(new)
        remove(*deletions)
        if journal["unaffected"] is None:
            path.unlink()
        elif deletions or moves:  # their names must go, and later files may take their places
            formats.UNFINISHED_PURGE.write(path, journal | {"delete": [], "move": []})
    remove(root / paths.STAGED, path.with_name(f".{path.name}.new"))
