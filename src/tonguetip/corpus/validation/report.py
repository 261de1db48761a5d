"""The corpus report: one self-contained page for the linguist, which is never part of a release."""

import unicodedata
from collections import Counter
from dataclasses import asdict
from pathlib import Path

from tonguetip import templates
from tonguetip.corpus.cleaning.cleaner import STEPS
from tonguetip.corpus.description import consent_of
from tonguetip.corpus.settings import CorpusSettings
from tonguetip.corpus.validation.advice import as_yaml
from tonguetip.corpus.validation.findings import Check
from tonguetip.corpus.validation.tables import MeasuredCorpus
from tonguetip.corpus.validation.word_list import WordList
from tonguetip.storage import paths
from tonguetip.storage.files import write_whole


def write_report(
    root: Path,
    settings: CorpusSettings,
    corpus: MeasuredCorpus,
    checks: list[Check],
    word_list: WordList,
) -> None:
    """Write the page into a workspace."""
    orthography = asdict(corpus.orthography)
    variants = orthography.pop("variants")
    will_release = not any(check.fatal for check in checks)
    text = templates.render(
        "corpus/validation/report.html",
        corpus=settings,
        sources=corpus.account.sources,
        steps=STEPS,
        checks=checks,
        orthography={key: as_yaml(value) for key, value in orthography.items()},
        variants={old: new for old, new in variants.items() if old != new},
        characters=_characters(corpus.lexicon),
        word_list=word_list,
        consent_of=consent_of,
        sentences=len(corpus.sentences),
        words=sum(map(len, corpus.uses.values())),
        different_words=len(corpus.uses),
        has_history=will_release or (root / paths.HISTORY_REPORT).exists(),
        paths=paths,
    )
    write_whole(root / paths.CORPUS_REPORT, text)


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
