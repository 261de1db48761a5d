"""Measure the publishable text into the four tables that the suites judge.

Nothing is judged here: a column holds a length, a count, a share or a ratio, and is null where
the measure does not apply. docs/corpus.md explains each column.
"""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Collection
from functools import cache, cached_property
from math import nan
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tonguetip.corpus.account import SourceAccount, load_account
from tonguetip.corpus.readers.damage import LOST_LETTER
from tonguetip.corpus.records import Sentence, load_orthography, read_records
from tonguetip.corpus.repeats import sentence_key
from tonguetip.corpus.validation import spelling
from tonguetip.corpus.validation.common_languages import nearest_language
from tonguetip.corpus.validation.spelling import script_of
from tonguetip.storage import paths

if TYPE_CHECKING:
    from pandas import DataFrame

Columns = dict[str, list[Any]]


class MeasuredCorpus:
    """A workspace's clean sentences, their words and characters, and the tables about them.

    What people have settled is no fault: `blocked` words are left out, `approved` ones are taken as
    well spelt, and `letters` has the signs that params.yaml calls letters.
    """

    def __init__(
        self,
        root: Path,
        blocked: Collection[str] = (),
        approved: Collection[str] = (),
        letters: str = "",
    ) -> None:
        self.approved, self._letters = set(approved), letters
        self.account, self.orthography = load_account(root), load_orthography(root)
        self.sentences = read_records(root / paths.SENTENCES, Sentence)
        self.source_names = _source_names(self.account.sources)
        self.uses: dict[str, list[int]] = defaultdict(list)  # each folded word's sentences
        self._sentence_words: list[int] = []
        self._find_words()
        left_out = set(blocked)
        self.lexicon = Counter({w: len(at) for w, at in self.uses.items() if w not in left_out})
        self.words = list(self.lexicon)
        self.characters = spelling.count_characters(self.lexicon)
        self.script = spelling.main_script(self.characters)
        self.look_alikes = spelling.look_alikes(self.lexicon)
        self.usual_spellings = spelling.usual_spellings(self.lexicon)
        foreign = {c for c in self.characters if script_of(c) not in ("", self.script)}
        # The letters from other scripts in each word that has any.
        self.foreign_letters = {
            word: [letter for letter in word if letter in foreign]
            for word in self.words
            if not foreign.isdisjoint(word)
        }

    @cached_property
    def tables(self) -> dict[str, "DataFrame"]:
        """The tables by name. Their rows are in the order of this object's lists."""
        from pandas import DataFrame

        return {
            "sources": DataFrame(self._source_columns()),
            "sentences": DataFrame(self._sentence_columns()),
            "characters": DataFrame(self._character_columns()),
            "words": DataFrame(self._word_columns()),
        }

    def _find_words(self) -> None:
        fold = cache(self.orthography.fold)
        for row, sentence in enumerate(self.sentences):
            words = self.orthography.words(sentence.text)
            self._sentence_words.append(len(words))
            for word in words:
                self.uses[fold(word)].append(row)

    def _source_columns(self) -> Columns:
        sources = self.account.sources
        return {
            "name": [source.name for source in sources],
            "consent": [source.consent for source in sources],
            "sentences": [source.sentences for source in sources],
            "words": [source.words for source in sources],
            "damaged_passages": [
                source.removed["damaged"].count if "damaged" in source.removed else 0
                for source in sources
            ],
        }

    def _sentence_columns(self) -> Columns:
        texts = [sentence.text for sentence in self.sentences]
        languages = list(map(nearest_language, texts))
        return {
            "text": texts,
            "key": list(map(sentence_key, texts)),
            "length": list(map(len, texts)),
            "words": self._sentence_words,
            "lost_letters": [
                len(LOST_LETTER.findall(text)) if "?" in text and "?" not in self._letters else 0
                for text in texts
            ],
            "other_language": [name or None for name, _ in languages],
            "other_language_share": [share for _, share in languages],
        }

    def _character_columns(self) -> Columns:
        alike = [self.look_alikes.get(character) for character in self.characters]
        mixed = Counter(
            letter
            for word, letters in self.foreign_letters.items()
            if self.script in spelling.scripts_of(word)
            for letter in set(letters)
        )
        for word in self.approved & self.foreign_letters.keys():
            for letter in self.foreign_letters[word]:
                del mixed[letter]
        return {
            "character": list(self.characters),
            "count": list(self.characters.values()),
            "look_alike_ratio": [one.ratio if one else nan for one in alike],
            "words_spelt_both_ways": [one.spelt_both_ways if one else 0 for one in alike],
            "mixed_script_words": [mixed.get(character, nan) for character in self.characters],
        }

    def _word_columns(self) -> Columns:
        words, counts = self.words, self.lexicon
        usual = {w: other for w, other in self.usual_spellings.items() if w not in self.approved}
        is_letter = "=" in self.orthography.letters
        return {
            "word": [unicodedata.normalize("NFC", word) for word in words],
            "count": list(counts.values()),
            "length": list(map(len, words)),
            "main_script_share": list(map(self._main_script_share, words)),
            "clitic_boundaries": [0 if is_letter else word.count("=") for word in words],
            "variant_ratio": [counts[usual[w]] / counts[w] if w in usual else nan for w in words],
        }

    def _main_script_share(self, word: str) -> float:
        if word in self.approved:
            return nan
        if word not in self.foreign_letters:
            return 1.0
        return 1 - len(self.foreign_letters[word]) / sum(bool(script_of(c)) for c in word)


def _source_names(sources: list[SourceAccount]) -> dict[str, str]:
    """Name each file as the user knows it, with its contributor if another has that name."""
    times = Counter(source.name for source in sources)
    return {
        s.file: f"{s.name} from {s.contributor}" if times[s.name] > 1 and s.contributor else s.name
        for s in sources
    }
