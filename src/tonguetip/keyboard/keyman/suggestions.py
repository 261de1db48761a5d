"""The Keyman lexical model: tables for apps/web/src/keyman/model.ts, which embeds them.

Keyman runs scripts, not TFLite, and adds a space after every suggestion. So this is the trigram,
what follows a word's ending, and those of the speller's endings that finish a word.
"""

import json
import unicodedata
from collections.abc import Collection
from dataclasses import asdict
from math import log
from typing import Any

from tonguetip.corpus.accents import is_accent
from tonguetip.keyboard.bundled import HOSTS
from tonguetip.keyboard.trigram import Followers, Trigram, followers_in
from tonguetip.models.counts.experts import Experts
from tonguetip.models.counts.speller import CONTEXT
from tonguetip.models.guard import FACTOR, PRIME, Guard
from tonguetip.models.lexicon import ENDING
from tonguetip.models.model import Model

STEPS = 10
MOST_ENTRIES = 150_000  # words that follow contexts; old phones take seconds to parse more
LEAST_CHANCE = 0.015  # of a speller's ending
# Chosen on text held out of the shared corpora's training parts.
WEIGHTS = {"ending_share": 0.5, "loose": 0.01}  # the second for a word typed without its accents


def model_files(
    identifier: str, trigram: Trigram, model: Model, blocked: Collection[str]
) -> dict[str, str]:
    """Write the model's two sources and its compiled script, by file name."""
    data = json.dumps(model_tables(trigram, model, blocked), separators=(",", ":"))
    script = (HOSTS / "keyman-model.js").read_text(encoding="utf-8")
    # A string is parsed several times faster as JSON than the same object is as a script.
    script += f"function Suggester() {{ return new Tonguetip.Model(JSON.parse({data!r})); }}\n"
    definition = {"format": "custom-1.0", "rootClass": "Suggester", "sources": ["suggester.ts"]}
    return {
        "suggester.ts": script,
        f"{identifier}.model.ts": f"export default {json.dumps(definition)};\n",
        f"{identifier}.model.js": (
            f"(function() {{\n{script}LMLayerWorker.loadModel(new Suggester());\n}})();\n"
        ),
    }


def model_tables(trigram: Trigram, model: Model, blocked: Collection[str]) -> dict[str, Any]:
    """Gather everything that the script needs to suggest words, as JSON."""
    lexicon = trigram.lexicon
    written = zip(lexicon.words, lexicon.forms, strict=True)
    by_ending = Experts.of(trigram.model, trigram.rows, lexicon).ending
    endings = {
        _letters(key, lexicon.alphabet.letters).rjust(ENDING)[::-1].strip(): found
        for key, found in zip(by_ending.keys.tolist(), followers_in(by_ending), strict=True)
    }
    contexts = {" ".join(map(str, ids)): found for ids, found in trigram.contexts.items()}
    speller = {} if model.material.approved_only else _speller(model)
    guard = Guard.of([word for word in blocked if _could_spell(speller, word)])
    return {
        "format": 1,
        "orthography": asdict(model.material.orthography),
        "steps": STEPS,
        "words": "\n".join(lexicon.words),
        "forms": {w: form for w, form in written if unicodedata.normalize("NFD", form) != w},
        "base": list(map(_code, trigram.model.base.tolist())),
        "contexts": _pruned(contexts, MOST_ENTRIES),
        "endings": _pruned(endings, MOST_ENTRIES // 5),
        "ending_letters": ENDING,
        # The share of words that were seen once is the chance of an unseen one (Good and Turing).
        "unseen": float((lexicon.counts == 1).sum() / lexicon.counts.sum()),
        "speller": speller,
        "speller_letters": CONTEXT,
        "guard": {**guard._asdict(), "factor": FACTOR, "prime": PRIME},
        "accents": "".join(filter(is_accent, lexicon.alphabet.letters)),
        **WEIGHTS,
    }


def _code(p: float) -> int:
    """Encode a probability as its cost, in whole steps of 1/STEPS nat."""
    return round(-log(max(p, 1e-9)) * STEPS)


def _letters(key: int, alphabet: str) -> str:
    """Decode a key's digits into letters, the highest first. A word's edge is a space."""
    signs, letters = ["", " ", *alphabet, "\ufffd"], ""
    while key:
        key, digit = divmod(key, len(signs))
        letters = signs[digit] + letters
    return letters


def _pruned(contexts: dict[str, Followers], most: int) -> dict[str, list[int]]:
    """Keep the entries with the most evidence. What is dropped joins its context's rest."""
    evidence = sorted(p * found.seen for found in contexts.values() for p in found.own.values())
    least = evidence[-most] if len(evidence) > most else 0
    table = {}
    for name, found in contexts.items():
        if own := {word: p for word, p in found.own.items() if p * found.seen > least}:
            pairs = [number for word, p in own.items() for number in (word, _code(p))]
            table[name] = [_code(1 - sum(own.values())), *pairs]
    return table


def _speller(model: Model) -> dict[str, list[str | int]]:
    """List by state the endings that finish a word, unless a shorter state gives the same ones."""
    endings, alphabet = model.endings, model.material.lexicon.alphabet.letters
    signs = ["", " ", *alphabet, "\ufffd"]
    texts = ["".join(signs[letter] for letter in row) for row in endings.letters.tolist()]
    table: dict[str, list[str | int]] = {}
    columns = endings.keys.tolist(), endings.ids.tolist(), endings.chances.tolist()
    for key, ids, chances in zip(*columns, strict=True):  # sorted, so shorter states come first
        state, found = _letters(key, alphabet), []
        for i, chance in zip(ids, chances, strict=True):
            if len(texts[i]) > 1 and texts[i].endswith(" ") and chance >= LEAST_CHANCE:
                found += [texts[i][:-1], _code(chance)]
        shorter = next((table[state[i:]] for i in range(len(state)) if state[i:] in table), [])
        if state and found[::2] != shorter[::2]:
            table[state] = found
    return table


def _could_spell(speller: dict[str, list[str | int]], word: str) -> bool:
    """Say whether some state that a word passes through has the rest of the word as an ending."""
    return any(
        word[typed:] in speller.get(f" {word[:typed]}"[-letters:], ())
        for typed in range(1, len(word))
        for letters in range(1, CONTEXT + 1)
    )
