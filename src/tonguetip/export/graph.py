"""A model as `model.tflite`, with the two files that hosts read beside it."""

import json
import unicodedata
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

import tensorflow as tf

from tonguetip.corpus.orthography import Orthography
from tonguetip.export import mixture, networks
from tonguetip.export.completion import complete
from tonguetip.export.flatbuffer import tidy
from tonguetip.export.spelling import SpellingTables
from tonguetip.models.mixture import memory
from tonguetip.models.model import Model
from tonguetip.models.networks.batches import WINDOW
from tonguetip.runtime.graph import Manifest
from tonguetip.storage import formats, paths
from tonguetip.storage.scratch import scratch_folder

OPTIMISATIONS = [tf.lite.Optimize.DEFAULT]  # int8 weights


def export(
    model: Model,
    folder: Path,
    blocked: Sequence[str] = (),
    *,
    probe: bool = False,
) -> None:
    """Write `model.tflite`, `manifest.json` and `words.tsv` into a folder.

    `blocked` words are folded. A file that comes out too large is converted again with smaller
    tables. With `probe`, the graph also gives what the ranker is fitted on.
    """
    model = model.without(blocked)
    lexicon, orthography = model.material.lexicon, model.material.orthography
    spelling = SpellingTables(lexicon, [_capitals(form, orthography) for form in lexicon.forms])
    manifest = Manifest(
        format=formats.MANIFEST.version,
        orthography=asdict(orthography),
        words=len(lexicon),
        width=spelling.width,
        window=WINDOW,
        field=memory.FIELD,
        learned=memory.LEARNED,
        new_words=memory.NEW_WORDS,
        state=networks.state_size(model),
        scores=mixture.scores_size(lexicon),
    )
    flatbuffer = _convert(model, spelling, manifest, blocked, probe)
    while (
        not probe and 0 < (over := len(flatbuffer) - model.material.size) < model.experts.size / 2
    ):
        model = model.trimmed(over + over // 4 + 2000)  # the tables' own size is a high guess
        flatbuffer = _convert(model, spelling, manifest, blocked, probe)
    folder.mkdir(parents=True, exist_ok=True)
    (folder / paths.TFLITE).write_bytes(flatbuffer)
    (folder / paths.MANIFEST).write_text(json.dumps(asdict(manifest), indent=1), encoding="utf-8")
    rows = zip(lexicon.forms, lexicon.counts, strict=True)
    lines = [f"{form}\t{count:.0f}\n" for form, count in rows]
    listing = unicodedata.normalize("NFC", "".join(lines))
    (folder / paths.WORDS).write_text(listing, encoding="utf-8", newline="\n")


def _convert(
    model: Model, spelling: SpellingTables, manifest: Manifest, blocked: Sequence[str], probe: bool
) -> bytes:
    """Trace the two signatures, and convert them to one TFLite file."""
    word = tf.TensorSpec([spelling.width], tf.int32, "word")
    advance = tf.function(
        lambda *inputs: mixture.advance(model, spelling, *inputs), autograph=False
    ).get_concrete_function(
        word,
        tf.TensorSpec([manifest.field], tf.int32, "field"),
        tf.TensorSpec([manifest.learned], tf.int32, "learned"),
        tf.TensorSpec([manifest.state], tf.float32, "state"),
    )
    completion = tf.function(
        lambda *inputs: complete(model, spelling, blocked, probe, *inputs), autograph=False
    ).get_concrete_function(
        word,
        tf.TensorSpec([1], tf.int32, "k"),
        tf.TensorSpec([manifest.scores], tf.float32, "scores"),
        tf.TensorSpec([mixture.SLOTS, spelling.width], tf.float32, "spellings"),
    )
    with scratch_folder() as folder:
        saved = str(folder)
        tf.saved_model.save(tf.Module(), saved, {"advance": advance, "complete": completion})
        converter = tf.lite.TFLiteConverter.from_saved_model(saved)
        converter.optimizations = OPTIMISATIONS
        # Per-channel weights need runtime 2.17, newer than the Android library.
        converter._experimental_disable_per_channel_quantization_for_dense_layers = True
        return tidy(converter.convert())


def _capitals(form: str, orthography: Orthography) -> list[bool]:
    """Say, for each letter of the folded word, whether it is written as a capital."""
    flags: list[bool] = []
    for letter in form:
        is_capital = orthography.casing in ("standard", "turkish") and letter != letter.lower()
        flags += [is_capital, *(False for _ in orthography.fold(letter)[1:])]
    return flags
