"""The versions of the sources that only DVC's cache still has, and whether a person is in them."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from tonguetip.consent.raw_text import raw_text
from tonguetip.consent.search import Search
from tonguetip.corpus.readers.gathering import CLUTTER
from tonguetip.storage import paths
from tonguetip.storage.files import content_hash, files_in, read_json
from tonguetip.workspace.dvc_config import cache_elsewhere


@dataclass
class EarlierVersions:
    hashes: set[str] = field(default_factory=set)  # of every file that a run is known to have had
    clean: set[str] = field(default_factory=set)  # those with no sign of the person
    spoken_in: set[str] = field(default_factory=set)  # those that a run found them speaking in
    have_their_text: bool = False
    have_their_name: bool = False  # in the register
    related: bool = False  # whether their text was in related text

    @classmethod
    def of(cls, root: Path, search: Search, present: Collection[str]) -> "EarlierVersions":
        """Search each cached file whose hash is not among the `present` ones."""
        found = cls()
        cached = dict(_cached(root)) | dict.fromkeys(files_in(root / paths.ACCOUNT), paths.ACCOUNT)
        for path, place in cached.items():
            if place == paths.ACCOUNT:
                for digest, contributor, speakers in _people(path):
                    found.hashes.add(digest)
                    if any(map(search.name.is_, speakers)):
                        found.spoken_in.add(digest)
                    found.have_their_text |= any(map(search.name.is_, (contributor, *speakers)))
            elif place == paths.REGISTER:
                found.have_their_name |= search.is_in(path.read_text("utf-8", "replace"))
            elif (digest := content_hash(path)) not in present and not CLUTTER.fullmatch(
                place.name
            ):
                found.hashes.add(digest)
                lines, is_whole = raw_text(path)
                if search.labels(lines) or search.text.first_copy(lines):
                    found.have_their_text = True
                    found.related |= place.is_relative_to(paths.RELATED)
                elif is_whole and not search.is_in(place.name):
                    found.clean.add(digest)
        return found


def _cached(root: Path) -> Iterator[tuple[Path, PurePosixPath]]:
    """List the cached sources, related texts and accounts, each with the path that it had.

    DVC keeps a folder as a list of its files' hashes, which does not say what folder it was.
    """
    objects = (cache_elsewhere(root) or root / paths.DVC_CACHE) / "files/md5"
    for listing in objects.glob("*/*.dir"):
        with suppress(ValueError):  # a kill left half of it
            hashes = {entry["relpath"]: entry["md5"] for entry in read_json(listing)}
            marks = (paths.REGISTER, paths.RELATED_NOTE, paths.ACCOUNT)
            for mark in [mark for mark in marks if mark.name in hashes][:1]:
                for name in [mark.name] if mark == paths.ACCOUNT else hashes:
                    if (path := objects / hashes[name][:2] / hashes[name][2:]).exists():
                        yield path, mark.parent / name


def _people(account: Path) -> list[tuple[str, str, list[str]]]:
    """Give each source's hash, contributor and speakers, from an account of any version."""
    with suppress(ValueError, LookupError):
        return [(s["id"], s["contributor"], s["speakers"]) for s in read_json(account)["sources"]]
    return []
