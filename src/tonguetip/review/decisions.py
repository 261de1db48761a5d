"""data/review: the words that people kept, dropped or added, their corrections and their rules."""

import secrets
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from pydantic import TypeAdapter

from tonguetip.corpus.cleaning.rules import Rules, read_corrections, read_spelling
from tonguetip.storage import formats, paths
from tonguetip.storage.files import digest, write_whole

Verdict = Literal["kept", "dropped", "added"]

_HEADERS = {
    paths.CORRECTIONS: f"""\
# Corrections of whole words, in every source. Write one on each line, as OLD > NEW:
#
#   teh > the
#   alot > a lot
#
# Capitals are kept, and a longer word that holds OLD is left alone. spelling.txt is applied first.
# `tonguetip read FILE --words` shows the result, and `tonguetip retrain` releases it.
format = {formats.REVIEW.version}
""",
    paths.SPELLING_RULES: f"""\
# Spelling rules, for letters inside words. Write one on each line, as OLD > NEW:
#
#   qu > k
#   U+0320 > U+0331
#
# They are applied from the top down, and capitals are kept. With no NEW, the letters are deleted.
# The rules below a heading such as [old-bible.txt] or [*.eaf] apply to those sources only, and the
# heading [*] goes back to every source.
# `tonguetip read FILE --words` shows the result, and `tonguetip retrain` releases it.
format = {formats.REVIEW.version}
""",
}


@dataclass
class Decisions:
    """decisions.json, which the sheet's export and import write."""

    words: dict[str, Verdict] = field(default_factory=dict)  # each as it is written
    # These two hold hashes, so that they can outlast a withdrawn word.
    forgotten_drops: list[str] = field(default_factory=list)
    listed: dict[str, int] = field(default_factory=dict)  # the first sheet that had each word
    salt: str = field(default_factory=lambda: secrets.token_hex(16))

    @classmethod
    def load(cls, root: Path) -> "Decisions":
        if not (root / paths.WORD_DECISIONS).exists():
            return cls()
        with formats.REVIEW.reading(root / paths.WORD_DECISIONS) as stored:
            return TypeAdapter(cls).validate_python(stored)

    def save(self, root: Path) -> None:
        formats.REVIEW.write(root / paths.WORD_DECISIONS, vars(self))

    def having(self, verdict: Verdict) -> list[str]:
        """List the words with one verdict."""
        return [word for word, given in self.words.items() if given == verdict]

    def hashed(self, folded: str) -> str:
        """Hash a folded word, alike whichever case the orthography folds to."""
        return digest([], self.salt, unicodedata.normalize("NFD", folded.lower()))


def load_rules(root: Path) -> Rules:
    """Read all that a workspace's review changes in the text."""
    return Rules(
        read_spelling(root / paths.SPELLING_RULES),
        read_corrections(root / paths.CORRECTIONS),
        tuple(Decisions.load(root).having("added")),
    )


def start_review(root: Path) -> None:
    """Write each missing file that people edit, with a header that explains it."""
    if (root / paths.POINTERS[paths.REVIEW]).exists() and not (root / paths.REVIEW).exists():
        return  # empty files would take the place of those that `dvc pull` has yet to fetch
    for path, header in _HEADERS.items():
        if not (root / path).exists():
            write_whole(root / path, header)
