"""Text with parts of speech, from CoNLL-U or from a table of one word a row."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise

from tonguetip.corpus.lines import filled_lines
from tonguetip.corpus.orthography import Orthography
from tonguetip.corpus.readers import named_errors, treebank
from tonguetip.corpus.readers.columns import PREAMBLE
from tonguetip.corpus.readers.file import File
from tonguetip.corpus.readers.separators import SEPARATORS, Table, guess_separator, split_line
from tonguetip.errors import UserError

Tagged = list[tuple[str, str]]  # a sentence: each token as written, and its tag

ENDINGS = (".conllu", ".tsv", ".tab", ".csv", ".txt")
_WORD = re.compile(r"(word[ _-]?)?(token|word|form)s?")
_TAG = re.compile(r"[ux]?pos([ _-]?tag)?|tags?|parts?[ _-]of[ _-]speech")


def is_treebank(file: File) -> bool:
    """Tell whether a file is CoNLL-U, by its ending or by its first word."""
    has_a_word = re.search(treebank.FIRST_WORD, file.text[:20_000], re.MULTILINE)
    return file.path.suffix.lower() == ".conllu" or bool(has_a_word)


def read(file: File) -> list[Tagged]:
    """Read the tagged sentences of a treebank or a table."""
    with named_errors(file):
        if file.path.suffix.lower() not in ENDINGS:
            raise UserError(f"tagged text must be one of {' '.join(ENDINGS)}. Save it as CSV.")
        found = list(filter(None, _treebank(file) if is_treebank(file) else _table(file)))
        if not any(tag for sentence in found for _, tag in sentence):
            raise UserError("no word in it has a part of speech. Check it, or leave it out.")
    return found


def _treebank(file: File) -> Iterator[Tagged]:
    """Read a treebank. A word of several parts, such as `del`, joins their tags: ADP+DET."""
    for _, sentence in treebank.sentences(file):
        yield [
            (tokens[0]["form"], "+".join(filter(None, map(_tag, tokens))))
            for tokens in treebank.written_words(sentence)
        ]


def _tag(token: treebank.Token) -> str:
    tags = (token.get("upos"), token.get("xpos"))
    return next((tag.upper() for tag in tags if tag and tag != "_"), "")


def _table(file: File) -> Iterator[Tagged]:
    """Read a table of one word a row. A sentence ends at an empty row, or with its full stop."""
    sample = [line for _, line in islice(filled_lines(file.text), 200)]
    separator = guess_separator(sample, _has_headings, split=_split) or guess_separator(
        sample, _has_two_columns, SEPARATORS + " ", _split
    )
    if not separator:
        raise UserError(
            "line 1: the columns of the words and of their tags are not clear. "
            "Give the table one word a row, under the headings Word and POS."
        )
    first_rows = _split(sample, separator)
    top, word, tag = _headings(first_rows) or (0, 0, 1)
    headings = first_rows[top - 1] if top else []
    rows = [
        (number, cells)
        for number, line in islice(filled_lines(file.text), top, None)
        if any(cells := split_line(line, separator)) and cells != headings
    ]
    steps = [after - before for (before, _), (after, _) in pairwise(rows[:1] + rows)]
    usual = min(steps[1:], default=1)  # 2 in a file with an empty row after every word
    sentence: Tagged = []
    for (number, cells), step in zip(rows, steps, strict=True):
        if step > usual or (sentence and sentence[-1][0] in Orthography.sentence_ends):
            yield sentence
            sentence = []
        if cells[0].startswith(("#", "```")) and not any(cells[1:]):
            continue
        if len(cells) <= max(word, tag) or not cells[word] or any(cells[len(headings) or 2 :]):
            raise UserError(
                f"line {number}: this row needs one word in column {word + 1} and its tag in "
                f"column {tag + 1}. Correct it, or save the table again from a spreadsheet."
            )
        sentence.append((cells[word], cells[tag].upper().strip("_")))
    yield sentence


def _split(lines: Sequence[str], separator: str) -> Table:
    """Split each line by itself, since a quotation mark may be a word here."""
    return [split_line(line, separator) for line in lines]


def _has_headings(rows: Table) -> bool:
    return bool(_headings(rows))


def _has_two_columns(rows: Table) -> bool:
    return sum(len(cells) == 2 for cells in rows) > 0.9 * len(rows)


def _headings(rows: Table) -> tuple[int, int, int] | None:
    """Find the headings: give the number of rows above the words, and the two columns."""
    for top, cells in enumerate(rows[:PREAMBLE], 1):
        words = [i for i, cell in enumerate(cells) if _WORD.fullmatch(cell.lower())]
        tags = [i for i, cell in enumerate(cells) if _TAG.fullmatch(cell.lower())]
        if words and tags:
            return top, words[0], tags[0]
    return None
