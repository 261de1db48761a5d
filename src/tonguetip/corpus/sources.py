"""Bring a user's files into a workspace, and say afterwards what went into the keyboard."""

import hashlib
import os
import shutil
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path, PurePosixPath

from tonguetip.corpus.account import SourceAccount, load_account
from tonguetip.corpus.gathering import gathered, portable
from tonguetip.corpus.readers import Reading, check_patterns_were_used, read_file
from tonguetip.corpus.readers.file import File, Tier
from tonguetip.corpus.records import Extra, read_records
from tonguetip.corpus.register import (
    REGISTER,
    STORE,
    Consent,
    Register,
    Source,
    content_hash,
    load_register,
    save_register,
)
from tonguetip.errors import UserError


def add_sources(
    raw: Path,
    paths: Sequence[Path],
    *,
    contributor: str = "",
    consent: Consent | None = None,
    tiers: Sequence[str] = (),
    terms: str = "",
    default_tiers: Sequence[str] = (),
) -> None:
    """Add every file or, if one cannot be read, none.

    With no `consent`, a new chat is private and any other new file is published.
    `default_tiers` is `corpus.tiers`, which ingest applies to files with no tiers of their own.
    """
    register = load_register(raw)
    sources = list(register.sources)
    known = {
        content_hash(raw / s.file): i for i, s in enumerate(sources) if (raw / s.file).exists()
    }
    answers = dict.fromkeys(source.tiers for source in sources)
    copies: dict[str, Path] = {}
    offered: dict[str, list[Tier]] = {}
    with gathered(paths, tiers) as files:
        hashes = [_readable_hash(file) for file in files]
        unchanged = {known.get(digest) for digest in hashes}
        namesakes: dict[str, dict[int, Source]] = defaultdict(dict)
        for i in sorted(set(range(len(sources))) - unchanged):
            namesakes[PurePosixPath(sources[i].name).name][i] = sources[i]

        for file, digest in zip(files, hashes, strict=True):
            index, name = known.get(digest), PurePosixPath(file.name).name
            if index is None:
                reading = read_file(file, [*reversed(answers), default_tiers])
            else:
                file = replace(file, patterns=tiers or sources[index].tiers)
                reading = read_file(file, [sources[index].tiers, default_tiers])
            offered[file.name] = reading.offered
            new = Source(
                name=file.name,
                contributor=" ".join(contributor.split()),
                consent=consent or ("private" if reading.kind == "chat" else "publish"),
                terms=terms,
                tiers=tuple(p for p in reading.patterns if p in tiers or p not in default_tiers),
                file=f"{STORE}/{digest}-{portable(name)}",
                origin=hashlib.sha256(os.fsencode(file.origin)).hexdigest()[:16],
            )
            if index is not None:
                sources[index] = _again(sources[index], new, consent, sources[index].file)
                continue
            index = _corrected(raw, namesakes[name], new, reading)
            if index is None:
                index = len(sources)
                sources.append(new)
            else:
                sources[index] = _again(namesakes[name].pop(index), new, consent, new.file)
            known[digest], copies[new.file] = index, file.path
        check_patterns_were_used(tiers, offered)
        _store(raw, copies, register.model_copy(update={"sources": tuple(sources)}))
    for replaced in {s.file for s in register.sources} - {s.file for s in sources}:
        (raw / replaced).unlink(missing_ok=True)


def describe_sources(workspace: Path) -> str:
    """The sources and speakers that went in, for the owner to check before sharing a keyboard."""
    sources = load_account(workspace).sources
    lines = ["Sources:", *(f"  {_described(source)}" for source in sources)]
    if speakers := sorted({name for source in sources for name in source.speakers}):
        lines.append(f"Speakers: {', '.join(speakers)}")
    register = workspace / "data" / "raw" / REGISTER
    if register.exists():
        lines.append(f"To leave out a file or a speaker, edit {register} and build again.")
    if private := sum(source.words for source in sources if source.consent == "private"):
        extras = read_records(workspace / "data" / "split" / "extras.jsonl", Extra)
        shared = [extra for extra in extras if extra.private]
        words = [extra for extra in shared if len(extra.words) == 1]
        lines += [
            f"Private text: {sum(word.times for word in words):,} of its {private:,} words were "
            f"used, as {len(words):,} different words and {len(shared) - len(words):,} short "
            "phrases that two contributors wrote separately. The rest was held back.",
            "Once all its writers have reviewed a file and agree, give it again with "
            "--consent publish.",
        ]
    return "\n".join("".join(filter(str.isprintable, line)) for line in lines)


def _described(source: SourceAccount) -> str:
    size = f"{source.sentences:,} sentences, " * (source.kind != "words")
    notes = [
        source.consent,
        source.contributor and f"from {source.contributor}",
        ", ".join(source.tiers) and f"read from {', '.join(source.tiers)}",
    ]
    return f"{source.name}: {size}{source.words:,} words ({'; '.join(filter(None, notes))})"


def _readable_hash(file: File) -> str:
    try:
        return content_hash(file.path)
    except OSError as error:
        raise UserError(f"{file.name}: {error.strerror}. Check that it can be opened.") from error


def _store(raw: Path, copies: dict[str, Path], register: Register) -> None:
    """Files count only once the register lists them, so an interruption adds nothing."""
    try:
        (raw / STORE).mkdir(parents=True, exist_ok=True)
        for name, path in copies.items():
            shutil.copyfile(path, raw / name)
        save_register(raw, register)
    except OSError as error:
        for name in copies:
            (raw / name).unlink(missing_ok=True)
        raise UserError(f"{raw}: {error.strerror}. Nothing was added.") from error


def _again(old: Source, new: Source, consent: Consent | None, file: str) -> Source:
    """A source that is given again keeps what was decided about it, unless that is changed now."""
    # Someone else who has a copy of a private file cannot publish it.
    theirs = new.contributor.casefold() in ("", old.contributor.casefold())
    if consent is None and file != old.file and new.consent == "private":
        consent = "private"  # a longer export of a chat holds messages that nobody has reviewed
    changes = {
        "consent": consent if consent == "private" or (consent and theirs) else old.consent,
        "terms": new.terms if new.terms and theirs else old.terms,
        "tiers": new.tiers,
        "file": file,
        "origin": new.origin if theirs else old.origin,
    }
    return old.model_copy(update=changes)


def _corrected(
    raw: Path, namesakes: dict[int, Source], new: Source, reading: Reading
) -> int | None:
    """The source that a new file corrects. A shared name is not enough: many are `text.txt`."""
    for index, old in namesakes.items():
        if new.contributor.casefold() not in ("", old.contributor.casefold()):
            continue
        # The owner edits files in place, but a volunteer may send new text under an old name.
        if old.origin == new.origin and not new.contributor and reading.kind != "chat":
            return index
        try:
            before = _word_pairs(read_file(File(raw / old.file, old.name, old.tiers)))
        except UserError:
            continue
        if 2 * len(before & _word_pairs(reading)) > len(before):
            return index
    return None


def _word_pairs(reading: Reading) -> set[tuple[str, str]]:
    return {pair for p in reading.passages for pair in pairwise(["", *p.text.lower().split()])}
