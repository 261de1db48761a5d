"""The text that one model learns, as data/split holds it."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tonguetip.admission.standing import WAITING, Standing, Standings
from tonguetip.consent.private_text import shared_phrases
from tonguetip.consent.word_counts import listed_words, private_words
from tonguetip.corpus import splits
from tonguetip.corpus.records import (
    PARTS,
    Extra,
    Sentence,
    load_orthography,
    read_records,
    write_records,
)
from tonguetip.corpus.repeats import sentence_key
from tonguetip.releasing.stored import sources_used
from tonguetip.storage import paths
from tonguetip.storage.files import write_json
from tonguetip.workspace import Workspace


@dataclass(frozen=True)
class TrainingText:
    """Sentences, extras and their sources. A source is known by its hash, and nobody is named."""

    parts: dict[str, list[Sentence]]
    extras: list[Extra]
    sources: list[dict[str, Any]]

    @classmethod
    def chosen(cls, standings: Standings, wanted: Collection[Standing]) -> "TrainingText":
        """Take the text that has one of the `wanted` standings."""
        ledger = splits.load_ledger(standings.root)
        parts: dict[str, list[Sentence]] = {part: [] for part in PARTS}
        left_out: list[Sentence] = []
        for sentence, standing in zip(standings.sentences, standings.of_sentences, strict=True):
            if standing in wanted:
                source = standings.ids[sentence.source]
                bare = Sentence(sentence.text, source, "", "", "", sentence.key)
                parts[ledger.get(sentence.key, "train")].append(bare)
            else:
                left_out.append(sentence)
        orthography, learned = load_orthography(standings.root), (s.text for s in parts["train"])
        listed = read_records(standings.root / paths.WORD_LISTS, Extra)
        extras = listed_words(listed, standings.account, orthography)
        extras += private_words(_phrases(standings, wanted, ledger), learned, orthography)
        return cls(parts, extras, _sources(standings, wanted, left_out))

    @classmethod
    def read(cls, workspace: Workspace) -> "TrainingText":
        root = workspace.root
        parts = {part: read_records(root / paths.PART[part], Sentence) for part in PARTS}
        return cls(parts, read_records(root / paths.EXTRAS, Extra), sources_used(workspace))

    def write(self, root: Path) -> None:
        for part, sentences in self.parts.items():
            write_records(root / paths.PART[part], sentences)
        write_records(root / paths.EXTRAS, self.extras)
        write_json(root / paths.SOURCES_USED, self.sources)

    def is_enough(self, fewest: int) -> bool:
        """Say whether a keyboard can be made and measured from so many sentences."""
        return all(self.parts.values()) and len(set(self.texts)) >= fewest

    @property
    def texts(self) -> Counter[str]:
        return Counter(sentence.text for part in self.parts.values() for sentence in part)

    @property
    def keys(self) -> Counter[str]:
        return Counter(sentence.key for part in self.parts.values() for sentence in part)

    def phrases(self, *, private: bool) -> set[tuple[str, ...]]:
        """Give the phrases that came from private text, or else the listed words."""
        return {tuple(extra.words) for extra in self.extras if extra.private == private}


def _phrases(
    standings: Standings, wanted: Collection[Standing], ledger: dict[str, str]
) -> list[Extra]:
    """Find the words and phrases of the wanted private text that pass the two-writer rule."""
    private = read_records(standings.root / paths.PRIVATE_SENTENCES, Sentence)
    if not private:
        return []
    held_out = {key for key, part in ledger.items() if part != "train"}
    held_out |= {sentence_key(s.text) for s in standings.sentences if s.key in held_out}
    given = (standings.account, load_orthography(standings.root), held_out)
    theirs = [sentence for sentence in private if standings.of_sources[sentence.source] in wanted]
    found = shared_phrases(theirs, *given)
    if WAITING in wanted and len(theirs) == len(private):
        return found
    # All private text decides what passes. A longer export of a chat keeps the phrases it gave.
    allowed = standings.learned.phrases | {tuple(extra.words) for extra in found}
    return [extra for extra in shared_phrases(private, *given) if tuple(extra.words) in allowed]


def _sources(
    standings: Standings, wanted: Collection[Standing], left_out: list[Sentence]
) -> list[dict[str, Any]]:
    """Describe each source that gave something, with `partly` if some of it was left out."""
    words = load_orthography(standings.root).words
    published = Counter(sentence.source for sentence in standings.sentences)
    sentences_out, words_out = Counter[str](), Counter[str]()
    for sentence in left_out:
        sentences_out[sentence.source] += 1
        words_out[sentence.source] += len(words(sentence.text))
    found = []
    for source in standings.account.sources:
        file, is_wanted = source.file, standings.of_sources[source.file] in wanted
        has_private_text = source.sentences > published[file]
        # A source of private text is named whenever a phrase may have come from it.
        may_have_given = has_private_text and bool(standings.learned.phrases)
        if is_wanted or published[file] > sentences_out[file] or may_have_given:
            entry = source.model_dump(include={"id", "consent", "sentences", "words"})
            if taken := published[file] - sentences_out[file]:  # of a chat, perhaps one sender's
                size = source.words - source.private_words - words_out[file]
                entry |= {"consent": "publish", "sentences": taken, "words": size}
            elif source.sentences:
                entry["consent"] = "private"
            is_partial = sentences_out[file] or (has_private_text and not is_wanted)
            found.append(entry | ({"partly": True} if is_partial else {}))
    return found
