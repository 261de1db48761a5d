"""Where underlying morphemes lie in a written word."""

from collections.abc import Sequence

from rapidfuzz.distance import Levenshtein


def align(word: str, morphemes: Sequence[str]) -> tuple[list[str], int]:
    """Each morpheme's letters in the word, and the edits between the two.

    `nga-i-zin-konzo` in `ngezinkonzo` gives `nge`, nothing, `zin`, `konzo`, at 2 edits: a letter
    that could belong to either of two morphemes goes to the first.
    """
    if "".join(morphemes) == word:
        return list(morphemes), 0
    # For each place in the word, the cheapest way to spell the rest with the morphemes so far.
    rests: dict[int, tuple[int, list[str]]] = {len(word): (0, [])}
    for morpheme in reversed(morphemes):
        rests = {
            start: min(
                (
                    (
                        edits + Levenshtein.distance(word[start:end], morpheme),
                        [word[start:end], *rest],
                    )
                    for end, (edits, rest) in rests.items()
                    if end >= start
                ),
                key=lambda way: way[0],
            )
            for start in range(len(word), -1, -1)
        }
    edits, pieces = rests[0]
    return pieces, edits
