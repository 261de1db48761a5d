"""The steps from what was read to sentences, which `ingest` and `tonguetip read` share."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from tonguetip.corpus.cleaning.cleaner import Cleaner, Removal
from tonguetip.corpus.inference import infer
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


class Prepared(NamedTuple):
    """One source's clean sentences, and what cleaning removed."""

    sentences: list[Passage]  # spelling variants are not merged yet
    removals: list[Removal]


def sentences_in(
    paths: Sequence[Path], tiers: Sequence[str], corpus: CorpusSettings, given: OrthographySettings
) -> list[str]:
    """Read and clean some files, keeping their own apostrophes and other spelling variants."""
    with gathered(paths, tiers) as files:
        readings = [(file.name, read_file(file, [corpus.tiers])) for file in files]
    check_patterns_were_used(tiers, {name: reading.offered for name, reading in readings})
    texts = [
        SourceText(reading.passages, word_list=reading.kind == "words") for _, reading in readings
    ]
    return [
        sentence.text for text in prepare(texts, corpus, given)[0] for sentence in text.sentences
    ]


def prepare(
    texts: Sequence[SourceText], corpus: CorpusSettings, given: OrthographySettings
) -> tuple[list[Prepared], Orthography]:
    """Clean each source into sentences, with the orthography that is inferred from them all."""
    size = sum(passage.text.count(" ") + 1 for text in texts for passage in text.passages)
    if size > limits.WORDS:
        raise UserError(
            f"The files hold about {size:,} words, and the limit is {limits.WORDS:,}. "
            "Leave some out."
        )
    cleaners = [Cleaner(corpus) for _ in texts]
    scrubbed = [cleaner.scrub(text.passages) for cleaner, text in zip(cleaners, texts, strict=True)]

    def evidence(word_list: bool) -> list[str]:
        # The orthography ships, so private text has no say in it.
        chosen = (i for i, t in enumerate(texts) if not t.private and t.word_list == word_list)
        return [passage.text for i in chosen for passage in scrubbed[i]]

    orthography = infer(evidence(word_list=False) or evidence(word_list=True), given)
    prepared = [
        Prepared(list(cleaner.sentences(passages, orthography)), cleaner.removals)
        for cleaner, passages in zip(cleaners, scrubbed, strict=True)
    ]
    if corpus.contact_example.strip():
        running = [one for one, text in zip(prepared, texts, strict=True) if not text.word_list]
        _drop_contact_language(running, corpus.contact_example, orthography)
    return prepared, orthography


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
