"""All the text in a file, whether a reader takes it or not: labels, notes, hidden sheets."""

import html
import re
import zlib
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from zipfile import BadZipFile, ZipFile

from tonguetip.corpus.lines import filled_lines
from tonguetip.corpus.readers import limits
from tonguetip.corpus.readers.file import Passage
from tonguetip.corpus.readers.gathering import CLUTTER
from tonguetip.errors import UserError

_ZIP, _PDF = b"PK\x03\x04", b"%PDF"
# Word and its kin cut a paragraph, and even a name, into runs of one style.
_BREAK = re.compile(r"</(?:w:p|a:p|text:[ph]|si|c|comment|dc:\w+|cp:\w+)>|<w:(?:br|cr)\b[^<>]*>")
_TAB, _TAG = re.compile(r"<(?:w|text):tab/>"), re.compile(r"<[^<>]*>")
_OFFICE_PART = re.compile(r"(word|xl|ppt|docProps)/.*|(content|meta|styles)\.xml")


class RawText(NamedTuple):
    lines: list[Passage]
    is_whole: bool  # false if some of it is not text, as with a recording or a scan


def raw_text(path: Path) -> RawText:
    """Give the lines of a text file, a PDF, or all that a zip, Word or Excel file holds."""
    try:
        with path.open("rb") as file:
            head = file.read(4096)
            is_a_recording = b"\0" in head and not head.startswith((_ZIP, _PDF))
            if not is_a_recording and path.stat().st_size <= limits.FILE_BYTES:
                return _text(head + file.read(), depth=0)
    except OSError as error:
        return RawText([], is_whole=isinstance(error, FileNotFoundError))
    return RawText([], is_whole=False)


def _text(content: bytes, depth: int) -> RawText:
    if content.startswith(_ZIP):
        try:
            return _archive(content, depth)
        except (BadZipFile, zlib.error, EOFError, RuntimeError, UserError):
            return RawText([], is_whole=False)
    if content.startswith(_PDF):
        return _pdf(content)
    text = content[: limits.TEXT_BYTES].decode("utf-8-sig", "replace")
    if "\0" in text:
        return RawText([], is_whole=False)
    lines = filled_lines(text.replace("\r\n", "\n").replace("\r", "\n"))
    return RawText(
        [Passage(html.unescape(line), f"line {number}") for number, line in lines],
        is_whole=len(content) <= limits.TEXT_BYTES and "\ufffd" not in text,
    )


def _archive(content: bytes, depth: int) -> RawText:
    lines, is_whole = [], True
    with ZipFile(BytesIO(content)) as archive:
        limits.check_unpacked(archive.infolist(), limits.FILE_BYTES)
        if depth > limits.ARCHIVE_DEPTH:
            return RawText([], is_whole=False)
        is_document = bool({"[Content_Types].xml", "mimetype"} & set(archive.namelist()))
        for name in archive.namelist():
            if not is_document or name.endswith("html"):
                member = _text(archive.read(name), depth + 1)
                is_whole &= member.is_whole or bool(CLUTTER.fullmatch(PurePosixPath(name).name))
                lines.append(Passage(name, "a file's name"))
                lines += [line._replace(place=f"{name}, {line.place}") for line in member.lines]
            elif _OFFICE_PART.fullmatch(name) and name.endswith(".xml"):
                lines += _paragraphs(name, archive.read(name).decode("utf-8", "replace"))
    return RawText(lines, is_whole)


def _paragraphs(part: str, xml: str) -> Iterator[Passage]:
    for number, paragraph in enumerate(_BREAK.split(xml), 1):
        if text := html.unescape(_TAG.sub("", _TAB.sub("\t", paragraph))).strip():
            yield Passage(text, f"{part}, paragraph {number}")


def _pdf(content: bytes) -> RawText:
    import pypdfium2

    try:
        with pypdfium2.PdfDocument(content) as document:
            pages = [page.get_textpage().get_text_range() for page in document]
            author = document.get_metadata_value("Author")
    except pypdfium2.PdfiumError:
        return RawText([], is_whole=False)
    lines = [
        Passage(line.strip(), f"page {number}")
        for number, page in enumerate(pages, 1)
        for _, line in filled_lines(page)
    ]
    return RawText([*lines, Passage(author, "its author")], all(map(str.strip, pages)))
