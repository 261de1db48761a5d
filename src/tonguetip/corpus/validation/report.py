"""The corpus report: one self-contained page for the linguist, which is never part of a release."""

import json
import unicodedata
from collections import Counter, defaultdict
from dataclasses import asdict
from pathlib import Path

from tonguetip import templates
from tonguetip.corpus.account import Account
from tonguetip.corpus.cleaning.cleaner import STEPS
from tonguetip.corpus.orthography import Orthography
from tonguetip.corpus.settings import CorpusSettings
from tonguetip.corpus.validation.findings import Check
from tonguetip.storage.files import write_whole


def write_report(
    page: Path,
    corpus: CorpusSettings,
    account: Account,
    orthography: Orthography,
    checks: list[Check],
    lexicon: Counter[str],
    only_private: list[str],
) -> None:
    """Write the page.

    `only_private` has the words that passed the privacy rule and are in no published text.
    """
    text = templates.render(
        "corpus/validation/report.html",
        corpus=corpus,
        sources=account.sources,
        steps=STEPS,
        checks=checks,
        orthography={key: _as_yaml(value) for key, value in asdict(orthography).items()},
        characters=_characters(lexicon),
        word_list=_by_frequency(lexicon),
        only_private=only_private,
        different_words=len(lexicon),
    )
    write_whole(page, text)


def _as_yaml(value: object) -> str:
    """Write a value ready to paste into params.yaml, with invisible characters spelt out."""
    text = json.dumps(value, ensure_ascii=False)
    return "".join(c if c.isprintable() else f"\\u{ord(c):04x}" for c in text)


def _characters(lexicon: Counter[str]) -> list[tuple[str, str, int]]:
    """List each character with its code, its name and how many different words have it."""
    counts = Counter(character for word in lexicon for character in dict.fromkeys(word))
    return [
        (
            f"◌{c}" if unicodedata.category(c).startswith("M") else c,
            f"U+{ord(c):04X} {unicodedata.name(c, '').lower()}",
            count,
        )
        for c, count in counts.most_common(300)
    ]


def _by_frequency(lexicon: Counter[str]) -> dict[str, list[tuple[str, int]]]:
    bands = {100: "100 times or more", 10: "10 to 99 times", 2: "2 to 9 times", 1: "Once"}
    listed: dict[str, list[tuple[str, int]]] = defaultdict(list)
    for word, count in sorted(lexicon.items(), key=lambda item: (-item[1], item[0])):
        band = next((name for least, name in bands.items() if count >= least), "Only in word lists")
        listed[band].append((unicodedata.normalize("NFC", word), count))
    return listed
