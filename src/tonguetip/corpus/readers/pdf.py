"""PDF: each page's own text, or Tesseract's reading of it where the page is only a picture."""

import re
from collections import Counter
from statistics import median
from typing import Any

from tonguetip.corpus.readers import limits, prose, scan
from tonguetip.corpus.readers.file import File, Passage, Tier
from tonguetip.errors import UserError

_DOTS_PER_POINT = 300 / 72


def read(file: File) -> list[Tier]:
    """Read the pages as running text, without their running heads."""
    import pypdfium2

    with pypdfium2.PdfDocument(file.path) as document:
        scan.check_pages(len(document))
        pages = [_lines(page.get_textpage()) for page in document]
        # In a typeset book, a page without text is a cover or an illustration.
        pictures = [i for i, lines in enumerate(pages) if sum(map(len, lines)) < 20]
        if 5 * len(pictures) > len(pages):
            for i in pictures:
                if any(document[i].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])):
                    pages[i] = scan.recognise(_picture(document[i], i), file.patterns)
    return [prose.interpret(_without_running_heads(pages), printed=True)]


def _lines(page: Any) -> list[str]:
    """Read the lines of a page, less the numbered small print that ends it."""
    from pypdfium2 import raw

    text = "".join(chr(raw.FPDFText_GetUnicode(page, i)) for i in range(page.count_chars()))
    lines = list(re.finditer(r"[^\r\n]+", text))
    sizes = [raw.FPDFText_GetFontSize(page, (line.start() + line.end()) // 2) for line in lines]
    end = len(lines)
    usual = median(sizes or [0])
    for i in reversed(range(len(lines))):
        if sizes[i] < 0.92 * usual and re.match(r"[\d*†¹²³].*\w\w", lines[i][0]):
            end = i
        elif sizes[i] >= 0.92 * usual and not lines[i][0].strip().isdigit():
            break
    # A sentence does not run on over a wider gap, or into a column that may be its translation.
    tops = [page.get_charbox(line.start(), loose=True)[3] for line in lines[:end]]
    bottoms = [page.get_charbox(line.end() - 1, loose=True)[3] for line in lines[:end]]
    drops = [above - below for above, below in zip(bottoms, tops[1:], strict=False)]
    leading = sorted(drop for drop in drops if drop > 1) or [0]
    apart = [False, *(not -1 < drop < 1.2 * leading[len(leading) // 10] for drop in drops)]
    # PDFium joins a word that was hyphenated at a line's end, and marks the spot.
    return [
        ("\n" if gap else "") + re.sub("[\x02\ufffe]", "-\n", _paired(line[0]))
        for line, gap in zip(lines[:end], apart, strict=False)
    ]


def _paired(text: str) -> str:
    """Join the two halves in which PDFium, counting in UTF-16, gives a letter of Adlam or Osage."""
    return text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")


def _picture(page: Any, index: int) -> Any:
    width, height = page.get_size()
    if not 0 < width * height < 1e9:
        raise UserError(f"page {index + 1} has an impossible size. Scan it again.")
    scale = min(_DOTS_PER_POINT, (limits.PIXELS / 4 / (width * height)) ** 0.5)
    return page.render(scale=scale, grayscale=True).to_pil()


def _without_running_heads(pages: list[list[str]]) -> list[Passage]:
    def unnumbered(line: str) -> str:
        return re.sub(r"\d+", "", line).strip()

    edges = Counter(e for lines in pages for e in set(map(unnumbered, lines[:1] + lines[-1:])))
    # What also stands inside the pages, such as a speaker's name above each turn, is not a head.
    inside = Counter(unnumbered(line) for lines in pages for line in lines[1:-1])
    heads = {line for line, count in edges.items() if count >= max(3, inside[line])}
    return [
        Passage(part if unnumbered(part) else "", f"page {n}")
        for n, lines in enumerate(pages, 1)
        for i, line in enumerate(lines)
        if not (i in (0, len(lines) - 1) and unnumbered(line) in heads)
        for part in line.split("\n")
    ]
