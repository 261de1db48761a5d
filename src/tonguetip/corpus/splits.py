"""Which part each sentence belongs to: training, validation or test.

data/assignments.json remembers the part of every sentence ever seen, so that nothing a model was
tested on can later train its rival.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path

from tonguetip.corpus.records import (
    PARTS,
    Sentence,
)
from tonguetip.corpus.repeats import sentence_key
from tonguetip.corpus.settings import SplitSettings
from tonguetip.storage import formats, paths
from tonguetip.storage.files import write_whole

_FEWEST_BLOCKS = 40  # blocks shrink for a small text, so that each part gets several


def assign(workspace: Path, sentences: list[Sentence], settings: SplitSettings) -> None:
    """Give new sentences their parts for good."""
    known = load_ledger(workspace)
    for sentence in sentences if known else ():
        # It may be known as it is spelt now, though not as it was read.
        if sentence.key not in known and (part := known.get(sentence_key(sentence.text))):
            known[sentence.key] = part
    _save_ledger(workspace, _assign(sentences, [s.key for s in sentences], known, settings))


def forget(workspace: Path, sentences: Iterable[Sentence]) -> None:
    """Forget every sentence but these: even a hash would confirm a guess at withdrawn text."""
    kept = {key for s in sentences for key in (s.key, sentence_key(s.text))}
    _save_ledger(workspace, {k: part for k, part in load_ledger(workspace).items() if k in kept})


def _assign(
    sentences: list[Sentence], keys: list[str], known: dict[str, str], settings: SplitSettings
) -> dict[str, str]:
    """Give each block of new sentences to the part that is furthest below its share of words."""
    shares = dict(
        zip(PARTS, (1 - settings.valid - settings.test, settings.valid, settings.test), strict=True)
    )
    weights: Counter[str] = Counter()  # of a sentence with all its repeats, which follow it
    documents: dict[tuple[str, str], list[str]] = defaultdict(list)
    for sentence, key in zip(sentences, keys, strict=True):
        weights[key] += sentence.text.count(" ") + 1
        documents[sentence.source, sentence.document].append(key)

    ledger: dict[str, str] = {}
    for document in documents.values():
        ledger.update(_corrections(document, known))
    ledger.update(known)
    sizes = Counter(dict.fromkeys(PARTS, 0))
    for key in weights.keys() & ledger.keys():
        sizes[ledger[key]] += weights[key]

    length = max(1, min(settings.block, len(weights.keys() - ledger.keys()) // _FEWEST_BLOCKS))
    blocks = []
    placed = set(ledger)
    for document in documents.values():
        new = [key for key in dict.fromkeys(document) if key not in placed]
        placed.update(new)
        blocks += [new[i : i + length] for i in range(0, len(new), length)]
    for i, block in enumerate(blocks):
        size = sum(weights[key] for key in block)
        empty = [part for part in PARTS if not sizes[part]]
        open_parts = empty if len(empty) >= len(blocks) - i else PARTS
        part = max(open_parts, key=lambda p: shares[p] * (sizes.total() + size) - sizes[p])
        sizes[part] += size
        ledger.update(dict.fromkeys(block, part))
    return ledger


def _corrections(document: list[str], known: dict[str, str]) -> dict[str, str]:
    """Give each corrected sentence the part of its neighbours.

    A few new sentences between known ones, in a mostly known document, count as corrected.
    Otherwise a test sentence with one letter changed could be trained on.
    """
    places = [i for i, key in enumerate(document) if key in known]
    if 2 * len(places) < len(document):
        return {}
    corrected = {}
    for before, after in zip(places, places[1:], strict=False):
        if after - before <= 4:
            part = max(known[document[before]], known[document[after]], key=PARTS.index)
            corrected.update(dict.fromkeys(document[before + 1 : after], part))
    return corrected


def load_ledger(workspace: Path) -> dict[str, str]:
    """Give the part of every sentence ever seen, by its key."""
    path = workspace / paths.ASSIGNMENTS
    if not path.exists():
        return {}
    with formats.ASSIGNMENTS.reading(path) as stored:
        return {key: part for part in PARTS for key in stored[part]}


def _save_ledger(workspace: Path, ledger: dict[str, str]) -> None:
    parts = {part: sorted(key for key in ledger if ledger[key] == part) for part in PARTS}
    write_whole(
        workspace / paths.ASSIGNMENTS,
        json.dumps(formats.ASSIGNMENTS.stamped(parts), indent=0) + "\n",
    )
