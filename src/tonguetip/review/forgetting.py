"""Erasing from data/review the words that a withdrawal took out of the corpus."""

from collections.abc import Collection
from pathlib import Path

from tonguetip.corpus.cleaning.rules import EVERY_SOURCE, Rule, heading_of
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
    erased = [
        erase_lines(root / paths.CORRECTIONS, corrections),
        erase_lines(root / paths.SPELLING_RULES, spelling, headings_to_keep=usage.headings),
    ]
    return bool(gone) or any(erased)


def erase_lines(
    path: Path, rules: Collection[Rule], headings_to_keep: Collection[str] = ()
) -> bool:
    """Take some rules out of a file, and the whole section under any other heading."""
    lines = path.read_text(encoding="utf-8-sig").split("\n") if path.exists() else []
    numbers, heading, kept = {rule.line for rule in rules}, EVERY_SOURCE, []
    for number, line in enumerate(lines, 1):
        heading = heading_of(line) or heading
        if number not in numbers and (heading == EVERY_SOURCE or heading in headings_to_keep):
            kept.append(line)
    if kept != lines:
        write_whole(path, "\n".join(kept).removesuffix("\n") + "\n")
    return kept != lines
