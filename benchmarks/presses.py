"""Where the remaining key presses go, as percentages, on each workspace's test text.

Usage: python benchmarks/presses.py WORKSPACE...
"""

import sys
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from tonguetip import Predictor
from tonguetip.evaluation.simulation import folded_suggestions, places, type_word
from tonguetip.storage import paths
from tonguetip.tuning.material import load_material
from tonguetip.workspace import Workspace

LETTERS = ("first letter", "second and third", "second and third", "later letters")


def presses(predictor: Predictor, before: str, word: str) -> Iterator[str]:
    """The kind of each press that a word takes."""
    stops = []

    def suggest(typed: str) -> list:
        stops.append(len(typed))
        return folded_suggestions(predictor, before, 3, typed)

    if type_word(suggest, word, 3) > len(stops):
        stops.append(len(word))
    for start, end in pairwise(stops):
        yield "picking a partial word" if end > start + 1 else LETTERS[min(start, 3)]
    yield "picking a word, or its space"


def main(workspace: Workspace) -> None:
    predictor = Predictor.load(workspace.root / paths.CANDIDATE / "held-out")
    seen = Counter(load_material(workspace, "train").text.tokens)
    kinds, spent, words = Counter(), Counter(), Counter()
    for _, found in places(workspace.held_out("test"), workspace.orthography):
        for before, word in found:
            group = (
                "unseen" if not seen[word] else "seen 1 to 9 times" if seen[word] < 10 else "other"
            )
            taken = list(presses(predictor, before, word))
            kinds.update(taken)
            spent[group] += len(taken)
            words[group] += 1
    print(workspace.root)
    for kind in sorted(kinds):
        print(f"  {kind}: {100 * kinds[kind] / kinds.total():.0f}")
    for group in sorted(spent):
        shares = 100 * spent[group] / spent.total(), 100 * words[group] / words.total()
        print("  on words {}: {:.0f} ({:.0f} of the words)".format(group, *shares))


if __name__ == "__main__":
    for folder in sys.argv[1:]:
        main(Workspace(Path(folder)))
