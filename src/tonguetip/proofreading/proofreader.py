"""`Proofreader`: sentences in; likely errors with their fixes, or the words for a gap, out."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from tonguetip.corpus.orthography import Orthography
from tonguetip.corpus.records import Extra
from tonguetip.errors import UserError
from tonguetip.models.lexicon import Lexicon
from tonguetip.models.text import START, Text
from tonguetip.proofreading.classifier import FixClassifier
from tonguetip.proofreading.evidence import Corpus, gather
from tonguetip.proofreading.gaps import Gaps
from tonguetip.proofreading.rescorer import Rescorer
from tonguetip.proofreading.rescoring import RescoredFixes, RescoredGap
from tonguetip.proofreading.words import Fix, Words, ranked

MOST_WORDS = 2_000_000
_GAP = re.compile(r"(?<!\w)_+(?!\w)|<mask>|\[mask\]", re.IGNORECASE)


class LikelyError(NamedTuple):
    """A stretch of one sentence, its proposed fix, and a score from 0 to 1 for being wrong."""

    sentence: int
    start: int
    end: int
    fix: str
    score: float


@dataclass(frozen=True)
class Proofreader:
    """Checks sentences against a corpus, and fills gaps from it."""

    sentences: Sequence[str]  # the corpus; these and all others are normalised
    orthography: Orthography
    listed: Sequence[Extra] = ()
    blocked: Collection[str] = ()
    rescorer: Rescorer = Rescorer()
    seed: int = 0

    @cached_property
    def corpus(self) -> Corpus:
        words = self._words(self.sentences).distinct()
        if not words.tokens:
            raise UserError("There is no published running text to compare with. Add some.")
        listed = Counter(self.orthography.fold(w) for extra in self.listed for w in extra.words)
        return Corpus(words, listed, self.orthography.letters)

    @cached_property
    def classifier(self) -> FixClassifier:
        return FixClassifier.of(self.corpus, self.seed)

    def check(self, sentences: Sequence[str], least: float = 0) -> list[LikelyError]:
        """Find the likely errors with a score of `least` or more, likeliest first.

        A sentence of the corpus is scored as if the counts lacked it.
        """
        asked, known = self._words(sentences).sentences(), self.corpus.words.sentences()
        new = Words.joined(copies[0] for key, copies in asked.items() if key not in known)
        findings = []
        for words in [new] if known.keys().isdisjoint(asked) else [self.corpus.words, new]:
            keys = list(words.sentences())
            starts = {token.sentence: at for at, token in reversed(list(enumerate(words.tokens)))}
            for fix, score in takewhile(lambda found: found[1] >= least, self._ranked(words)):
                number = words.tokens[fix.at].sentence
                for tokens in asked.get(keys[number], ()):
                    at = fix.at - starts[number]
                    first, last = tokens[at], tokens[fix.end - 1 - starts[number]]
                    text = sentences[first.sentence]
                    written = text[first.start : last.end]
                    if _is_abbreviation(written, text):
                        continue
                    shown = self._cased(fix, written, opens=tokens[at - 1].text == START)
                    findings.append(
                        LikelyError(first.sentence, first.start, last.end, shown, score)
                    )
        return sorted(findings, key=lambda finding: (-finding.score, finding[:2]))

    def fill(self, sentence: str) -> list[tuple[str, float]]:
        """Give known words for a sentence's one gap, with their chances, likeliest first."""
        parts = _GAP.split(self.orthography.normalise(sentence))
        if len(parts) != 2:
            raise UserError("--fill: mark one gap with _ between spaces, as in 'one _ three'.")
        # One stand-in finds the gap, and another keeps any punctuation that ends the sentence.
        words = self._words([f"{parts[0]} x {parts[1]} x"])
        at = next(i for i in words.places if words.tokens[i].start == len(parts[0]) + 1)
        model = self.rescorer.model if self.rescorer.gaps else None
        rescored = RescoredGap.of(model, Gaps(self.corpus), words.texts[:-1], at)
        raised = words.texts[at - 1] == START and self.orthography.sentence_capitals
        return [
            (self.orthography.capitalise(self._form(word)) if raised else self._form(word), chance)
            for word, chance in rescored.ranked(self.rescorer.gaps)
            if word not in self.blocked
        ]

    def _words(self, sentences: Sequence[str]) -> Words:
        if sum(sentence.count(" ") + 1 for sentence in sentences) > MOST_WORDS:
            raise UserError(f"Proofreading takes up to {MOST_WORDS:,} words. Leave some out.")
        return Words.of(sentences, self.orthography)

    def _ranked(self, words: Words) -> Iterator[tuple[Fix, float]]:
        """Give each word's best fix and its score, highest first, unless it is blocked."""
        if not words.tokens:
            return
        evidence = gather(self.corpus, None if words is self.corpus.words else words)
        odds = self.classifier.odds(evidence)
        if self.rescorer.errors:
            rescored = RescoredFixes.of(self.rescorer.model, words.texts, evidence, odds)
            found = rescored.ranked(self.rescorer.errors)
        else:
            found = ranked(evidence.fixes, odds)
        for fix, score in found:
            if not any(word in self.blocked for word in fix.meant.split()):
                yield fix, score

    def _cased(self, fix: Fix, written: str, opens: bool) -> str:
        """Write a fix in the case of the text that it replaces."""
        orthography, gap = self.orthography, self.orthography.separator or "\u200b"
        meant = gap.join(map(self._form, fix.meant.split()))
        if len(written) > 1 and written.isupper():
            return orthography.upper(meant)
        if written.islower():
            return unicodedata.normalize("NFC", fix.meant).replace(" ", gap)
        # Within a sentence, a capital may be the very error, as in `Iamp`.
        if written == orthography.capitalise(written) and (opens or fix.written[0] == fix.meant[0]):
            return orthography.capitalise(meant)
        return meant

    def _form(self, word: str) -> str:
        return unicodedata.normalize("NFC", self._forms.get(word, word))

    @cached_property
    def _forms(self) -> dict[str, str]:
        text = Text.of(self.sentences, self.orthography, self.listed)
        lexicon = Lexicon.of(text, self.orthography, MOST_WORDS)
        return dict(zip(lexicon.words, lexicon.forms, strict=True))


def _is_abbreviation(written: str, sentence: str) -> bool:
    """Say whether a word is like `BPA`, `II` or `A9`, each one slip from some common word."""
    return 1 < len(written) <= 4 and written.isupper() and not sentence.isupper()
