"""Finding what a release was made from, so that it is not measured on text that it learned."""

import filecmp
import unicodedata
from collections.abc import Sequence
from pathlib import Path

from tonguetip.corpus.orthography import Orthography
from tonguetip.corpus.records import PARTS
from tonguetip.corpus.repeats import sentence_key
from tonguetip.releasing.stored import Stored
from tonguetip.storage import paths

TELLING_TRIGRAMS = 3  # a sentence with fewer may have them all by chance


def stored_original(model: Path) -> Stored | None:
    """Find the stored release that a folder is part of or a copy of, beside it or in this one."""
    model = model.resolve()
    around = Stored(model.parent)
    if model in (around.release, around.held_out) and around.inputs.root.is_dir():
        return around
    roots = dict.fromkeys([model.parent, Path.cwd()])
    stored = [Stored(folder) for root in roots for folder in (root / paths.RELEASES).glob("*/")]
    alike = [each for each in sorted(stored, key=str) if _same(each.release, model, paths.TFLITE)]
    # Releases with one model can differ in their test text, so the whole copy comes first.
    return max(alike, key=lambda each: each.is_copied_to(model), default=None)


def learned_share(model: Path, sentences: Sequence[str], orthography: Orthography) -> float:
    """Give the percentage of a text's words that are in sentences which a model learned."""
    if stored := stored_original(model):
        parts = ["train"] if model.resolve() == stored.held_out else PARTS
        keys = {sentence_key(text) for part in parts for text in stored.inputs.sentences(part)}
        learned = [sentence for sentence in sentences if sentence_key(sentence) in keys]
    else:
        learned = _counted_in(model / paths.ARPA, sentences, orthography)
    some, whole = (sum(len(orthography.words(s)) for s in text) for text in (learned, sentences))
    return 100 * some / whole


def _counted_in(arpa: Path, sentences: Sequence[str], orthography: Orthography) -> list[str]:
    """List the sentences whose every run of three words is in a release's trigram.

    A release away from its workspace has no sentences, but it has counted all their trigrams.
    """
    if not arpa.exists():
        return []
    rows = (line.split("\t") for line in arpa.read_text(encoding="utf-8").splitlines())
    counted = {row[1] for row in rows if len(row) > 1}

    def is_counted(sentence: str) -> bool:
        runs = []
        for clause in orthography.clauses(sentence):
            words = [unicodedata.normalize("NFC", orthography.fold(word)) for word in clause.words]
            words.insert(0, "<s>" if clause.opens_sentence else "<pause>")
            runs += [" ".join(words[at : at + 3]) for at in range(len(words) - 2)]
        return len(runs) >= TELLING_TRIGRAMS and counted.issuperset(runs)

    return list(filter(is_counted, sentences))


def _same(first: Path, second: Path, name: str) -> bool:
    return (first / name).is_file() and filecmp.cmp(first / name, second / name, shallow=False)
