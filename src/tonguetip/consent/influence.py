"""Which sentences ingest leaves out, so that no contributor steers the keyboard by repetition."""

from collections.abc import Sequence
from functools import cache

from tonguetip.consent.formulas import formulaic
from tonguetip.consent.register import plain
from tonguetip.corpus.orthography import Orthography


def repetitive(
    sources: Sequence[tuple[str, Sequence[str]]], orthography: Orthography
) -> list[set[int]]:
    """Give the numbers of the sentences to leave out of each (contributor, sentences).

    Each contributor's text is judged against the owner's and all that came before it. The owner's
    is never thinned, nor is the first source of a corpus in which the owner has none.
    """
    names = [plain(name) for name, _ in sources]
    order = sorted(
        (i for i, source in enumerate(sources) if source[1]), key=lambda i: names[i] != ""
    )
    left_out: list[set[int]] = [set() for _ in sources]
    if not any(names[i] for i in order[1:]):
        return left_out
    names[order[0]] = ""
    fold = cache(lambda word: orthography.fold(orthography.normalise(word)))
    texts = [
        (names[i], [tuple(map(fold, orthography.words(text))) for text in sources[i][1]])
        for i in order
    ]
    for i, found in zip(order, formulaic(texts), strict=True):
        left_out[i].update(found.nonzero()[0].tolist())
    return left_out
