"""An invented language, and real models of it. Every sentence here is made by a program."""

import random
from dataclasses import asdict
from functools import cache

import numpy as np
import pytest

from tonguetip.corpus.orthography import Orthography
from tonguetip.models.mixture import mixer
from tonguetip.models.model import Fit, Material, Model
from tonguetip.models.networks import training
from tonguetip.models.text import Text
from tonguetip.startup import stay_offline

stay_offline()

ORTHOGRAPHY = Orthography(letters="'/3")
NETWORK = dict(embedding=32, dropout=0.1, subword_dropout=0.1, learning_rate=0.02, weight_decay=0.1)
NETWORK |= dict(batch_words=256, epochs=3, patience=3, most_words=10**6, order=3)
STACK = dict(NETWORK, layers=2, units=32, word_dropout=0.05, dropconnect=0.1, backpropagation=4)
STACK |= dict(activation_penalty=0.5, change_penalty=0.5)
CHOICES = {
    "ngram": dict(order=4, smoothing="kneser_ney"),
    "gru": dict(NETWORK, cell="gru", units=32, optimizer="adam"),
    "lstm": dict(NETWORK, cell="lstm", units=32, optimizer="adam"),
    "cifg": dict(NETWORK, cell="cifg", units=32, optimizer="adam"),
    "ffnn": dict(NETWORK, history=3, layers=2, units=32),
    "awd_lstm": STACK,
    "qrnn": STACK,
    "transformer": dict(NETWORK, layers=2, heads=2, feed_forward=64),
}

# Words for the cases that people report about other keyboards.
CASES = [
    "Te whare nui o Aotearoa.",
    "Te whare iti.",
    "Ko te whānau pai.",
    "Ko te ha'a nui.",
    "Te ma'o, te mao.",
    "Ko /cu te 3ebe.",
    "Te hẹ́ba isiZulu.",
    "Te ngaru kitab\u200cha.",
    "Ko te rangatiratangamaia.",
    "Te rangatiratangapono.",
    "Kia ora koutou katoa.",
]


def invent(count, seed=0):
    """Sentences of subject, object and verb, whose endings agree with their particles."""
    stock = random.Random(0)
    syllables = [c + v for c in "bdgklmnpst" for v in "aeiou"]
    stems = sorted({"".join(stock.choices(syllables, k=stock.choice([2, 3]))) for _ in range(500)})
    stock.shuffle(stems)
    weights, rng = [1 / (rank + 2) for rank in range(len(stems))], random.Random(seed)
    phrases = [("ye", ["ren", "renda"]), ("wu", ["zik", "zikama"]), ("fa", ["ruti", "ronesi"])]
    return [
        " ".join(
            f"{particle} {rng.choices(stems, weights)[0]}{rng.choice(endings)}"
            for particle, endings in phrases[rng.randrange(2) :]
        ).capitalize()
        + "."
        for _ in range(count)
    ]


@cache
def _fitted(kind):
    material = Material(Text.of(invent(600) + CASES * 6, ORTHOGRAPHY), ORTHOGRAPHY, 3_000_000)
    jumbled = [" ".join(case.strip(".").replace(",", "").split()[::-1]) for case in CASES]
    valid = Text.of(
        [*invent(80, seed=1), *jumbled, " ".join(invent(9, 2)).replace(".", "")], ORTHOGRAPHY
    )
    family, choices = "rnn" if "cell" in CHOICES[kind] else kind, CHOICES[kind]
    held_out = mixer.HeldOut.of(valid, material.lexicon, material.speller)
    trained = training.train(family, choices, material, 0, valid=valid)
    weights, _ = mixer.fit(held_out, material.experts(choices, trained.weights), trained.held_out)
    model = Model.of(family, choices, material, Fit(trained.weights, weights, {}))
    return model, held_out, trained.held_out


@pytest.fixture(scope="session")
def sentences():
    """`sentences(count, seed)` in the invented language."""
    return invent


@pytest.fixture(scope="session")
def fitted():
    """`fitted(kind)`: a model, its validation text, and the network's opinion of that text."""
    return _fitted


@pytest.fixture(scope="session")
def model():
    return _fitted("ngram")[0]


@pytest.fixture(scope="session")
def release(model, tmp_path_factory):
    """The files that `Predictor.load` needs, of the n-gram model."""
    from tonguetip.export.graph import export

    folder = tmp_path_factory.mktemp("release")
    export(model, folder)
    return folder


@pytest.fixture
def predictor_of(tmp_path):
    """`predictor_of(sentences, orthography, blocked)`, with an unfitted mixer."""
    from tonguetip import Predictor
    from tonguetip.export.graph import export

    def build(lines, orthography=ORTHOGRAPHY, blocked=()):
        material = Material(Text.of(lines, orthography), orthography, 3_000_000)
        held_out = mixer.HeldOut.of(material.text, material.lexicon, material.speller)
        weights, _ = mixer.fit(held_out, material.experts({}, {}), None)
        export(
            Model.of("ngram", {}, material, Fit({}, np.zeros_like(weights), {})), tmp_path, blocked
        )
        return Predictor.load(tmp_path)

    return build


@pytest.fixture(scope="session")
def training_text():
    """The sentences that `fitted` models learn."""
    return invent(600) + CASES * 6


@pytest.fixture(scope="session")
def split_workspace():
    """`split_workspace(root, train=lines, valid=lines)`: a workspace as `split` leaves it."""
    from tonguetip.corpus.records import PARTS, Sentence, write_records
    from tonguetip.storage import paths
    from tonguetip.storage.files import write_json
    from tonguetip.workspace import scaffold

    def make(root, orthography=ORTHOGRAPHY, **parts):
        scaffold.prepare(root, "und", "quick")
        write_json(root / paths.ORTHOGRAPHY, asdict(orthography))
        write_records(root / paths.EXTRAS, [])
        for part in PARTS:
            records = [Sentence(line, "", "", "", "") for line in parts.get(part, [])]
            write_records(root / paths.PART[part], records)
        return root

    return make
