"""Real OCR errors: sentences are printed as a poor scan, and Tesseract reads them back.

Usage: python benchmarks/misreading.py CORPUS > SCAN

SCAN is what was read of the corpus's test part, for benchmarks/proofreading.py.
"""

import sys
import textwrap
from pathlib import Path

import numpy as np
from blocks import parts
from matplotlib import font_manager
from PIL import Image, ImageDraw, ImageFilter, ImageFont
from rapidfuzz.distance import Levenshtein

from tonguetip.corpus.readers.scan import recognise
from tonguetip.proofreading.words import Fix, Words

HEIGHT, SHRINK, BLUR, NOISE = 40, 3.0, 1.6, 14  # about 10-point type at 96 dpi
LINES = 50  # on a page


def scanned(sentences: list[str]) -> list[str]:
    """What is read of each printed line."""
    font = ImageFont.truetype(font_manager.findfont("DejaVu Serif"), HEIGHT)
    lines, random, read = printed(sentences), np.random.default_rng(0), []
    for first in range(0, len(lines), LINES):
        page = Image.new("L", (HEIGHT * 50, HEIGHT * LINES * 2), 235)
        text = "\n".join(lines[first : first + LINES])
        ImageDraw.Draw(page).text((HEIGHT, HEIGHT), text, 30, font, spacing=HEIGHT // 2)
        page = page.filter(ImageFilter.GaussianBlur(BLUR))
        grey = np.array(page.resize([round(side / SHRINK) for side in page.size]))
        grey = np.clip(grey + random.normal(0, NOISE, grey.shape), 0, 255)
        read += filter(None, recognise(Image.fromarray(grey.astype(np.uint8)), ()))
    return read


def printed(sentences: list[str]) -> list[str]:
    return [line for text in sentences for line in textwrap.wrap(text, 75, break_on_hyphens=False)]


def differences(read: Words, truth: Words) -> list[Fix]:
    """Each run of misread words: word by word where their number is right, or else as one."""
    ours, theirs = ([words.texts[at] for at in words.places] for words in (read, truth))
    errors, i, j = [], 0, 0
    for block in Levenshtein.opcodes(ours, theirs).as_matching_blocks():
        written, meant = ours[i : block.a], theirs[j : block.b]
        if len(written) == len(meant):
            pairs = zip(read.places[i : block.a].tolist(), written, meant, strict=True)
            errors += [Fix(*pair) for pair in pairs]
        elif written:
            at, end = read.places[i], read.places[block.a - 1] + 1
            errors.append(Fix(int(at), " ".join(read.texts[at:end]), " ".join(meant)))
        i, j = block.a + block.size, block.b + block.size
    return errors


if __name__ == "__main__":
    print(*scanned(parts([Path(sys.argv[1])])[1][2]), sep="\n")
