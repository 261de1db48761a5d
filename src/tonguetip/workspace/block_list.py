"""blocklist.txt: the words that the keyboard never suggests."""

import re
from pathlib import Path

from tonguetip.corpus.lines import filled_lines
from tonguetip.corpus.orthography import Orthography
from tonguetip.errors import UserError
from tonguetip.storage import paths
from tonguetip.storage.files import write_whole

_HEADER = """\
# Words that the keyboard never suggests, one a line. Capitals make no difference.
# People can still type them. An edit here ships without retraining.
# This file may hold private names, so DVC versions it and git does not.
"""


def start(root: Path) -> None:
    """Write an empty list, unless there is one here or `dvc pull` has one to fetch."""
    if not any((root / p).exists() for p in (paths.BLOCKLIST, paths.POINTERS[paths.BLOCKLIST])):
        write_whole(root / paths.BLOCKLIST, _HEADER)


def read(root: Path, orthography: Orthography) -> list[str]:
    """Read the words, folded as the lexicon folds them."""
    path = root / paths.BLOCKLIST
    try:
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeError as error:
        raise UserError(f"{path} is not UTF-8. Save it as UTF-8 and run again.") from error
    words = []
    for number, line in filled_lines(text):
        entries = re.split("[,;\t]", orthography.normalise(line.partition("#")[0]))
        found = list(map(orthography.words, entries))
        if "\0" in line or any(len(entry) > 1 for entry in found):
            raise UserError(f"{path}, line {number}: put one word on each line, in UTF-8.")
        words += [orthography.fold(word) for entry in found for word in entry]
    return words
