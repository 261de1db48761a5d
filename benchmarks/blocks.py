"""Training, validation and test sentences from plain files of one sentence a line."""

from collections.abc import Sequence
from pathlib import Path

from tonguetip.corpus.inference import infer
from tonguetip.corpus.orthography import Orthography
from tonguetip.corpus.repeats import sentence_key
from tonguetip.corpus.settings import OrthographySettings

BLOCK = 25


def parts(paths: Sequence[Path]) -> tuple[Orthography, list[list[str]]]:
    """Three files are the three parts. One loses its repeats and is dealt out by blocks, 8:1:1."""
    texts = [path.read_text(encoding="utf-8-sig").splitlines() for path in paths]
    if len(texts) == 1:
        lines = list({sentence_key(line): line for line in texts[0]}.values())
        texts = [[], [], []]
        for i, line in enumerate(lines):
            texts[{4: 1, 9: 2}.get(i // BLOCK % 10, 0)].append(line)
    orthography = infer(texts[0], OrthographySettings())
    return orthography, [[orthography.normalise(line) for line in text] for text in texts]
