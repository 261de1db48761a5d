"""The ingest stage: data/raw in, data/clean out.

sentences.jsonl holds what may be published, private.jsonl what may not, and words.jsonl the
published word lists.
"""

from collections import defaultdict
from dataclasses import asdict
from pathlib import Path

from tonguetip import console
from tonguetip.consent.influence import repetitive
from tonguetip.consent.reading import excluded_speakers, read_sources
from tonguetip.consent.register import (
    Source,
    load_register,
)
from tonguetip.consent.writers import divided
from tonguetip.corpus.account import Account, RemovedText, SourceAccount, StepAccount
from tonguetip.corpus.cleaning.cleaner import Removal
from tonguetip.corpus.cleaning.preparation import SourceText, prepare
from tonguetip.corpus.orthography import Orthography
from tonguetip.corpus.readers.file import Passage
from tonguetip.corpus.records import Extra, Sentence, write_records
from tonguetip.corpus.repeats import sentence_key
from tonguetip.corpus.settings import CorpusSettings, OrthographySettings
from tonguetip.errors import UserError
from tonguetip.storage import paths
from tonguetip.storage.files import digest, write_json
from tonguetip.workspace import Workspace

_EXAMPLES = 20  # kept of each step in each source


def run(workspace: Workspace) -> None:
    console.say("Reading the sources")
    ingest(workspace.root, workspace.settings.corpus, workspace.settings.orthography)


def ingest(root: Path, corpus: CorpusSettings, orthography: OrthographySettings) -> None:
    """Read every source, clean it, and write its sentences with an account of what was left out."""
    raw = root / paths.RAW
    register = load_register(raw)
    found = list(read_sources(raw, register, corpus))
    if not found:
        raise UserError(f"{raw}: there is no text to build from. Give `tonguetip build` a file.")
    excluded = excluded_speakers(raw, register, [reading for _, _, reading in found])
    # Each source gives two texts: what may be published, and what may not.
    texts = [
        SourceText(
            [passage for passage in passages if passage.speaker not in excluded],
            private=is_private,
            word_list=reading.kind == "words",
        )
        for _, source, reading in found
        for passages, is_private in zip(
            divided(reading, source, register), (False, True), strict=True
        )
    ]
    prepared, resolved = prepare(texts, corpus, orthography)
    running = [
        (source.contributor, [] if text.word_list else [p.text for p in clean.sentences])
        for (_, source, _), text, clean in zip(found, texts[::2], prepared[::2], strict=True)
    ]
    too_alike = repetitive(running, resolved)

    published: list[Sentence] = []
    private: list[Sentence] = []
    listed: list[Extra] = []
    accounts = []
    for i, (content, source, reading) in enumerate(found):
        text, (passages, removals), withheld = texts[2 * i], prepared[2 * i], prepared[2 * i + 1]
        removals += [
            Removal("formulaic", passages[n].text, passages[n].place) for n in sorted(too_alike[i])
        ]
        passages = [passage for n, passage in enumerate(passages) if n not in too_alike[i]]
        sentences = [_sentence(passage, source, resolved) for passage in passages]
        if text.word_list:
            listed += [
                Extra([word], max(1, passage.times), private=False, source=source.file)
                for sentence, passage in zip(sentences, passages, strict=True)
                for word in resolved.words(sentence.text)
            ]
        else:
            published += sentences
        theirs = [_sentence(passage, source, resolved) for passage in withheld.sentences]
        private += theirs
        sentences += theirs
        removals += [removal._replace(text="") for removal in withheld.removals]
        removals += [
            Removal("excluded", "", p.place) for p in reading.passages if p.speaker in excluded
        ]
        accounts.append(
            SourceAccount(
                id=content,
                reading=digest(
                    [], *([p.text for p in t.passages] for t in texts[2 * i : 2 * i + 2])
                ),
                **source.model_dump(include={"file", "name", "contributor", "consent"}),
                kind=reading.kind,
                tiers=reading.tiers,
                speakers=sorted({sentence.speaker for sentence in sentences} - {""}),
                sentences=0 if text.word_list else len(sentences),
                words=sum(len(resolved.words(sentence.text)) for sentence in sentences),
                removed=_by_step(removals),
            )
        )

    write_records(root / paths.SENTENCES, published)
    write_records(root / paths.PRIVATE_SENTENCES, private)
    write_records(root / paths.WORD_LISTS, listed)
    public = {"id", "reading", "consent", "sentences", "words"}
    write_json(root / paths.SOURCES, [account.model_dump(include=public) for account in accounts])
    write_json(root / paths.ORTHOGRAPHY, asdict(resolved))
    write_json(root / paths.ACCOUNT, Account(sources=accounts).model_dump())


def _sentence(passage: Passage, source: Source, orthography: Orthography) -> Sentence:
    text = orthography.normalise(passage.text)
    document = passage.document or source.name
    return Sentence(
        text, source.file, document, passage.speaker, passage.place, sentence_key(passage.text)
    )


def _by_step(removals: list[Removal]) -> dict[str, StepAccount]:
    """Count each step's removals, with examples."""
    steps: dict[str, list[Removal]] = defaultdict(list)
    for removal in removals:
        steps[removal.step].append(removal)
    accounts = {}
    for step, removed in steps.items():
        # One example of each kind, since a single mark can be there a thousand times.
        firsts: dict[str, RemovedText] = {}
        for _, text, place in removed:
            if len(firsts) < _EXAMPLES:
                firsts.setdefault(text or place, RemovedText(text=text[:200], place=place))
        accounts[step] = StepAccount(count=len(removed), examples=list(firsts.values()))
    return accounts
