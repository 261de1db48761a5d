"""Finding the keys that type a letter which a spelling rule has merged into another."""

import unicodedata
from collections.abc import Iterable

from tonguetip.corpus.cleaning.respelling import decomposed
from tonguetip.corpus.orthography import Orthography
from tonguetip.keyboard.layout.derivation import derive
from tonguetip.keyboard.layout.keys import Layout


def merged_keys(
    layout: Layout, merges: Iterable[tuple[str, str]], texts: list[str], orthography: Orthography
) -> dict[str, str]:
    """Give each such key with the key that takes its place, which is empty if there is none.

    A letter is merged away once no text has it. A key that a new layout would still have stays,
    as the `q` of QWERTY does.
    """

    def bare(letters: str) -> str:
        return decomposed(orthography.fold(letters))

    pressed = {key for row in (*layout.letters, layout.beside_space) for key in row}
    keys = [*sorted(pressed), *sorted(layout.typed - pressed)]
    pairs = [(bare(old), bare(new)) for old, new in merges]
    pairs = [(old, new) for old, new in pairs if any(old in bare(key) for key in keys)]
    words = {word for text in texts for word in text.split()} if pairs else ()
    written = bare(" ".join(words))
    gone = [(old, new) for old, new in pairs if old not in written]
    merged = [key for key in keys if any(old in bare(key) for old, _ in gone)]
    usual = derive(texts, orthography).typed if merged else set()

    successors: dict[str, str] = {}
    for key in (key for key in merged if key not in usual):
        letters = bare(key)
        for old, new in gone:
            letters = letters.replace(old, new)
        successor = unicodedata.normalize("NFC", letters)
        # A letter that is only on a long press may move up to the key that falls free.
        placed = {*(pressed if key in pressed else keys), *successors.values()}
        successors[key] = "" if successor in placed or " " in successor else successor
    return successors
