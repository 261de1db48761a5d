"""Scans and photographs of pages, read by Tesseract."""

import io
import os
import shutil
import subprocess
import warnings
from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby
from statistics import mean
from typing import Any

from tonguetip.corpus.readers import limits, prose
from tonguetip.corpus.readers.file import File, Passage, Tier
from tonguetip.errors import UserError

MODEL_PREFIX = "ocr:"
_LEGIBLE = 70  # Tesseract's mean confidence in the words of a page, out of 100
_INSTALL = (
    "Debian and Ubuntu: apt install tesseract-ocr tesseract-ocr-script-latn; "
    "macOS: brew install tesseract tesseract-lang; "
    "Windows: its installer, with the Latin script data ticked and its folder on PATH"
)


def read(file: File) -> list[Tier]:
    """Read each page of a picture with Tesseract."""
    from PIL import Image, ImageOps, ImageSequence

    lines = []
    with warnings.catch_warnings(action="ignore"), Image.open(file.path) as picture:
        check_pages(getattr(picture, "n_frames", 1))
        for n, page in enumerate(ImageSequence.Iterator(picture), 1):
            if page.width * page.height > limits.PIXELS:
                raise UserError(f"it has over {limits.PIXELS:,} pixels. Scan it at 300 dpi.")
            upright = ImageOps.exif_transpose(page).convert("RGBA")
            on_white = Image.alpha_composite(Image.new("RGBA", upright.size, "white"), upright)
            found = recognise(on_white.convert("L"), file.patterns)
            lines += [Passage(line, f"page {n}") for line in found]
    return [prose.interpret(lines, printed=True)]


def check_pages(pages: int) -> None:
    """Refuse a document with too many pages."""
    if pages > limits.PAGES:
        raise UserError(f"it has {pages:,} pages, and the limit is {limits.PAGES:,}. Divide it.")


def recognise(page: Any, patterns: Sequence[str]) -> list[str]:
    """Read the lines of one page, given as a Pillow image."""
    model = _model(patterns)
    png = io.BytesIO()
    page.save(png, "PNG")
    table = _tesseract(
        ["stdin", "stdout", "-l", model, "-c", "tessedit_create_tsv=1"], png.getvalue()
    )
    lines: dict[tuple[str, ...], list[str]] = defaultdict(list)
    confidences = []
    for row in table.splitlines()[1:]:
        _, _, block, paragraph, line, *_, confidence, word = row.split("\t")
        if word.strip():
            lines[block, paragraph, line].append(word)
            confidences.append(float(confidence))
    if len(confidences) > 5 and mean(confidences) < _LEGIBLE:
        raise UserError(
            f"Tesseract's {model} model cannot read it reliably. Scan it upright at 300 dpi, or "
            f"install the model for its script and name it, as in --tier {MODEL_PREFIX}Cyrillic."
        )
    texts: list[str] = []
    for _, paragraph_lines in groupby(lines, lambda key: key[:2]):
        if texts:
            texts.append("")
        texts += [" ".join(lines[key]) for key in paragraph_lines]
    return texts


def _model(patterns: Sequence[str]) -> str:
    listed = _tesseract(["--list-langs"]).splitlines()[1:]
    installed = {name.replace("\\", "/").rpartition("/")[2].lower(): name for name in listed}
    asked = [p.removeprefix(MODEL_PREFIX) for p in patterns if p.startswith(MODEL_PREFIX)]
    # The English model, often the only one installed, silently drops accents.
    wanted = asked or ["Latin"]
    for name in wanted:
        if name.lower() not in installed:
            raise UserError(
                f"Tesseract lacks its {name} model, which is needed to keep accents. Install it "
                f"({_INSTALL}), or name one of {', '.join(listed)} with --tier {MODEL_PREFIX}NAME."
            )
    return "+".join(installed[name.lower()] for name in wanted)


def _tesseract(arguments: list[str], picture: bytes = b"") -> str:
    program = shutil.which("tesseract")
    if not program:
        raise UserError(f"reading a scan needs Tesseract, which is not installed ({_INSTALL}).")
    # Its threads make it many times slower on a busy machine.
    environment = {**os.environ, "OMP_THREAD_LIMIT": "1"}
    done = subprocess.run(
        [program, *arguments], input=picture, capture_output=True, check=True, env=environment
    )
    return done.stdout.decode("utf-8")
