"""An invented language whose words are a prefix, a stem and suffixes, and files that analyse it."""

import random

import pytest

from tonguetip.morphology.examples import Entry, Examples
from tonguetip.settings import domains
from tonguetip.settings.params import load_settings, template

_ENDS = "bcdfghjmpqrstvxy"


def _analyses(count, seed=0):
    """Each word's surface morphs and its morphemes: `na` and `i` merge into `ne`."""
    stock, rng = random.Random(0), random.Random(seed)
    stems = [
        "".join(stock.choice(letters) for letters in ("bdgpst", "aeiou", "bdgpst", "aeiou", _ENDS))
        for _ in range(60)
    ]
    prefixes = [(["ku"], ["ku"]), (["ne", "zi"], ["na", "i", "zi"]), (["wa"], ["wa"]), ([], [])]
    for _ in range(count):
        surface, canonical = rng.choice(prefixes)
        rest = [rng.choice(stems), *rng.choice([[], ["el"], ["an"]]), rng.choice(["a", "ile"])]
        yield [*surface, *rest], [*canonical, *rest]


@pytest.fixture(scope="session")
def analyses():
    return lambda count, seed=0: list(_analyses(count, seed))


@pytest.fixture(scope="session")
def examples(analyses):
    """Rows to learn from, and rows of other words."""
    train, test = (
        Examples.of(Entry("".join(s), s, canonical=c) for s, c in analyses(count, seed)).rows
        for count, seed in ((700, 0), (150, 1))
    )
    return train, [row for row in test if row not in train]


@pytest.fixture(scope="session")
def first_values():
    morphology = load_settings(template("params.yaml")).morphology
    return lambda method: domains.first_values(morphology.space_of(method))


@pytest.fixture(scope="session")
def toolbox():
    """A Toolbox text from sentences, each a speaker and the morphs of their words."""
    return lambda sentences: (
        "\\_sh v3.0 400 Text\n"
        + "".join(
            f"\n\\ref {i}\n\\sp {speaker}\n\\tx {' '.join(map(''.join, words))}.\n"
            f"\\mb {' '.join(map(' -'.join, words))}\n\\ge {' '.join('go -PST' for _ in words)}\n"
            for i, (speaker, words) in enumerate(sentences)
        )
    )
