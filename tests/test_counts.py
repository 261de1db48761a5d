"""Count tables and the speller, against plain counting."""

from collections import Counter

import numpy as np
import pytest

from tonguetip.corpus.orthography import Orthography
from tonguetip.corpus.records import Extra
from tonguetip.models.counts import ngram
from tonguetip.models.counts.experts import Experts
from tonguetip.models.counts.kneser_ney import KneserNey
from tonguetip.models.counts.speller import Speller
from tonguetip.models.counts.tables import count_orders
from tonguetip.models.lexicon import Alphabet, Lexicon, histories
from tonguetip.models.model import Material
from tonguetip.models.text import Text

SMOOTHINGS = ["none", "laplace", "lidstone", "stupid_backoff", "kneser_ney"]


def distribution(fitted, rows, row):
    size = len(fitted.base)
    return fitted.probability_after(np.tile(rows.history[row], (size, 1)), np.arange(size))


def tiny(model, lines, extras=()):
    orthography = model.material.orthography
    return Material(Text.of(lines, orthography, extras), orthography, 10**6)


@pytest.mark.parametrize("smoothing", SMOOTHINGS)
@pytest.mark.parametrize("order", range(1, 7))
def test_every_ngram_is_a_distribution(fitted, order, smoothing):
    model, held_out, _ = fitted("ngram")
    counted = ngram.fit(model.material.rows, model.material.lexicon, order, smoothing, 0.01)
    for row in range(12):
        p = distribution(counted, held_out.rows, row)
        assert p.min() >= 0
        assert p.sum() == pytest.approx(1)


@pytest.mark.parametrize(
    ("smoothing", "expected"),
    [
        ("none", [0, 2 / 3, 1 / 3]),
        ("laplace", [1 / 6, 3 / 6, 2 / 6]),
        ("lidstone", [0.5 / 4.5, 2.5 / 4.5, 1.5 / 4.5]),
        ("stupid_backoff", np.array([0.4 * 3 / 6, 2 / 3, 1 / 3]) / 1.2),
    ],
)
def test_bigrams_worked_by_hand(model, smoothing, expected):
    material = tiny(model, ["a b", "a b", "a c"])
    counted = ngram.fit(material.rows, material.lexicon, 2, smoothing, 0.5)
    assert distribution(counted, material.rows, 1) == pytest.approx(expected)


def test_kneser_ney_counts_are_the_different_words_before(model):
    rows, lexicon = model.material.rows, model.material.lexicon
    tables, extensions = count_orders(rows.history[:, :2], rows.target, lexicon.nothing)
    triples = [(b, a, w) for (a, b, *_), w in zip(rows.history.tolist(), rows.target, strict=True)]
    expected = Counter((a, w) for b, a, w in set(triples) if b != lexicon.nothing)
    expected.update((a, w) for b, a, w in triples if b == lexicon.nothing)
    pairs = zip(tables[1].keys[tables[1].context], tables[1].token, strict=True)
    assert dict(zip(pairs, extensions[1], strict=True)) == expected


def test_pruned_tables_fit_and_are_still_a_distribution(model):
    material = model.material
    whole = Experts.of(
        ngram.fit(material.rows, material.lexicon, 4), material.rows, material.lexicon
    )
    pruned = whole.pruned(whole.size // 3)
    assert whole.size // 10 < pruned.size <= whole.size // 3
    for row in range(30):
        assert distribution(pruned.ngram, material.rows, row).sum() == pytest.approx(1)


def test_kneser_ney_is_a_distribution_after_seen_and_unseen_histories():
    tokens, nothing = np.random.default_rng(0).integers(5, size=300), 7
    model = KneserNey.fit(histories(tokens, tokens == 0, 3, nothing), tokens, nothing)
    asked = np.array([[1, 2, 3], [0, nothing, nothing], [5, 1, 1], [1, 5, 1]])
    every = model.distribution(asked, 6)
    assert every.sum(axis=1) == pytest.approx(1)
    assert every.min() > 0
    assert model.probability(asked, np.array([4, 5, 0, 1]), 6) == pytest.approx(
        every[range(4), [4, 5, 0, 1]]
    )


def test_the_spellers_words_sum_to_one():
    speller = Speller.of(["a", "b", "ab", "ba", "aa"], Alphabet("ab"))
    words, total = [""], 0
    for _ in range(12):
        total += np.exp(speller.log_probability(words)).sum()
        words = [word + letter for word in words for letter in "ab"]
    assert 0.7 < total <= 1  # the rest is for foreign letters and longer words


def test_stored_endings_have_the_spellers_own_chances():
    alphabet = Alphabet("abgiklnorstuw")
    words = [stem + "ing" for stem in ("walk", "talk", "bark", "look", "turn", "stalk")]
    endings = Speller.of(sorted(words), alphabet).endings(10**6)
    state = list(endings.keys).index(alphabet.encode("k")[0])
    spelled = ["".join(("\0 " + alphabet.letters)[i] for i in row) for row in endings.letters]
    assert spelled[endings.ids[state, 0]].rstrip("\0") == "ing "
    assert 0.2 < endings.chances[state, 0] < 1


def test_names_keep_the_case_that_they_have_inside_sentences(model):
    text = Text.of(
        ["Big dogs like Rua.", "Rua is big.", "ALL CAPS DOGS"], model.material.orthography
    )
    assert Lexicon.of(text, model.material.orthography, 99).forms == [
        *("all", "big", "caps", "dogs", "is", "like", "Rua")
    ]


def test_private_extras_are_counted_but_never_spelled(model):
    material = tiny(model, ["a b", "a c"], [Extra(["zz"], 2, True), Extra(["a", "zz"], 2, True)])
    assert "zz" in material.lexicon.words
    assert "zz" not in material.lexicon.spelled
    assert not any("z" in feature for feature in material.subwords.features)
    counted = ngram.fit(material.rows, material.lexicon, 2, "none")
    assert distribution(counted, material.rows, 1) == pytest.approx([0, 1 / 3, 1 / 3, 1 / 3])


def test_a_word_known_only_from_private_phrases_has_some_probability():
    extras = [Extra(["nui"], 900, True), Extra(["iti"], 2, True)]
    extras += [Extra(["te", "iti"], 2, True), Extra(["ko", "te", "iti"], 2, True)]
    material = Material(Text.of(["Ko te whare."], Orthography(), extras), Orthography(), 10**6)
    assert ngram.fit(material.rows, material.lexicon, 5).base.min() > 0


def test_a_full_lexicon_keeps_approved_and_listed_words_and_the_very_commonest():
    common = [letter * 3 for letter in "abcdefghijklmnopqrst"]
    lines = [" ".join([word] * (30 - i)) for i, word in enumerate(common)]

    def kept(listed, approved=()):
        extras = [*(Extra([word], 1, False) for word in listed), Extra(["private"], 2, True)]
        text = Text.of(lines, Orthography(), extras)
        return set(Lexicon.of(text, Orthography(), 10, approved).words)

    assert kept(["zo", "ttt"], {"zu", "sss"}) == {"zo", "ttt", "zu", "sss", *common[:6]}
    many = {"z" + word for word in common}
    assert kept(many) - many == set(common[:2])
    assert kept([], many) == many | set(common[:2])
