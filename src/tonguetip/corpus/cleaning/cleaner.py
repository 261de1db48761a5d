"""From passages to clean sentences, with an account of all that each step takes out."""

import html
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

import regex

from tonguetip.corpus.cleaning.contact_details import CONTACT_DETAILS, may_hold_contact_details
from tonguetip.corpus.orthography import Orthography
from tonguetip.corpus.readers.damage import DAMAGE
from tonguetip.corpus.readers.file import Passage
from tonguetip.corpus.settings import CorpusSettings
from tonguetip.storage import paths

# Each step, and the setting that governs it, as the report shows them.
STEPS = {
    "excluded": ("Passages of excluded speakers", f"exclude_speakers in {paths.REGISTER}"),
    "restricted": ("Dictionary entries and senses marked restricted or not to be published", ""),
    "damaged": ("Passages with garbled letters", ""),
    "contact details": ("Phone numbers, mail and web addresses, and long numbers", ""),
    "marks": ("Transcription marks", "corpus.marks"),
    "no words": ("Sentences with no words", "orthography.letters"),
    "repeats": ("Words repeated one after another", "corpus.collapse_repeats"),
    "formulaic": ("Sentences that repeat one contributor's pattern too often", ""),
    "contact language": ("Sentences in a contact language", "corpus.contact_example"),
}

# Terminal colours, control characters, soft hyphens and direction marks. Joiners stay.
_INVISIBLE = re.compile(
    r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\x7f\xad\u061c\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff"
    r"\ufe0e\ufe0f\ud800-\udfff]"
)
_LIGATURE = re.compile("[\ufb00-\ufb06\ufb50-\ufdef\ufe70-\ufefc]+")  # as PDFs have them
_ENTITY = re.compile(r"&#?\w{2,8};")
# Letters that an editor has restored, as in `wa[l]k`, and the web's tags for emphasis.
_RESTORED = regex.compile(r"(?<=\w)\[([\w'’]{1,3})\]|\[([\w'’]{1,3})\](?=\w)|</?[biu]>")
_LONGEST_SENTENCE = 1000  # words; text with no punctuation is cut, so that it can still be split


class Removal(NamedTuple):
    """A piece of text that a cleaning step took out."""

    step: str
    text: str
    place: str


@dataclass
class Cleaner:
    """Cleans one source, and keeps a list of what it removes.

    `scrub` comes first and needs no orthography, which is inferred before `sentences`.
    """

    settings: CorpusSettings
    removals: list[Removal] = field(default_factory=list)

    def scrub(self, passages: Sequence[Passage]) -> list[Passage]:
        """Drop garbled passages, and strip the rest of contact details and transcription marks."""
        marks = [re.compile(mark) for mark in self.settings.marks]
        kept = []
        for passage in passages:
            if DAMAGE.search(passage.text):
                self.removals.append(Removal("damaged", passage.text, passage.place))
                continue
            text = _tidy(passage.text)
            if may_hold_contact_details(text):
                text = self._remove("contact details", CONTACT_DETAILS, text, passage.place)
            for mark in marks:
                text = self._remove("marks", mark, text, passage.place)
            # A mark that stood inside a phone number has hidden it until now.
            if text != passage.text and may_hold_contact_details(text):
                text = self._remove("contact details", CONTACT_DETAILS, text, passage.place)
            if text := " ".join(text.split()):
                kept.append(passage._replace(text=text))
        return kept

    def sentences(self, passages: Sequence[Passage], orthography: Orthography) -> Iterator[Passage]:
        """Split passages into sentences, and drop those with no word."""
        for passage in passages:
            for text in split_sentences(passage.text, orthography):
                if self.settings.collapse_repeats:
                    text = self._collapse(text, orthography, passage.place)
                if has_words(text, orthography):
                    yield passage._replace(text=text)
                else:
                    self.removals.append(Removal("no words", text, passage.place))

    def _remove(self, step: str, pattern: re.Pattern[str], text: str, place: str) -> str:
        def note(found: re.Match[str]) -> str:
            # The account must not become a second copy of people's phone numbers.
            self.removals.append(Removal(step, found[0] if step == "marks" else "", place))
            return " "

        return pattern.sub(note, text)

    def _collapse(self, text: str, orthography: Orthography, place: str) -> str:
        """Remove words that repeat the one before: `The the dog dog.` gives `The dog.`

        Punctuation between two words keeps both.
        """
        kept: list[str] = []
        for token in text.split():
            word = "".join(orthography.words(token)[:1])
            previous = orthography.being_typed(kept[-1]) if kept else ""
            if (
                word
                and token.startswith(word)
                and orthography.fold(word) == orthography.fold(previous)
            ):
                self.removals.append(Removal("repeats", word, place))
                kept[-1] += token[len(word) :]
            else:
                kept.append(token)
        return " ".join(kept)


def has_words(text: str, orthography: Orthography) -> bool:
    """Tell whether a text has any word, which its beginning nearly always shows."""
    return bool(orthography.words(text[:40]) or orthography.words(text))


def split_sentences(text: str, orthography: Orthography) -> Iterator[str]:
    """Split a passage into sentences: `He said "Go." She went.` gives two."""
    start = 0
    ends = [end.end() for end in _sentence_end(orthography.sentence_ends).finditer(text)]
    for end in [*ends, len(text)]:
        words = text[start:end].split()
        for i in range(0, len(words), _LONGEST_SENTENCE):
            yield " ".join(words[i : i + _LONGEST_SENTENCE])
        start = end


@cache
def _sentence_end(signs: str) -> re.Pattern[str]:
    """Compile a pattern for the end of a sentence, with any closing quotation marks.

    A full stop needs a space after it, because of `3.5`. The signs of other scripts do not.
    """
    closers = r"[\"'’”»›)\]」』]*+"
    spaced = re.escape("".join(sign for sign in signs if sign in ".!?…;:")) or r"\n"
    others = re.escape("".join(sign for sign in signs if sign not in ".!?…;:")) or r"\n"
    return re.compile(rf"[{spaced}]{closers}(?: [»”](?= |$))?(?= )|[{others}]+{closers}")


def _tidy(text: str) -> str:
    """Decode HTML entities and ligatures, remove invisible characters, and compose (NFC)."""
    if "&" in text:
        text = _ENTITY.sub(lambda found: html.unescape(found[0]), text)
    text = _INVISIBLE.sub("", text)
    text = _LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    if "[" in text or "<" in text:
        text = _RESTORED.sub(lambda found: found[1] or found[2] or "", text)
    return " ".join(unicodedata.normalize("NFC", text).split())
