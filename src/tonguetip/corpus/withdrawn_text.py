"""Knowing withdrawn text again in any file, from hashes alone.

The text is remembered in blocks of bare letters, so format, line breaks, case and accents do not
matter. A block is one long sentence, or several short ones in a row. A short sentence has no hash
of its own: anyone could guess it, and other people say it too.
"""

import hashlib
import unicodedata
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise
from pathlib import Path
from typing import NamedTuple

import regex

from tonguetip.corpus.readers.file import Passage
from tonguetip.storage import formats, paths

LONG = 30  # letters, from which a sentence is taken for its writer's own
RUN = 50  # letters of short sentences in a row, since greetings come in runs too
_EDITED_BLOCKS, _EDIT = 3, 60  # the most blocks in a row that may be changed, and letters added

_LETTERS = regex.compile(r"[\p{Ll}\p{Lu}\p{Lo}\p{Mc}]+")
_SENTENCE_END = regex.compile(r"(?<=\p{STerm}[^\w\s]{0,3}\s|(?![.!?])\p{STerm})")


class Block(NamedTuple):
    opening: str  # the hash of its first `LONG` letters
    length: int
    whole: str


class _Sentence(NamedTuple):
    passage: int
    text: str
    words: list[str]  # their bare letters


@dataclass(frozen=True)
class WithdrawnText:
    """What a workspace remembers of the text that has left it."""

    blocks: tuple[Block, ...] = ()  # in the order of the text
    speakers: tuple[str, ...] = ()  # hashes of excluded speakers who were in the withdrawn files

    @classmethod
    def load(cls, raw: Path) -> "WithdrawnText":
        if not (path := raw / paths.WITHDRAWN_TEXT.name).exists():
            return cls()
        with formats.WITHDRAWN_TEXT.reading(path) as stored:
            entries = (entry.split() for entry in stored["blocks"])
            blocks = (Block(opening, int(length), whole) for opening, length, whole in entries)
            return cls(tuple(blocks), tuple(stored["speakers"]))

    def save(self, raw: Path) -> None:
        blocks = [" ".join(map(str, block)) for block in self.blocks]
        document = {"blocks": blocks, "speakers": self.speakers}
        formats.WITHDRAWN_TEXT.write(raw / paths.WITHDRAWN_TEXT.name, document)

    def including(self, texts: Iterable[Sequence[Passage]]) -> "WithdrawnText":
        """Remember some more texts."""
        new = (
            Block(_hash(letters[:LONG]), len(letters), _hash(letters))
            for passages in texts
            for letters in _blocks(_sentences(passages))
        )
        return WithdrawnText(tuple(dict.fromkeys((*self.blocks, *new))), self.speakers)

    def left_of(self, passages: Sequence[Passage], *, word_list: bool = False) -> list[Passage]:
        """Take the withdrawn sentences out of some passages, and give what is left.

        Two people's lists share runs of words by chance, so a list must be mostly a copy.
        """
        sentences = _sentences(passages) if self.blocks else []
        by_speaker: dict[str, list[int]] = defaultdict(list)
        for i, sentence in enumerate(sentences):
            by_speaker[passages[sentence.passage].speaker].append(i)
        # One person's turns may have been remembered without the others' in between.
        streams = [range(len(sentences)), *(by_speaker.values() if len(by_speaker) > 1 else ())]
        sure, likely = set[int](), set[int]()
        for stream in streams:
            copied, between = self._find([sentences[i] for i in stream])
            sure.update(stream[i] for i in copied)
            likely.update(stream[i] for i in between)
        gone = sure.union(*(likely.intersection(s) for s in by_speaker.values() if sure & set(s)))
        if not gone or (word_list and 2 * len(gone) < len(sentences)):
            return list(passages)
        texts = [""] * len(passages)
        for i, sentence in enumerate(sentences):
            if i not in gone:
                texts[sentence.passage] += sentence.text
        left = zip(passages, map(str.strip, texts), strict=True)
        return [passage._replace(text=text) for passage, text in left if text]

    def first_copy(self, lines: Sequence[Passage]) -> Passage | None:
        """Find the first line that has a withdrawn sentence."""
        sentences = _sentences(lines) if self.blocks else []
        copied, _ = self._find(sentences)
        return lines[sentences[min(copied)].passage] if copied else None

    def _find(self, sentences: list[_Sentence]) -> tuple[set[int], set[int]]:
        """Find the sentences that are copies, and those between that were edited or moved."""
        sizes = [sum(map(len, sentence.words)) for sentence in sentences]
        ends = list(accumulate(sizes))

        def within(start: int, end: int) -> range:
            return range(bisect_right(ends, start), bisect_left(ends, end) + 1)

        matches = sorted(self._matches([word for s in sentences for word in s.words]))
        copied = {i for start, end, _ in matches for i in within(start, end)}
        between: set[int] = set()
        for (_, start, before), (end, _, after) in pairwise(matches):
            if start < end and 1 < after - before <= _EDITED_BLOCKS + 1:
                missing = sum(block.length for block in self.blocks[before + 1 : after])
                between.update(within(start, end) if end - start <= missing + _EDIT else ())
        # Sorting a copy's lines breaks up its runs, and leaves only the long sentences known.
        long = {i for i, size in enumerate(sizes) if size >= LONG}
        if len(long & copied) > max(2, len(long - copied)):
            between |= set(range(min(copied), max(copied))) - long
        return copied, between

    def _matches(self, words: list[str]) -> Iterator[tuple[int, int, int]]:
        """Give where each block starts and ends among the words' letters, with its number."""
        letters, (lengths, numbers) = "".join(words), self._index
        for start in accumulate(map(len, words), initial=0):
            for length in lengths.get(_hash(letters[start : start + LONG]), ()):
                if (number := numbers.get(_hash(letters[start : start + length]))) is not None:
                    yield start, start + self.blocks[number].length, number

    @cached_property
    def _index(self) -> tuple[dict[str, set[int]], dict[str, int]]:
        lengths = defaultdict(set)
        for block in self.blocks:
            lengths[block.opening].add(block.length)
        return lengths, {block.whole: number for number, block in enumerate(self.blocks)}


def _sentences(passages: Sequence[Passage]) -> list[_Sentence]:
    return [
        _Sentence(i, text, _LETTERS.findall(unicodedata.normalize("NFD", text).casefold()))
        for i, passage in enumerate(passages)
        for text in _SENTENCE_END.split(passage.text)
        if text
    ]


def _blocks(sentences: list[_Sentence]) -> Iterator[str]:
    """Group sentences' letters into blocks. Too few short ones join the block beside them."""
    last = short = ""
    for letters in ("".join(sentence.words) for sentence in sentences):
        if len(letters) >= LONG:
            if short:
                yield last + short if last else short + letters
            last, short = letters, ""
            yield last
        elif len(short := short + letters) >= RUN:
            last, short = short, ""
            yield last
    if short and len(last + short) >= LONG:
        yield last + short


def _hash(letters: str) -> str:
    return hashlib.blake2b(letters.encode(), digest_size=8).hexdigest()
