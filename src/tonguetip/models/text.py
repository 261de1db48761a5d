"""Sentences as the models see them: one stream of folded words and clause markers."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache

from tonguetip.corpus.orthography import Orthography
from tonguetip.corpus.records import Extra

# No word can be a marker, since a word holds a letter.
START, PAUSE = ".", ","
MARKERS = (START, PAUSE)


@dataclass(frozen=True)
class Text:
    """Sentences as one list of tokens, in which a marker opens each clause.

    `A b, c.` is the tokens `. a b , c`.
    """

    tokens: list[str]
    starts: list[int]  # where each sentence begins in `tokens`
    written: Counter[str]  # the words as written, where their case is their own
    extras: Sequence[Extra] = field(default=())  # with folded words

    @classmethod
    def of(
        cls, sentences: Iterable[str], orthography: Orthography, extras: Iterable[Extra] = ()
    ) -> "Text":
        """Split normalised sentences into folded tokens, and fold the words of the extras."""
        fold = cache(orthography.fold)
        tokens: list[str] = []
        starts: list[int] = []
        written: Counter[str] = Counter()
        for sentence in sentences:
            starts.append(len(tokens))
            is_heading = sentence.isupper() or sentence.istitle()
            for opens_sentence, words in orthography.clauses(sentence):
                if words:
                    tokens += [START if opens_sentence else PAUSE, *map(fold, words)]
                    written.update(() if is_heading else words[opens_sentence:])
        folded = []
        for extra in extras:
            folded.append(extra._replace(words=[fold(word) for word in extra.words]))
            written.update(extra.words if len(extra.words) == 1 else ())
        return cls(tokens, starts, written, folded)

    def spans(self) -> Iterator[tuple[int, int, int]]:
        """Give each sentence's places in `tokens`: the previous start, its start, and its end."""
        bounds = [0, *self.starts, len(self.tokens)]
        return zip(bounds, bounds[1:], bounds[2:], strict=False)
