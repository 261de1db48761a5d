"""Floors under the accuracy on real text: the demo's Otomí, from its file to the exported graph."""

from tonguetip.corpus.cleaning.preparation import sentences_in
from tonguetip.corpus.demo import write_demo
from tonguetip.corpus.inference import infer
from tonguetip.corpus.settings import CorpusSettings, OrthographySettings
from tonguetip.evaluation import metrics
from tonguetip.export.graph import export
from tonguetip.models.mixture import mixer
from tonguetip.models.model import Fit, Material, Model
from tonguetip.models.text import Text
from tonguetip.tuning import ranking

CHOICES = {"order": 5, "smoothing": "kneser_ney"}
BLOCK, PARTS = 25, 16  # of every 16 blocks of 25 sentences, one validates and one tests


def test_the_ngram_family_on_held_out_otomi(tmp_path):
    write_demo(tmp_path)
    read = sentences_in([tmp_path / "tsunkua.csv"], [], CorpusSettings(), OrthographySettings())
    orthography = infer(read, OrthographySettings())
    train, valid, test = [], [], []
    for i, sentence in enumerate(dict.fromkeys(map(orthography.normalise, read))):
        {0: valid, PARTS // 2: test}.get(i // BLOCK % PARTS, train).append(sentence)

    material = Material(Text.of(train, orthography), orthography, 10**7)
    held_out = mixer.HeldOut.of(Text.of(valid, orthography), material.lexicon, material.speller)
    weights, _ = mixer.fit(held_out, material.experts(CHOICES, {}), None)
    model = Model.of("ngram", CHOICES, material, Fit({}, weights, {}))
    export(model.ranked_by(ranking.fit(model, held_out.text, 0)), tmp_path)

    figures, _ = metrics.accuracy(tmp_path, test, menus=[3])
    assert figures["words"] > 3000
    # Measured: 47.23, 27.91 and 1.794. Leaving out the ranker costs over a point of keys saved,
    # the speller over two, and an unfitted mixer gives 27.29 and 1.821 for the other figures.
    assert figures["keys_saved"] > 47.1
    assert figures["top_3"] > 27.5
    assert figures["bits_per_character"] < 1.81
