"""Scripture in USFM, as Paratext keeps it."""

import io
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from tonguetip.corpus.readers.file import File, Passage, Tier

# Running heads, contents, remarks and references.
_NOT_TEXT = re.compile(
    r"(h|toca?|io)\d?|iot|ide|rem|sts|usfm|restore|cl|r|mr|sr|ior|rq|xt|va|vp|ca|cp"
)
_CONTINUES = re.compile(r"(q|qm|qr|qc|m|mi|nb|b|li)\d?")  # a sentence runs on into these


def read(file: File) -> list[Tier]:
    """Read verses, headings and introductions, joining verses that a sentence runs over."""
    passages: list[tuple[list[str], str]] = []
    chapter = verse = "0"
    in_verses = False
    for block in _blocks(file.text):
        style = block.get("style", "")
        if block.tag == "chapter":
            chapter, verse = block.get("number", chapter), "0"
        elif block.tag != "book":
            if not (in_verses and _CONTINUES.fullmatch(style)):
                passages.append(([], f"{chapter}:{verse}"))
            for piece in _pieces(block):
                if isinstance(piece, str):
                    passages[-1][0].append(piece)
                    continue
                verse = piece.get("number", verse)
                said = "".join(passages[-1][0][-3:]).strip()
                if not said or re.search(r"[.!?।۔؟]\W*$", said[-5:]):
                    passages.append(([], f"{chapter}:{verse}"))
                passages[-1][0].append(" ")
            passages[-1][0].append(" ")
        in_verses = style == "p" or bool(_CONTINUES.fullmatch(style))
    return [Tier([Passage("".join(pieces), f"verse {place}") for pieces, place in passages])]


def _blocks(text: str) -> Iterator[Element]:
    """Parse the paragraphs and chapter marks.

    It goes chapter by chapter, since usfmtc's time grows with the square of the text.
    """
    from usfmtc import USX

    # It misses a marker before a no-break space, and is slow on a long run of spaces.
    text = re.sub(r"\s+", _one_space, text)
    for n, chapter in enumerate(re.split(r"(?=\\c \d)", text)):
        book = f"\\id XXA\n{chapter}\n" if n else f"{chapter}\n"
        yield from USX.fromUsfm(io.StringIO(book)).getroot()


def _one_space(run: re.Match[str]) -> str:
    return "\n" if "\n" in run[0] else " "


def _pieces(element: Element) -> Iterator[str | Element]:
    """Give the text of a paragraph, and the start of each verse in it."""
    if element.tag == "verse":
        yield element
    elif element.tag not in ("note", "figure") and not _NOT_TEXT.fullmatch(
        element.get("style", "")
    ):
        text = element.text or ""
        yield f" {text}" if element.tag in ("cell", "optbreak") else text
        for child in element:
            yield from _pieces(child)
            yield child.tail or ""
