"""Where underlying morphemes lie in a written word."""

from collections.abc import Sequence

from rapidfuzz.distance import Levenshtein


def align(word: str, morphemes: Sequence[str]) -> tuple[list[str], int]:
    """Give each morpheme's letters in the word, and the edits between the two.

    `nga-i-zin-konzo` in `ngezinkonzo` gives `nge`, nothing, `zin`, `konzo`, at 2 edits: a letter
    that could belong to either of two morphemes goes to the first.
    """
    if "".join(morphemes) == word:
        return list(morphemes), 0
    # For each place in the word, the cheapest way to spell the rest with the morphemes so far.
    rests: dict[int, tuple[int, list[str]]] = {len(word): (0, [])}
    for morpheme in reversed(morphemes):
        later, rests = rests, {}
        for start in range(len(word), -1, -1):
            costs = {
                end: edits + Levenshtein.distance(word[start:end], morpheme)
                for end, (edits, _) in later.items()
                if end >= start
            }
            end = min(costs, key=costs.__getitem__)
            rests[start] = costs[end], [word[start:end], *later[end][1]]
    edits, pieces = rests[0]
    return pieces, edits
