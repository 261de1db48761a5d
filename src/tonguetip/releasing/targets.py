"""The report's figures beside the full model's: the other keyboards, and the learning curve."""

from dataclasses import replace
from functools import cache
from typing import Any

from tonguetip.evaluation.learning_curve import doubling_gain, learning_curve
from tonguetip.evaluation.whole_words import WordKeyboard, keys_saved, word_list
from tonguetip.keyboard.keyman.suggestions import model_tables
from tonguetip.keyboard.savings import KeymanKeyboard, heliboard_keyboard
from tonguetip.keyboard.trigram import Trigram
from tonguetip.models.model import Fit, Model
from tonguetip.models.text import Text
from tonguetip.releasing.exporting import for_measuring
from tonguetip.storage import paths
from tonguetip.tuning.material import load_material
from tonguetip.tuning.results import FamilyResult
from tonguetip.workspace import Workspace


def target_figures(workspace: Workspace) -> dict[str, Any]:
    """Make the simpler keyboards of the held-out fit's text, and measure them.

    They type the same test text as the full model. The curve is of Keyman's model, which needs no
    export and, like the full one, guesses unseen words.
    """
    root, orthography, blocked = workspace.root, workspace.orthography, workspace.blocked()
    winner, fit = FamilyResult.load(root / paths.WINNER), Fit.load(root / paths.HELD_OUT_FIT)
    whole, train = load_material(workspace, "train"), tuple(workspace.sentences("train"))

    @cache
    def fitted(sentences: tuple[str, ...]) -> tuple[Trigram, WordKeyboard]:
        text = Text.of(sentences, orthography, whole.text.extras)
        material = for_measuring(workspace, replace(whole, text=text))
        model = Model.of(winner.family, winner.choices, material, fit)
        trigram = Trigram.of(material, blocked)
        return trigram, KeymanKeyboard(model_tables(trigram, model, blocked))

    trigram, keyman = fitted(train)
    keyboards = {
        "word_list": word_list(trigram.lexicon),
        "keyman": keyman,
        "heliboard": heliboard_keyboard(trigram),
    }
    test = Text.of(workspace.held_out("test"), orthography)
    curve = learning_curve(lambda s: fitted(s)[1], train, workspace.held_out("valid"), orthography)
    held_out = (text for part in ("valid", "test") for text in workspace.sentences(part))
    return {
        "running_words": curve["all"]["words"] + sum(len(orthography.words(s)) for s in held_out),
        "keys_saved_by": {name: keys_saved(each, test) for name, each in keyboards.items()},
        "learning_curve": curve,
        "doubling_gain": doubling_gain(curve),
    }
