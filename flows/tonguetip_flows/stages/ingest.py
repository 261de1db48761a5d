"""The ingest stage: data/raw in, data/clean out.

sentences.jsonl holds what may be published, private.jsonl what may not, and words.jsonl the
published word lists.
"""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from tonguetip import console
from tonguetip.consent.register import (
    REGISTER,
    Register,
    Source,
    load_register,
    loose,
    name_hash,
    plain,
)
from tonguetip.corpus.account import Account, RemovedText, SourceAccount, StepAccount
from tonguetip.corpus.cleaning.cleaner import Removal
from tonguetip.corpus.cleaning.preparation import SourceText, prepare
from tonguetip.corpus.orthography import Orthography
from tonguetip.corpus.readers import Reading, read_file
from tonguetip.corpus.readers.file import File, Passage
from tonguetip.corpus.readers.gathering import gathered
from tonguetip.corpus.records import Extra, Sentence, write_records
from tonguetip.corpus.settings import CorpusSettings, OrthographySettings
from tonguetip.errors import UserError
from tonguetip.storage import paths
from tonguetip.storage.files import content_hash, digest, write_json
from tonguetip.workspace import Workspace

_EXAMPLES = 20  # kept of each step in each source


def run(workspace: Workspace) -> None:
    console.say("Reading the sources")
    ingest(workspace.root, workspace.settings.corpus, workspace.settings.orthography)


def ingest(root: Path, corpus: CorpusSettings, orthography: OrthographySettings) -> None:
    """Read every source, clean it, and write its sentences with an account of what was left out."""
    raw = root / paths.RAW
    register = load_register(raw)
    found = list(_read_sources(raw, register, corpus))
    if not found:
        raise UserError(f"{raw}: there is no text to build from. Give `tonguetip build` a file.")
    excluded = _excluded_speakers(raw, register, [reading for _, _, reading in found])
    texts = [
        SourceText(
            [passage for passage in reading.passages if passage.speaker not in excluded],
            private=source.consent == "private",
            word_list=reading.kind == "words",
        )
        for _, source, reading in found
    ]
    prepared, resolved = prepare(texts, corpus, orthography)

    published: list[Sentence] = []
    private: list[Sentence] = []
    listed: list[Extra] = []
    accounts = []
    for (content, source, reading), text, (passages, removals) in zip(
        found, texts, prepared, strict=True
    ):
        sentences = [_sentence(passage, source, resolved) for passage in passages]
        if text.private:
            private += sentences
        elif text.word_list:
            listed += [
                Extra([word], max(1, passage.times), private=False)
                for sentence, passage in zip(sentences, passages, strict=True)
                for word in resolved.words(sentence.text)
            ]
        else:
            published += sentences
        removals += [
            Removal("excluded", "", p.place) for p in reading.passages if p.speaker in excluded
        ]
        accounts.append(
            SourceAccount(
                id=content,
                reading=digest([], [passage.text for passage in text.passages]),
                **source.model_dump(include={"file", "name", "contributor", "consent"}),
                kind=reading.kind,
                tiers=reading.tiers,
                speakers=sorted({sentence.speaker for sentence in sentences} - {""}),
                sentences=0 if text.word_list else len(sentences),
                words=sum(len(resolved.words(sentence.text)) for sentence in sentences),
                removed=_by_step(removals, text.private),
            )
        )

    write_records(root / paths.SENTENCES, published)
    write_records(root / paths.PRIVATE_SENTENCES, private)
    write_records(root / paths.WORD_LISTS, listed)
    public = {"id", "reading", "consent", "sentences", "words"}
    write_json(root / paths.SOURCES, [account.model_dump(include=public) for account in accounts])
    write_json(root / paths.ORTHOGRAPHY, asdict(resolved))
    write_json(root / paths.ACCOUNT, Account(sources=accounts).model_dump())


def _read_sources(
    raw: Path, register: Register, corpus: CorpusSettings
) -> Iterator[tuple[str, Source, Reading]]:
    """Read the registered files, then those that the owner has put in data/raw directly."""
    seen = set(register.withdrawn)
    for source in register.sources:
        file = File(raw / source.file, source.name, source.tiers or corpus.tiers)
        content = content_hash(file.path) if file.path.exists() else ""
        seen.add(content)
        if not source.exclude:
            yield content, source, read_file(file)
    with gathered(loose(raw), corpus.tiers) as files:
        for file in files:
            if (content := content_hash(file.path)) not in seen:
                seen.add(content)
                reading = read_file(file)
                consent = "private" if reading.kind == "chat" else "publish"
                source = Source.model_construct(name=file.name, file=file.name, consent=consent)
                yield content, source, reading


def _excluded_speakers(raw: Path, register: Register, readings: list[Reading]) -> set[str]:
    """Name the excluded and withdrawn speakers as the files spell them.

    An excluded name that no file has is refused, since a misspelt one would exclude nobody.
    """
    speakers = {passage.speaker for reading in readings for passage in reading.passages} - {""}
    known = set(map(plain, speakers))
    for n, name in enumerate(register.exclude_speakers, 1):
        if plain(name) not in known and plain(name) not in map(plain, _set_aside(raw, register)):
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


def _sentence(passage: Passage, source: Source, orthography: Orthography) -> Sentence:
    text = orthography.normalise(passage.text)
    document = passage.document or source.name
    return Sentence(text, source.file, document, passage.speaker, passage.place)


def _by_step(removals: list[Removal], private: bool) -> dict[str, StepAccount]:
    """Count each step's removals, with examples that quote no private text."""
    steps: dict[str, list[Removal]] = defaultdict(list)
    for removal in removals:
        steps[removal.step].append(removal)
    accounts = {}
    for step, removed in steps.items():
        # One example of each kind, since a single mark can be there a thousand times.
        firsts: dict[str, RemovedText] = {}
        for _, text, place in removed:
            if len(firsts) < _EXAMPLES:
                firsts.setdefault(
                    text or place, RemovedText(text="" if private else text[:200], place=place)
                )
        accounts[step] = StepAccount(count=len(removed), examples=list(firsts.values()))
    return accounts
