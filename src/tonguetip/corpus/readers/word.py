"""Word documents (.docx): the body and its tables, without footnotes, comments or running heads."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from tonguetip.corpus.readers import prose
from tonguetip.corpus.readers.columns import PREAMBLE, Row, columns
from tonguetip.corpus.readers.file import File, Passage, Tier

_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
_HIDDEN = f"{_W}rPr/{_W}vanish"
_SIGNS = {f"{_W}br": "\n", f"{_W}cr": "\n", f"{_W}tab": " ", f"{_W}noBreakHyphen": "-"}


def read(file: File) -> list[Tier]:
    """Read the body as one tier, and the columns of its tables as others."""
    from docx import Document

    file.check_office_size()
    body = Document(str(file.path)).element.body
    # Word stores each text box twice, and keeps text that a tracked change moved away.
    for unseen in list(body.iter(_FALLBACK, f"{_W}moveFrom")):
        unseen.getparent().remove(unseen)

    tabled: list[Tier] = []
    for t, table in enumerate(body.findall(f"{_W}tbl"), 1):
        rows = []
        for r, element in enumerate(table.iterfind(f"{_W}tr"), 1):
            cells = [_cell(cell) for cell in element.iterfind(f"{_W}tc")]
            if r <= PREAMBLE or any(cells):
                rows.append(Row(f"table {t}, row {r}", cells))
        if any(len(row.filled) > 1 for row in rows):  # otherwise it is only a frame
            tabled += columns(rows)
            body.remove(table)

    lines = list(_lines(body))
    running = prose.interpret(lines)
    if not tabled or running.kind == "chat":
        return [running]
    size = sum(len(line.text) for line in lines)
    share = size / (size + sum(len(p.text) for tier in tabled for p in tier.passages))
    if share > 0.8:
        return [replace(running, name="body"), *(replace(tier, role="aside") for tier in tabled)]
    if share < 0.2:  # a title above a table
        return [replace(running, name="body", role="aside"), *tabled]
    return [replace(tier, role="unknown") for tier in [replace(running, name="body"), *tabled]]


def _lines(body: Any) -> Iterator[Passage]:
    """Give the lines outside the table of contents, with one for each run of empty ones."""
    previous = ""
    for n, paragraph in enumerate(body.iter(f"{_W}p"), 1):
        if not (paragraph.style or "").upper().startswith("TOC"):
            for line in _text(paragraph).split("\n"):
                if line.strip() or previous.strip():
                    yield Passage(line, f"paragraph {n}")
                previous = line


def _cell(cell: Any) -> str:
    return " ".join(map(_text, cell.iter(f"{_W}p"))).strip()


def _text(paragraph: Any) -> str:
    """Read a paragraph's text, with tracked insertions and without hidden text.

    python-docx's own `text` does the opposite.
    """
    return "".join(
        part.text or "" if part.tag == f"{_W}t" else _SIGNS.get(part.tag, "")
        for run in paragraph.iter(f"{_W}r")
        if next(run.iterancestors(f"{_W}p")) is paragraph and not _is_hidden(run)
        for part in run
    )


def _is_hidden(run: Any) -> bool:
    switch = run.find(_HIDDEN)
    return switch is not None and switch.val
