"""Erasing from data/review the words that a withdrawal took out of the corpus."""

from pathlib import Path

from tonguetip.corpus.cleaning.rules import without_rules
from tonguetip.corpus.orthography import Orthography
from tonguetip.corpus.records import load_orthography
from tonguetip.review.decisions import Decisions, load_rules
from tonguetip.review.usage import Usage
from tonguetip.storage import paths
from tonguetip.storage.files import remove, write_whole

_LETTERS = 3  # a spelling rule for more letters than these may spell out a word


def forget(root: Path) -> bool:
    """Erase each record of a word or source that the last ingest did not find. Say if any was.

    A word that someone added is theirs, and stays. A drop lasts as a hash, in case the word comes
    back. With no data/clean, no text is left.
    """
    has_text = (root / paths.ORTHOGRAPHY).exists()
    orthography = load_orthography(root) if has_text else Orthography()
    rules, usage, decisions = load_rules(root), Usage.load(root), Decisions.load(root)
    remove(*(root / paths.REVIEW).glob(".*.new"))

    gone = [
        word
        for word, verdict in decisions.words.items()
        if verdict != "added" and word not in usage.decided
    ]
    for word in gone:
        if decisions.words.pop(word) == "dropped":
            decisions.forgotten_drops.append(decisions.hashed(orthography.headword(word)))
    if gone:
        decisions.save(root)

    corrections = usage.idle_corrections(rules, orthography)
    spelling = [r for r in rules.spelling if r.old not in usage.spelling and len(r.old) > _LETTERS]
    erased = False
    for path, lines in {paths.CORRECTIONS: corrections, paths.SPELLING_RULES: spelling}.items():
        text = (root / path).read_text(encoding="utf-8-sig") if (root / path).exists() else ""
        if (left := without_rules(text, lines, usage.headings)) != text:
            write_whole(root / path, left)
            erased = True
    return erased or bool(gone)
