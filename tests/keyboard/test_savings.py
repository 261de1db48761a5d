"""The report's simulated keyboards, against plain references and against Keyman's own script."""

import json
import unicodedata
from collections import Counter

import pytest

from tonguetip.evaluation.learning_curve import doubling_gain
from tonguetip.evaluation.simulation import places, type_word
from tonguetip.evaluation.whole_words import keys_saved, word_list
from tonguetip.keyboard.archive import unzipped
from tonguetip.keyboard.keyman.suggestions import model_tables
from tonguetip.keyboard.savings import KeymanKeyboard, heliboard_keyboard
from tonguetip.keyboard.trigram import Trigram
from tonguetip.models.text import Text

BLOCKED = ["pokokohua"]


def saved(suggest, lines, orthography):
    """Type lines as the full model's typist does. `suggest(before, typed)` gives whole words."""
    keys = presses = 0
    for _, words in places(lines, orthography):
        for before, word in words:
            keys += len(word) + 1
            offers = {word[:n]: suggest(before, word[:n]) for n in range(len(word))}
            menus = {typed: [(each, False) for each in found] for typed, found in offers.items()}
            presses += type_word(menus.get, word, 3)
    return 100 * (1 - presses / keys)


def test_the_word_list_completes_by_frequency(packaged, sentences):
    material, lines = packaged.model.material, sentences(15, 4)
    orthography = material.orthography
    counts = Counter(
        orthography.fold(w) for line in packaged.lines for w in orthography.words(line)
    )
    ranked = sorted(counts, key=lambda word: (-counts[word], word))

    def suggest(before, typed):
        return [word for word in ranked if word.startswith(typed) and word != typed]

    text = Text.of(lines, orthography)
    plain = keys_saved(word_list(material.lexicon), text)
    assert plain == pytest.approx(saved(suggest, lines, orthography))


def test_heliboard_offers_pairs_first(packaged):
    keyboard = heliboard_keyboard(Trigram.of(packaged.model.material, BLOCKED))
    assert sorted(keyboard(("te", "whare"))("")) == ["iti", "nui"]
    assert keyboard((".",))("") == []
    assert keyboard((".",))("wha")[0] == "whare"


def test_the_keyman_figure_is_what_its_script_saves(packaged, sentences, node, tmp_path):
    model, lines = (
        packaged.model.without(BLOCKED),
        [*sentences(40, 4), *packaged.lines[-12:], "Te whanau kǘ haa."],
    )
    orthography = model.material.orthography
    files = unzipped(next(packaged.folder.glob("keyman/*.model.kmp")).read_bytes())
    script = tmp_path / "model.js"
    script.write_bytes(next(content for name, content in files.items() if name.endswith(".js")))
    asked = [
        (before, word[:n])
        for _, words in places(lines, orthography)
        for before, word in words
        for n in range(len(word))
    ]
    lefts = (unicodedata.normalize("NFC", before + typed) for before, typed in asked)
    calls = (["predict", {"insert": "", "deleteLeft": 0}, {"left": left}] for left in lefts)
    told = node("test/run-keyman.mjs", script, given="".join(json.dumps(c) + "\n" for c in calls))
    answers = dict(zip(asked, map(json.loads, told.splitlines()), strict=True))

    def suggest(*place):
        return [orthography.fold(each["sample"]["displayAs"]) for each in answers[place]]

    keyboard = KeymanKeyboard(model_tables(Trigram.of(model.material, BLOCKED), model, BLOCKED))
    ours = keys_saved(keyboard, Text.of(lines, orthography))
    assert ours == pytest.approx(saved(suggest, lines, orthography), abs=0.3)


@pytest.mark.parametrize(
    ("half", "whole", "gain"),
    [((500, 30), (1000, 33), 3), ((250, 30), (1000, 33), 1.5), ((500, 33), (1000, 30), 0)]
    + [((9, 30), (9, 30), 0)],
)
def test_the_forecast_is_the_last_gain_for_each_doubling(half, whole, gain):
    points = {"half": half, "all": whole}
    curve = {name: {"words": n, "keys_saved": p} for name, (n, p) in points.items()}
    assert doubling_gain(curve) == gain
