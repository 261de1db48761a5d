"""Whether two files are versions of one text, and whether the newer one has been cut short."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Callable
from functools import cached_property
from itertools import accumulate

import regex
from rapidfuzz.fuzz import partial_ratio, ratio
from rapidfuzz.process import extractOne

from tonguetip.corpus.cleaning.cleaner import split_sentences
from tonguetip.corpus.orthography import Orthography
from tonguetip.corpus.readers import Reading
from tonguetip.corpus.repeats import sentence_key

# A correction may delete this many sentences or words, or else this share of the words.
FEW_SENTENCES, FEW_WORDS, SMALL_SHARE = 2, 10, 0.05
EDITED_SHARE = 1 / 3  # of a file that was edited where it lay, and still has its ending
_EDGE, _STRETCH, _SAMPLES = 80, 240, 7  # characters, characters, stretches
_AHEAD = 30  # the changed sentences among which a corrected one's original is looked for
_PLAIN = Orthography()


class Version:
    """A file's text as one line, whatever its format and line ends."""

    def __init__(self, reading: Reading, content: Callable[[], bytes]) -> None:
        self.kind, self.content = reading.kind, content
        self.speakers = {passage.speaker for passage in reading.passages} - {""}
        texts = (" ".join(unicodedata.normalize("NFC", p.text).split()) for p in reading.passages)
        self.sentences = [part for text in texts for part in split_sentences(text, _PLAIN)]
        self.text = " ".join(self.sentences)
        self.ends = [end - 1 for end in accumulate(len(part) + 1 for part in self.sentences)]

    @cached_property
    def marks(self) -> str:
        """Hash the letters of the whole text, of its opening and of its ending."""
        return " ".join(map(sentence_key, (self.text, self.text[:_EDGE], self.text[-_EDGE:])))

    def has_letters_of(self, other: "Version") -> bool:
        """Say whether two texts differ at most in accents, case, spaces and punctuation."""
        return self.marks.split()[0] == other.marks.split()[0]

    @cached_property
    def words(self) -> int:
        return self.text.count(" ") + 1

    @cached_property
    def folded(self) -> str:
        return _fold(self.text)


def are_versions(one: Version, other: Version) -> bool:
    """Say whether most of the shorter text is in the longer, even if respelt throughout."""
    short, long = sorted((one.folded, other.folded), key=len)
    if long.startswith(short):
        return True
    # Lines may have been sorted or thinned out. Two word lists share many entries by chance.
    fewer, more = sorted((set(one.sentences), set(other.sentences)), key=len)
    is_list, shared = "words" in (one.kind, other.kind), len(fewer & more)
    if 2 * shared > len(more) or (not is_list and 2 * shared > max(len(fewer), 4)):
        return True
    if len(short) < _STRETCH / 2:  # so little can be like a part of any long text by chance
        return len(long) < 3 * _STRETCH / 2 and partial_ratio(short, long) >= 80
    size = min(_STRETCH, max(len(short), _STRETCH) // 2)
    starts = [n * (len(short) - size) // (_SAMPLES - 1) for n in range(_SAMPLES)]
    return 2 * sum(_is_in(short, start, start + size, long) for start in starts) > _SAMPLES


def _is_in(text: str, start: int, stop: int, other: str) -> bool:
    """Say whether a stretch of a text is clearly more like part of another than like its own."""
    stretch = text[start:stop]
    if stretch in other:
        return True
    reach = 100 * _STRETCH  # how far additions and deletions may have moved it
    usual = max(50, partial_ratio(stretch, text[stop : stop + reach] or text[:start][-reach:]))
    if len(text) < 2 * len(stretch):  # too little is left to show what is usual
        usual = 60
    places = {start, start * len(other) // len(text), len(other) - len(text) + start}
    near = {other[max(0, place - reach) : place + reach] for place in places}
    return any(
        partial_ratio(stretch, part, score_cutoff=usual + (100 - usual) / 3) for part in near
    )


def only_corrects(old: Version, new: Version) -> bool:
    """Say whether a version's sentences, but for a few, are the old one's, perhaps respelt."""
    before, after = set(old.sentences), set(new.sentences)
    gone = [_fold(sentence) for sentence in old.sentences if sentence not in after]
    brought = at = 0
    for sentence in (_fold(sentence) for sentence in new.sentences if sentence not in before):
        if found := extractOne(sentence, gone[at : at + _AHEAD], scorer=ratio, score_cutoff=65):
            at += min(found[2], 2)  # so that one chance likeness does not lose the place
        else:
            brought += len(sentence)
    return max(brought, len(new.text) - 1.2 * len(old.text)) <= _STRETCH


def breaks_off(old: Version, new: Version) -> bool:
    """Say whether a file stops in the middle of a sentence that the old one goes on with."""
    end = _end_in(old, new)
    if _sentences_after(old, end) > 1 and end not in old.ends:
        return True
    # In the last sentence, or outside the text, only the bytes tell a cut from a correction.
    whole, part = (version.content().replace(b"\r", b"") for version in (old, new))
    if not whole.startswith(part) or part.endswith(b"\n"):
        return False
    rest = whole[len(part) :].decode(errors="replace").rstrip()
    is_whole_sentences = len(new.text) < len(old.text) and len(new.text) == end in old.ends
    return not (is_whole_sentences or re.fullmatch(r"\n.*| \w+|\W*", rest, re.DOTALL))


def is_cut_short(old: Version, new: Version) -> bool:
    """Say whether a file lacks the old one's ending, as a copy that stalled does."""
    return _sentences_after(old, _end_in(old, new)) > FEW_SENTENCES or breaks_off(old, new)


def loss(old: Version, new: Version, *, edited: bool) -> str:
    """Say what a version lacks, if that is more than a correction deletes.

    `edited` is for a file that a person gives again from the same place.
    """
    sizes = f"it has {new.words:,} words in place of {old.words:,}"
    if is_cut_short(old, new):
        return f"it seems to have been cut short, and {sizes}"
    words = old.words - new.words
    share = EDITED_SHARE if edited else SMALL_SHARE
    sentences = len(old.ends) - len(new.ends)
    return sizes if sentences > FEW_SENTENCES and words > max(FEW_WORDS, share * old.words) else ""


def _fold(text: str) -> str:
    return regex.sub(r"\p{Mn}+", "", unicodedata.normalize("NFD", text.casefold()))


def _end_in(old: Version, new: Version) -> int:
    """Find where a shorter text ends in the old one. If it ends otherwise, give the old end."""
    if old.text.startswith(new.text):
        return len(new.text)
    ending = new.text[-_EDGE:]
    found = old.text.rfind(ending)
    was_moved = old.text[-_EDGE:] in new.text or new.kind == "words"
    if found < 0 or was_moved or len(new.text) >= len(old.text):
        return len(old.text)
    return found + len(ending)


def _sentences_after(version: Version, end: int) -> int:
    return len(version.ends) - bisect_right(version.ends, end)
