"""The steps from what was read to sentences, which `ingest` and `tonguetip read` share."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, partial
from itertools import compress
from pathlib import Path
from typing import NamedTuple

from tonguetip.corpus.cleaning.cleaner import Cleaner, Removal, has_words
from tonguetip.corpus.cleaning.corrections import Corrector
from tonguetip.corpus.cleaning.respelling import Change, Respeller, signs_in
from tonguetip.corpus.cleaning.rules import NO_RULES, Rules
from tonguetip.corpus.inference import admitting, infer
from tonguetip.corpus.language_id import in_contact_language
from tonguetip.corpus.orthography import Orthography
from tonguetip.corpus.readers import check_patterns_were_used, limits, read_file
from tonguetip.corpus.readers.file import Passage
from tonguetip.corpus.readers.gathering import gathered
from tonguetip.corpus.settings import CorpusSettings, OrthographySettings
from tonguetip.errors import UserError


class SourceText(NamedTuple):
    """One source's passages, before cleaning."""

    passages: list[Passage]
    private: bool = False
    word_list: bool = False
    name: str = ""  # which the headings of spelling.txt match


@dataclass
class Prepared:
    """One source's clean sentences, and what cleaning removed and changed."""

    sentences: list[Passage]  # spelling variants are not merged yet
    removals: list[Removal]
    as_read: list[str] = field(default_factory=list)  # each sentence before any rule or correction
    respelt: Counter[Change] = field(default_factory=Counter)
    corrected: Counter[Change] = field(default_factory=Counter)


def texts_in(
    paths: Sequence[Path], tiers: Sequence[str], corpus: CorpusSettings
) -> list[SourceText]:
    """Read some files that need not be sources of any workspace."""
    with gathered(paths, tiers) as files:
        readings = [(file.name, read_file(file, [corpus.tiers])) for file in files]
    check_patterns_were_used(tiers, {name: reading.offered for name, reading in readings})
    return [
        SourceText(reading.passages, word_list=reading.kind == "words", name=name)
        for name, reading in readings
    ]


def sentences_in(
    paths: Sequence[Path], tiers: Sequence[str], corpus: CorpusSettings, given: OrthographySettings
) -> list[str]:
    """Read and clean some files, keeping their own apostrophes and other spelling variants."""
    prepared, _ = prepare(texts_in(paths, tiers, corpus), corpus, given)
    return [sentence.text for text in prepared for sentence in text.sentences]


def prepare(
    texts: Sequence[SourceText],
    corpus: CorpusSettings,
    given: OrthographySettings,
    rules: Rules = NO_RULES,
) -> tuple[list[Prepared], Orthography]:
    """Clean and correct each source's sentences, and infer the orthography from them all.

    Sentences are cut before any rule is applied, so that no rule changes which there are.
    """
    size = sum(passage.text.count(" ") + 1 for text in texts for passage in text.passages)
    if size > limits.WORDS:
        raise UserError(
            f"The files hold about {size:,} words, and the limit is {limits.WORDS:,}. "
            "Leave some out."
        )
    cleaners = [Cleaner(corpus) for _ in texts]
    texts = [
        text._replace(passages=cleaner.scrub(text.passages))
        for cleaner, text in zip(cleaners, texts, strict=True)
    ]
    orthography = _inferred(texts, given)
    # `ka7a` is no word yet, but a rule for the 7 will make it one.
    lenient = replace(orthography, letters=orthography.letters + signs_in(rules))
    prepared = [
        Prepared(list(cleaner.sentences(text.passages, lenient)), cleaner.removals)
        for cleaner, text in zip(cleaners, texts, strict=True)
    ]
    if corpus.contact_example.strip():
        running = [one for one, text in zip(prepared, texts, strict=True) if not text.word_list]
        _drop_contact_language(running, corpus.contact_example, orthography)
    for one in prepared:
        one.as_read.extend(sentence.text for sentence in one.sentences)

    if rules.spelling:
        respeller = cache(partial(Respeller, orthography=orthography))  # most sources share one
        for i, one in enumerate(prepared):
            change = respeller(rules.for_source(texts[i].name)).change
            texts[i] = _rewritten(texts[i], one, change, one.respelt)
        orthography = _inferred(texts, given)
    if rules.corrections:
        change = Corrector(rules.corrections, orthography).change
        for i, one in enumerate(prepared):
            texts[i] = _rewritten(texts[i], one, change, one.corrected)
        orthography = _inferred(texts, given)
    chosen = (word for rule in rules.corrections for word in rule.new.split())
    orthography = admitting(orthography, [*chosen, *rules.added])
    for one in prepared if rules.spelling or rules.corrections else ():
        _drop_wordless(one, orthography)
    return prepared, orthography


def _inferred(texts: Sequence[SourceText], given: OrthographySettings) -> Orthography:
    def evidence(word_list: bool) -> list[str]:
        # The orthography ships, so private text has no say in it.
        chosen = (text for text in texts if not text.private and text.word_list == word_list)
        return [passage.text for text in chosen for passage in text.passages]

    return infer(evidence(word_list=False) or evidence(word_list=True), given)


def _rewritten(
    text: SourceText, prepared: Prepared, change: Callable[[str], Change], made: Counter[Change]
) -> SourceText:
    """Change a source's sentences and count the changes. Give its passages with the same ones."""

    def changed(passage: Passage) -> Passage:
        tokens = (change(token).new for token in passage.text.split(" "))
        return passage._replace(text=" ".join(filter(None, tokens)))

    tokens = Counter(token for sentence in prepared.sentences for token in sentence.text.split(" "))
    made.update({change(token): times for token, times in tokens.items() if change(token).rules})
    prepared.sentences = list(map(changed, prepared.sentences))
    return text._replace(passages=list(map(changed, text.passages)))


def _drop_wordless(text: Prepared, orthography: Orthography) -> None:
    """Drop the sentences in which the rules have left no word."""
    worded = [has_words(sentence.text, orthography) for sentence in text.sentences]
    gone = (s for s, is_kept in zip(text.sentences, worded, strict=True) if not is_kept)
    text.removals += [Removal("no words", sentence.text, sentence.place) for sentence in gone]
    text.sentences = list(compress(text.sentences, worded))
    text.as_read = list(compress(text.as_read, worded))


def _drop_contact_language(texts: list[Prepared], example: str, orthography: Orthography) -> None:
    def words(text: str) -> list[str]:
        return orthography.words(orthography.fold(orthography.normalise(text)))

    if len(words(example)) < 50:
        raise UserError(
            "params.yaml: corpus.contact_example has under 50 words, too few to know a language "
            "by. Paste a few hundred words of everyday text in it."
        )
    sentences = [words(sentence.text) for text in texts for sentence in text.sentences]
    verdicts = iter(in_contact_language(sentences, words(example)))
    for text in texts:
        judged = [(sentence, next(verdicts)) for sentence in text.sentences]
        text.sentences[:] = [sentence for sentence, contact in judged if not contact]
        text.removals.extend(
            Removal("contact language", s.text, s.place) for s, contact in judged if contact
        )
