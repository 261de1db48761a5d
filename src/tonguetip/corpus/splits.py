"""The split stage: data/clean in; training, validation and test text out, in data/split.

data/assignments.json remembers the part of every sentence ever seen, so that nothing a model was
tested on can later train its rival.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path

from tonguetip.corpus.account import load_account
from tonguetip.corpus.privacy import shared_phrases
from tonguetip.corpus.records import (
    PARTS,
    Extra,
    Sentence,
    load_orthography,
    read_records,
    write_records,
)
from tonguetip.corpus.repeats import sentence_key
from tonguetip.corpus.settings import SplitSettings
from tonguetip.errors import UserError
from tonguetip.files import write_whole

_VERSION = 1
_FEWEST_BLOCKS = 40  # blocks shrink for a small text, so that each part gets several


def split(workspace: Path, settings: SplitSettings) -> None:
    data = workspace / "data"
    sentences = read_records(data / "clean" / "sentences.jsonl", Sentence)
    keys = [sentence_key(sentence.text) for sentence in sentences]
    ledger = _assign(sentences, keys, _load_ledger(data / "assignments.json"), settings)
    _save_ledger(data / "assignments.json", ledger)
    for part in PARTS:
        chosen = (s for s, key in zip(sentences, keys, strict=True) if ledger[key] == part)
        write_records(data / "split" / f"{part}.jsonl", chosen)

    private = read_records(data / "clean" / "private.jsonl", Sentence)
    held_out = {key for key, part in ledger.items() if part != "train"}
    shared = shared_phrases(private, load_account(workspace), load_orthography(workspace), held_out)
    listed: Counter[str] = Counter()
    for extra in read_records(data / "clean" / "words.jsonl", Extra):
        listed[extra.words[0]] += extra.times
    words = [Extra([word], times, private=False) for word, times in listed.items()]
    write_records(data / "split" / "extras.jsonl", words + shared)


def forget(workspace: Path, sentences: Iterable[Sentence]) -> None:
    """Forget every sentence but these: even a hash would confirm a guess at withdrawn text."""
    path, kept = workspace / "data/assignments.json", {sentence_key(s.text) for s in sentences}
    _save_ledger(path, {key: part for key, part in _load_ledger(path).items() if key in kept})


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
    """In a mostly known document, a few new sentences between known ones are corrected ones.

    They stay with their neighbours, or a test sentence with one letter changed could be trained on.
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


def _load_ledger(path: Path) -> dict[str, str]:
    if not path.exists():
        return {}
    try:
        stored = json.loads(path.read_bytes())
        if stored["version"] != _VERSION:
            raise UserError(f"{path}: a newer Tonguetip wrote this. Upgrade Tonguetip.")
        return {key: part for part in PARTS for key in stored[part]}
    except (ValueError, KeyError, TypeError) as error:
        raise UserError(
            f"{path}: the record of held-out sentences is damaged. Restore it with `dvc checkout`, "
            "or delete it to split afresh, after which old and new scores cannot be compared."
        ) from error


def _save_ledger(path: Path, ledger: dict[str, str]) -> None:
    parts = {part: sorted(key for key in ledger if ledger[key] == part) for part in PARTS}
    write_whole(path, json.dumps({"version": _VERSION, **parts}, indent=0) + "\n")
