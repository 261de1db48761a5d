"""The ingest stage: data/raw and data/review in, data/clean out.

sentences.jsonl holds what may be published, private.jsonl what may not, and words.jsonl the
published word lists. decided.json has the words that the review dropped and approved.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path

from tonguetip import console
from tonguetip.consent.influence import repetitive
from tonguetip.consent.private_text import shared_phrases
from tonguetip.consent.reading import excluded_speakers, read_sources
from tonguetip.consent.register import Source, load_register
from tonguetip.consent.writers import divided
from tonguetip.corpus.account import Account, RemovedText, SourceAccount, StepAccount
from tonguetip.corpus.barred import write_barred
from tonguetip.corpus.cleaning.cleaner import Removal
from tonguetip.corpus.cleaning.preparation import Prepared, SourceText, prepare
from tonguetip.corpus.orthography import Orthography
from tonguetip.corpus.readers import Reading
from tonguetip.corpus.readers.file import Passage
from tonguetip.corpus.records import Extra, Sentence, write_records
from tonguetip.corpus.repeats import sentence_key
from tonguetip.corpus.settings import CorpusSettings, OrthographySettings
from tonguetip.errors import UserError
from tonguetip.review.corpus import ReviewedCorpus
from tonguetip.review.decisions import load_rules
from tonguetip.review.outcome import outcome
from tonguetip.review.usage import Usage
from tonguetip.storage import paths
from tonguetip.storage.files import write_json
from tonguetip.workspace import Workspace

_EXAMPLES = 20  # kept of each step in each source


@dataclass
class Taken:
    """One source, from its reading to its sentences."""

    id: str
    source: Source
    reading: Reading
    texts: tuple[SourceText, SourceText]  # what may be published, and what may not
    removals: list[Removal]
    published: list[Sentence] = field(default_factory=list)
    listed: list[Extra] = field(default_factory=list)  # in place of those, if it is a word list
    private: list[Sentence] = field(default_factory=list)


def run(workspace: Workspace) -> None:
    console.say("Reading the sources")
    for note in ingest(workspace.root, workspace.settings.corpus, workspace.settings.orthography):
        console.say(note)


def ingest(root: Path, corpus: CorpusSettings, given: OrthographySettings) -> list[str]:
    """Read, clean and correct every source, and write its sentences with an account of the rest.

    It gives a note on any line of data/review that did nothing.
    """
    found = read_corpus(root, corpus, given)
    write_records(root / paths.SENTENCES, found.published)
    write_records(root / paths.PRIVATE_SENTENCES, found.private)
    write_records(root / paths.WORD_LISTS, found.listed)
    public = {"id", "consent", "sentences", "words"}
    write_json(root / paths.SOURCES, [s.model_dump(include=public) for s in found.account.sources])
    write_barred(root, *load_register(root / paths.RAW).barred())
    write_json(root / paths.ORTHOGRAPHY, asdict(found.orthography))
    write_json(root / paths.ACCOUNT, found.account.model_dump())
    found.outcome.save(root)
    found.usage.save(root)
    return found.usage.notes(found.rules, found.orthography)


def read_corpus(root: Path, corpus: CorpusSettings, given: OrthographySettings) -> ReviewedCorpus:
    """Work out all that data/clean will hold, and write nothing."""
    rules, sources = load_rules(root), take_sources(root, corpus)
    if not sources:
        raise UserError(
            f"{root / paths.RAW}: there is no text to build from. Give `tonguetip build` a file."
        )
    texts = [text for taken in sources for text in taken.texts]
    prepared, orthography = prepare(texts, corpus, given, rules)
    _make_sentences(sources, prepared, orthography)
    published = [sentence for taken in sources for sentence in taken.published]
    private = [sentence for taken in sources for sentence in taken.private]
    listed = [extra for taken in sources for extra in taken.listed]
    account = Account(sources=[_account(taken, orthography) for taken in sources])

    shared = [e for e in shared_phrases(private, account, orthography, set()) if len(e.words) == 1]
    shipping = [*(s.text for s in published), *(extra.words[0] for extra in (*listed, *shared))]
    decided = outcome(root, rules, prepared, shipping, orthography)
    names = {source.name for source in load_register(root / paths.RAW).sources}
    names.update(text.name for text in texts)
    usage = Usage.of(rules, zip(texts, prepared, strict=True), names, decided.in_text, orthography)
    return ReviewedCorpus(
        published, private, listed, shared, account, orthography, rules, decided, usage
    )


def take_sources(root: Path, corpus: CorpusSettings) -> list[Taken]:
    """Read every source, less its excluded speakers, and divide it by what may be published."""
    raw = root / paths.RAW
    register = load_register(raw)
    found = list(read_sources(raw, register, corpus))
    excluded = excluded_speakers(raw, register, [reading for _, _, reading in found])
    sources = []
    for content, source, reading in found:
        public, private = (
            SourceText(
                [passage for passage in passages if passage.speaker not in excluded],
                private=is_private,
                word_list=reading.kind == "words",
                name=source.name,
            )
            for passages, is_private in zip(
                divided(reading, source, register), (False, True), strict=True
            )
        )
        gone = [Removal("excluded", "", p.place) for p in reading.passages if p.speaker in excluded]
        gone += [Removal("restricted", "", place) for place in reading.restricted]
        sources.append(Taken(content, source, reading, (public, private), gone))
    return sources


def _make_sentences(
    sources: Sequence[Taken], prepared: Sequence[Prepared], orthography: Orthography
) -> None:
    """Give each source its sentences or listed words, less those that are too alike."""
    running = [
        (t.source.contributor, [] if t.texts[0].word_list else [p.text for p in public.sentences])
        for t, public in zip(sources, prepared[::2], strict=True)
    ]
    for taken, public, private, too_alike in zip(
        sources, prepared[::2], prepared[1::2], repetitive(running, orthography), strict=True
    ):
        taken.removals += public.removals
        for n, (passage, as_read) in enumerate(zip(public.sentences, public.as_read, strict=True)):
            if n in too_alike:
                taken.removals.append(Removal("formulaic", passage.text, passage.place))
            elif taken.texts[0].word_list:
                taken.listed += [
                    Extra([word], max(1, passage.times), private=False, source=taken.source.file)
                    for word in orthography.words(orthography.normalise(passage.text))
                ]
            else:
                taken.published.append(_sentence(passage, as_read, taken.source, orthography))
        taken.private = [
            _sentence(passage, as_read, taken.source, orthography)
            for passage, as_read in zip(private.sentences, private.as_read, strict=True)
        ]
        taken.removals += [removal._replace(text="") for removal in private.removals]


def _account(taken: Taken, orthography: Orthography) -> SourceAccount:
    sentences = taken.published + taken.private
    return SourceAccount(
        id=taken.id,
        **taken.source.model_dump(include={"file", "name", "contributor", "consent"}),
        kind=taken.reading.kind,
        tiers=taken.reading.tiers,
        speakers=sorted({sentence.speaker for sentence in sentences} - {""}),
        sentences=0 if taken.texts[0].word_list else len(sentences),
        words=len(taken.listed) + sum(len(orthography.words(s.text)) for s in sentences),
        private_words=sum(len(orthography.words(s.text)) for s in taken.private),
        removed=_by_step(taken.removals),
    )


def _sentence(passage: Passage, as_read: str, source: Source, orthography: Orthography) -> Sentence:
    text = orthography.normalise(passage.text)
    document = passage.document or source.name
    return Sentence(
        text, source.file, document, passage.speaker, passage.place, sentence_key(as_read)
    )


def _by_step(removals: list[Removal]) -> dict[str, StepAccount]:
    """Count each step's removals, with examples."""
    steps: dict[str, list[Removal]] = defaultdict(list)
    for removal in removals:
        steps[removal.step].append(removal)
    accounts = {}
    for step, removed in steps.items():
        examples = [RemovedText(text=text[:200], place=place) for _, text, place in _shown(removed)]
        accounts[step] = StepAccount(count=len(removed), examples=examples)
    return accounts


def _shown(removed: list[Removal]) -> list[Removal]:
    """Choose one step's examples: each kind once, since a mark can be there a thousand times."""
    if removed[0].step == "damaged":  # someone has to go and mend each of these
        return removed
    firsts: dict[str, Removal] = {}
    for removal in removed:
        firsts.setdefault(removal.text or removal.place, removal)
    return list(firsts.values())[:_EXAMPLES]
