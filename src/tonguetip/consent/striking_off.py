"""The register as it will be without one person, and the remainders that it will list."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import PurePosixPath

from tonguetip.consent.holdings import Holding
from tonguetip.consent.names import Name
from tonguetip.consent.register import STORE, Register, Source, kept_path, name_hash
from tonguetip.consent.remainders import Remainder
from tonguetip.consent.staging import Changes
from tonguetip.corpus.readers.gathering import gathered, portable
from tonguetip.storage import paths
from tonguetip.storage.files import content_hash

Shared = Mapping[Holding, Sequence[Remainder | None]]  # what stays of each part, if not all


def struck_off(
    register: Register,
    name: Name,
    held: Sequence[Holding],
    given: Collection[Holding],
    shared: Shared,
    changes: Changes,
) -> Register:
    """Stage what stays of each `shared` file, and give the register that lists it."""
    sources: list[Source] = []
    moved: dict[str, list[str]] = {holding.shown: [] for holding in given}
    stored = {holding.digest for holding in held if holding.source}
    stored |= {original.path for source in register.sources for original in source.originals}
    for holding in held:
        source, left = holding.source, shared.get(holding)
        if not source and left:
            moved[holding.shown] = list(_stage_beside(holding, left, name, stored, changes))
        elif source and not left and holding not in given:
            sources.append(_without_giver(source, name, holding))
        elif source and left and (rest := left[0]) and (content := rest.content):
            sources.append(_without_giver(rest.in_place_of(source), name, holding))
            changes.write(holding.root / paths.RAW / sources[-1].file, content)
    afterwards = {
        "sources": tuple(sources),
        "claims": tuple(
            claim.model_copy(update={"file": file})
            for claim in register.claims
            if not any(map(name.is_, claim.givers))
            for file in moved.get(claim.file, [claim.file])
        ),
        "contributors": {n: c for n, c in register.contributors.items() if not name.is_(n)},
        "links": {n: link for n, link in register.links.items() if n != name_hash(name.typed)},
        "exclude_speakers": _others(register.exclude_speakers, name),
    }
    return register.model_copy(update=afterwards)


def renamed(
    register: Register, name: Name, held: Collection[Holding], changes: Changes
) -> Register:
    """Take the person's name out of some sources' names, and forget where those came from."""
    by_file = {holding.source.file: holding for holding in held if holding.source}
    sources = []
    for source in register.sources:
        if holding := by_file.get(source.file):
            known_as = name.removed_from(source.name)
            stem = portable(PurePosixPath(known_as).stem)
            file = f"{STORE}/{source.content}-{stem}{holding.path.suffix}"
            changes.delete(holding.path)
            changes.write(holding.root / paths.RAW / file, holding.path.read_bytes())
            # One in data/raw must stay listed, or it would be read as a source of its own.
            originals = tuple(o for o in source.originals if o.path.startswith(f"{paths.RAW}/"))
            source = source.model_copy(
                update={"name": known_as, "file": file, "originals": originals}
            )
        sources.append(source)
    return register.model_copy(update={"sources": tuple(sources)})


def _stage_beside(
    holding: Holding,
    left: Sequence[Remainder | None],
    name: Name,
    stored: Collection[str],
    changes: Changes,
) -> Iterator[str]:
    """Put what stays of an unregistered file, or of each member of a zip, in its place.

    `stored` has the sources' hashes and original paths. Such a file in data/raw is not put back:
    its source stands for it, and its remainder would be published whatever the source's consent.
    """
    folder = holding.top / name.removed_from(
        holding.path.parent.relative_to(holding.top).as_posix()
    )
    with gathered([holding.path], not_read=str) as files:
        for file, rest in zip(files, left, strict=True):
            known_by = (content_hash(file.path), kept_path(holding.root, file.origin))
            is_a_source = holding.is_in(paths.RAW) and any(key in stored for key in known_by)
            content = rest.content if rest else file.path.read_bytes()
            if content and not is_a_source:
                new = PurePosixPath(rest.file_name(file.name) if rest else file.name).name
                path = changes.write_new(folder / portable(new), content)
                yield path.relative_to(holding.root).as_posix()


def _without_giver(source: Source, name: Name, holding: Holding) -> Source:
    """Take the person out of a source's terms. If it was theirs, the next who gave it has it."""
    lists = ("also_from", "agreed", "withheld_by")
    changes: dict[str, object] = {key: _others(getattr(source, key), name) for key in lists}
    if name.is_(source.contributor):
        heir, *others = source.also_from
        changes |= {"contributor": heir, "also_from": tuple(others)}
        if any(reading.kind == "chat" for reading in holding.readings):
            # In a chat, the contributor's consent is for their own messages.
            changes["consent"] = "publish" if heir in source.agreed else "private"
    return source.model_copy(update=changes)


def _others(names: Sequence[str], name: Name) -> tuple[str, ...]:
    return tuple(other for other in names if not name.is_(other))
