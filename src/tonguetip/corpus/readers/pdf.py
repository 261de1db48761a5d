"""PDF: each page's own text, or Tesseract's reading of it where the page is only a picture."""

import re
from collections import Counter
from statistics import median
from typing import Any

from tonguetip.corpus import limits
from tonguetip.corpus.readers import prose, scan
from tonguetip.corpus.readers.file import File, Passage, Tier
from tonguetip.errors import UserError

_DOTS_PER_POINT = 300 / 72


def read(file: File) -> list[Tier]:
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
    """The lines of a page, less the numbered small print that ends it."""
    from pypdfium2 import raw

    text = page.get_text_range()
    lines = list(re.finditer(r"[^\r\n]+", text))
    sizes = [raw.FPDFText_GetFontSize(page, (line.start() + line.end()) // 2) for line in lines]
    end = len(lines)
    usual = median(sizes or [0])
    for i in reversed(range(len(lines))):
        if sizes[i] < 0.92 * usual and re.match(r"[\d*†¹²³].*\w\w", lines[i][0]):
            end = i
        elif sizes[i] >= 0.92 * usual and not lines[i][0].strip().isdigit():
            break
    # PDFium joins a word that was hyphenated at a line's end, and marks the spot.
    return [re.sub("[\x02\ufffe]", "-\n", line[0]) for line in lines[:end]]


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
    return [
        Passage(part, f"page {n}")
        for n, lines in enumerate(pages, 1)
        for i, line in enumerate(lines)
        if unnumbered(line) and not (i in (0, len(lines) - 1) and edges[unnumbered(line)] >= 3)
        for part in line.split("\n")
    ]
