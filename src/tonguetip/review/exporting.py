"""`tonguetip words export`: the sheet's rows, with what is new first and rivals together."""

from collections import defaultdict
from pathlib import Path

from tonguetip.corpus.readers.gathering import first_names
from tonguetip.errors import UserError
from tonguetip.review.corpus import ReviewedCorpus
from tonguetip.review.decisions import Decisions
from tonguetip.review.entries import Entry, entries_of
from tonguetip.review.importing import Import
from tonguetip.review.rivals import usual_rivals
from tonguetip.review.sheet.columns import Row
from tonguetip.review.sheet.writing import write_sheet
from tonguetip.storage import paths

_SOURCES = (paths.RAW, paths.RELATED, paths.INBOX)


def export_sheet(root: Path, corpus: ReviewedCorpus, sheet: Path) -> str:
    """Write the sheet, remember which words it had, and say what it holds."""
    _check_destination(root, corpus, sheet)
    decisions = Decisions.load(root)
    entries = entries_of(corpus, decisions)
    number = max(decisions.listed.values(), default=0) + 1
    first_sheet = {w: decisions.listed.setdefault(decisions.hashed(w), number) for w in entries}
    rows = _rows(entries, first_sheet, latest=max(decisions.listed.values(), default=0))
    write_sheet(sheet, rows, right_to_left=corpus.orthography.direction == "rtl")
    decisions.save(root)
    undecided = sum(not entry.decision for entry in entries.values())
    return (
        f"{sheet} lists {len(rows):,} words, of which {undecided:,} are undecided.\n"
        "Mark `keep` or `drop`, or fill in `correct to`, and type any missing word on a new row.\n"
        "Then run `tonguetip words import` on it."
    )


def _check_destination(root: Path, corpus: ReviewedCorpus, sheet: Path) -> None:
    """Refuse to write over people's work, or where the sheet would be taken for a source."""
    if any(sheet.resolve().is_relative_to(root.resolve() / p) for p in _SOURCES):
        raise UserError(f"{sheet} would be read as text of the language. Choose another folder.")
    if sheet.exists() and sheet.stat().st_size:
        try:
            is_spent = not Import(root, corpus, sheet).changes
        except UserError:
            is_spent = False
        if not is_spent:
            raise UserError(
                f"{sheet} holds something that has not been imported. Import it first, or choose "
                "another name."
            )


def _rows(entries: dict[str, Entry], first_sheet: dict[str, int], latest: int) -> list[Row]:
    """Put the undecided words first, the newest of them foremost, and then the commonest."""
    usual = usual_rivals({word: entry.count for word, entry in entries.items() if entry.count})
    rivals: dict[str, list[str]] = defaultdict(list)
    for rare, common in sorted(usual.items(), key=lambda pair: -entries[pair[0]].count):
        rivals[rare].insert(0, common)
        rivals[common].append(rare)

    def lineage(word: str) -> list[tuple[int, str]]:
        """Give the commoner spellings that lead down to a word, so that it sorts below them."""
        return [*(lineage(usual[word]) if word in usual else ()), (-entries[word].count, word)]

    def row(word: str) -> Row:
        entry = entries[word]
        return Row(
            entry.word,
            entry.count,
            entry.example,
            first_names([name for name, _ in entry.sources.most_common()], 3),
            first_names([entries[rival].word for rival in rivals[word]], 4),
            entry.decision or ("new" if first_sheet[word] == latest > 1 else ""),
        )

    def place(word: str) -> tuple[int, list[tuple[int, str]]]:
        return 0 if entries[word].decision else -first_sheet[word], lineage(word)

    return list(map(row, sorted(entries, key=place)))
