"""The one way into `release/`. Stored releases never change, and `history.json` lists them."""

import hashlib
import shutil
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from tonguetip.errors import UserError
from tonguetip.files import read_json, write_json

FORMAT = 1


def history(workspace: Path) -> list[dict[str, Any]]:
    """Each promotion, oldest first. The last is the champion."""
    path = workspace / "releases/history.json"
    if not path.exists():
        return []
    stored = read_json(path)
    if stored["format"] > FORMAT:
        raise UserError(f"{path} was written by a newer Tonguetip. Upgrade to open it.")
    return stored["promotions"]


def promote(workspace: Path) -> None:
    """Make the candidate the champion. Each step can be repeated after a crash."""
    from tonguetip.tuning.tracking import Tracker

    candidate, promotions = workspace / "build/candidate", history(workspace)
    name = fingerprint(candidate / "release")
    stored = workspace / "releases" / name
    if not stored.exists():
        _copy_whole(candidate, stored, workspace / "build/storing")
    if not promotions or promotions[-1]["release"] != name:
        parent = promotions[-1]["release"] if promotions else None
        when = datetime.now(UTC).isoformat(timespec="seconds")
        promotions.append({"release": name, "parent": parent, "when": when})
        write_json(
            workspace / "releases/history.json", {"format": FORMAT, "promotions": promotions}
        )
    if fingerprint(workspace / "release") != name:
        _copy_whole(stored / "release", workspace / "release", workspace / "release.new")
    figures, about = (
        read_json(stored / "release" / file) for file in ("metrics.json", "release.json")
    )
    tags = {
        "family": figures["family"],
        "parent": promotions[-1]["parent"],
        "sources": " ".join(source["id"] for source in about["sources"])[:5000],
    }
    flat = {
        f"{part}_{key}": value
        for part in ("test", "shipped")
        for key, value in figures[part].items()
    }
    Tracker(workspace).crown(stored / "release", name, flat, tags)


def fingerprint(folder: Path) -> str:
    """A release's name. The app, which `tonguetip apk` adds later, does not change it."""
    digest = hashlib.sha256()
    files = (p for p in folder.rglob("*") if p.is_file() and not p.name.startswith("keyboard.apk"))
    for name in sorted(path.relative_to(folder).as_posix() for path in files):
        digest.update(name.encode() + hashlib.sha256((folder / name).read_bytes()).digest())
    return digest.hexdigest()[:12]


def _copy_whole(source: Path, target: Path, draft: Path) -> None:
    """Copy beside the target and swap by renaming, so that it is never half written."""
    old = draft.with_suffix(".old")
    for leftover in (draft, old):
        shutil.rmtree(leftover, ignore_errors=True)
    shutil.copytree(source, draft, copy_function=shutil.copyfile)
    target.parent.mkdir(exist_ok=True)
    if target.exists():
        target.rename(old)
    draft.rename(target)
    shutil.rmtree(old, ignore_errors=True)
