from math import inf

import numpy as np
import pytest
from rapidfuzz.distance import OSA

from tonguetip.corpus.orthography import Orthography
from tonguetip.corpus.records import Extra
from tonguetip.errors import UserError
from tonguetip.proofreading import proofreader, slips
from tonguetip.proofreading.classifier import FixClassifier
from tonguetip.proofreading.context import NOTHING, ContextModel
from tonguetip.proofreading.evidence import Corpus, gather
from tonguetip.proofreading.nearness import Nearness
from tonguetip.proofreading.planting import plant
from tonguetip.proofreading.proofreader import Proofreader
from tonguetip.proofreading.scoring import score
from tonguetip.proofreading.words import Fix, Words, ranked

PLAIN = Orthography()


@pytest.mark.parametrize(
    ("written", "meant", "kind"),
    [
        ("rnata", "mata", "look-alike"),
        ("ka1a", "kala", "look-alike"),
        ("mata", "ma\u0304ta\u0304", "accent"),
        ("matta", "mata", "doubled"),
        ("mtaa", "mata", "swapped"),
        ("mta", "mata", "missing"),
        ("ma ta", "mata", "space"),
        ("maka", "mata", "wrong"),
        ("matak", "mata", "extra"),
    ],
)
def test_slips_are_told_apart(written, meant, kind):
    assert slips.KINDS[slips.between(written, meant).kind] == kind


def test_numbers_are_left_alone_unless_their_digits_are_letters():
    assert slips.between("ka-1993", "ka-1997").cost == slips.between("ka3", "ka").cost == inf
    assert slips.between("ka3", "ka", letters="3").cost < inf


def test_the_index_finds_the_same_near_words_as_comparing_every_pair():
    random = np.random.default_rng(0)
    words = ["".join(random.choice(list("abж𐐀"), random.integers(9))) for _ in range(400)]
    known, asked = [*words[:200], "a" * 65, "a" * 5000], [*words[200:], "a" * 63]
    assert sorted(zip(*Nearness(known).to(asked), strict=True)) == [
        (i, j, edits)
        for i, word in enumerate(asked)
        for j, other in enumerate(known)
        if (edits := OSA.distance(word, other)) <= 2
    ]


def test_the_fixes_of_planted_errors_give_the_text_back(sentences):
    words = Words.of(sentences(300), PLAIN)
    damaged, fixes = plant(words, 0.2, seed=1)
    mended = list(damaged.texts)
    for fix in reversed(fixes):
        assert " ".join(mended[fix.at : fix.end]) == fix.written != fix.meant
        mended[fix.at : fix.end] = fix.meant.split()
    assert mended == words.texts
    assert len(fixes) == pytest.approx(0.2 * len(words.places), rel=0.15)


def test_a_replacement_changes_the_chance_of_the_whole_text_by_what_context_says():
    ids = np.random.default_rng(0).integers(0, 6, 300)
    context = ContextModel.of(ids, np.ones(300, bool), np.zeros(7), np.full(7, -np.log(7)))

    def local(text, at, end, instead):
        return context.log_probability(np.array(text), *map(np.array, ([at], [end], [instead])))[0]

    def whole(text):
        return sum(local(text, i, i + 1, [token, NOTHING])[1] for i, token in enumerate(text))

    text = [0, 1, 2, 3, 4, 5, 1]
    for at in (0, 3, 6):
        gain = local(text, at, at + 1, [6, 2]) - local(text, at, at + 1, [text[at], NOTHING])
        changed = [*text[:at], 6, 2, *text[at + 1 :]]
        assert gain[1:].sum() == pytest.approx(whole(changed) - whole(text))
    assert sum(np.exp(local(text, 3, 4, [i, NOTHING])[1]) for i in range(7)) == pytest.approx(1)


def test_errors_in_the_text_that_was_learned_from_are_found_better_than_by_a_word_list(sentences):
    words, errors = plant(Words.of(sentences(700), PLAIN), 0.02, seed=99)
    corpus = Corpus(words, {}, "")
    evidence, classifier = gather(corpus), FixClassifier.of(corpus, 0)
    ours = score(ranked(evidence.fixes, classifier.odds(evidence)), errors)
    lone = [(Fix(at, t, ""), 1.0) for at, t in enumerate(words.texts) if words.texts.count(t) == 1]
    assert classifier.trees
    assert ours["precision"] > 0.7 > 0.2 > score(lone, errors)["precision"]
    assert ours["recall"] > 0.35 and ours["fixed"] > 0.7


def test_scores_follow_their_definitions():
    errors = [Fix(1, "a", "b"), Fix(5, "c d", "cd"), Fix(9, "e", "f"), Fix(12, "g", "h")]
    found = [(errors[0], 0.9), (Fix(3, "x", "y"), 0.8), (Fix(6, "d", "z"), 0.7), (errors[2], 0.1)]
    assert score(found, errors) == pytest.approx(
        {"precision": 2 / 3, "recall": 0.5, "fixed": 0.5, "average_precision": (5 / 3 + 0.75) / 4}
    )


def test_a_listed_word_is_right_and_a_blocked_one_is_never_proposed(sentences):
    corpus, new = [f"Te whare nui {s.lower()}" for s in sentences(40)], ["Te wahre nui."]

    def fixes(**given):
        return [found.fix for found in Proofreader(corpus, PLAIN, **given).check(new)]

    assert fixes()[0] == "whare"
    assert "whare" not in fixes(listed=[Extra(["Wahre"], 1, False)]) + fixes(blocked={"whare"})
    assert not Proofreader(corpus, PLAIN).check(["Te whare NUO."])  # an abbreviation
    assert "whare" not in dict(Proofreader(corpus, PLAIN, blocked={"whare"}).fill("Te _ nui"))


@pytest.mark.parametrize("corpus", [["A"], ["Ka pai.", "Ka pai."], ["x" * 5000 + " ab", "ab ac"]])
def test_the_least_text_is_no_fault(corpus):
    reader = Proofreader(corpus, PLAIN)
    assert all(found.score < 0.5 for found in reader.check([*corpus, "Жук 12 ?", "…"]))
    assert reader.fill("_")


def test_too_much_text_is_refused(monkeypatch):
    monkeypatch.setattr(proofreader, "MOST_WORDS", 3)
    with pytest.raises(UserError, match="up to 3 words"):
        Proofreader(["a b"], PLAIN).check(["a b c d"])
