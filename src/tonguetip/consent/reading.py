"""Reading all the sources in data/raw, and finding whose speech is left out of them."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from tonguetip.consent.register import (
    REGISTER,
    Register,
    Source,
    kept_path,
    loose,
    name_hash,
    plain,
    root_of,
)
from tonguetip.consent.remainders import Sieve
from tonguetip.corpus.readers import Reading, read_file
from tonguetip.corpus.readers.file import File
from tonguetip.corpus.readers.gathering import gathered
from tonguetip.corpus.settings import CorpusSettings
from tonguetip.corpus.withdrawn_text import WithdrawnText
from tonguetip.errors import UserError
from tonguetip.storage.files import content_hash


def read_sources(
    raw: Path, register: Register, corpus: CorpusSettings
) -> Iterator[tuple[str, Source, Reading]]:
    """Read the registered files, then those that the owner has put in data/raw directly."""
    seen, sieve = set(register.withdrawn), Sieve.of(raw, register)
    for source in register.sources:
        file = File(raw / source.file, source.name, source.tiers or corpus.tiers)
        content = content_hash(file.path) if file.path.exists() else ""
        seen.add(content)
        if not source.exclude:
            yield content, source, read_file(file)
    # Once such a file has been given, its source stands for it, even after an edit.
    given = {o.path for source in register.sources for o in source.originals}
    with gathered(loose(raw), corpus.tiers) as files:
        for file in (f for f in files if kept_path(root_of(raw), f.origin) not in given):
            if (content := content_hash(file.path)) not in seen:
                seen.add(content)
                reading = read_file(file)
                if left := sieve.remainder(reading, file.name):
                    reading = left.reading
                consent = "private" if reading.kind == "chat" else "publish"
                source = Source.model_construct(name=file.name, file=file.name, consent=consent)
                yield content, source, reading


def excluded_speakers(raw: Path, register: Register, readings: list[Reading]) -> set[str]:
    """Name the excluded and withdrawn speakers as the files spell them.

    An excluded name that no file has or had is refused, since a misspelt one would exclude nobody.
    """
    speakers = {passage.speaker for reading in readings for passage in reading.passages} - {""}
    known = {*map(name_hash, speakers), *WithdrawnText.load(raw).speakers, *register.withdrawn}
    for n, name in enumerate(register.exclude_speakers, 1):
        if name_hash(name) not in known and plain(name) not in map(
            plain, _set_aside(raw, register)
        ):
            raise UserError(
                f"{raw / REGISTER}: entry {n} of exclude_speakers is not a speaker in any source. "
                "Spell it as the corpus report does, or remove it."
            )
    unwanted = set(map(plain, register.exclude_speakers))
    return {s for s in speakers if plain(s) in unwanted or name_hash(s) in register.withdrawn}


def _set_aside(raw: Path, register: Register) -> Iterator[str]:
    """Name the speakers in excluded files, skipping any that was excluded for being unreadable."""
    for source in register.sources:
        with suppress(UserError):
            if source.exclude:
                reading = read_file(File(raw / source.file, source.name, source.tiers))
                yield from {passage.speaker for passage in reading.passages}
