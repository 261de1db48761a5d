"""The Hrusso Aka thesis's best model, as its text describes it.

Word ids, padded on the left to 54, go through an embedding of 50, a GRU of 512 and a softmax.
Adam trains it at a rate of 0.001 on batches of 16, one for each beginning of each sentence.
"""

import time
from tempfile import TemporaryDirectory

import keras
import numpy as np
import tensorflow as tf

LENGTH, BATCH = 54, 16
EPOCHS = 8  # its validation loss is lowest after three, and it waits five more


def network(words: int, length: int = LENGTH, unroll: bool = False) -> keras.Model:
    return keras.Sequential(
        [
            keras.Input((length,), dtype="int32"),
            keras.layers.Embedding(words + 1, 50),
            keras.layers.GRU(512, unroll=unroll),
            keras.layers.Dense(words + 1, activation="softmax"),
        ]
    )


def examples(sentences: list[list[int]]) -> tuple[np.ndarray, np.ndarray]:
    """Give each beginning of each sentence [example, LENGTH], and its next word [example]."""
    beginnings = [ids[:end] for ids in sentences for end in range(2, len(ids) + 1)]
    padded = keras.utils.pad_sequences(beginnings, LENGTH + 1)
    return padded[:, :-1], padded[:, -1]


def words_per_second(words: int, x: np.ndarray, y: np.ndarray, batches: int = 150) -> float:
    """Time a few batches. Every batch costs the same, so they give the rate of a whole training."""
    model = network(words)
    model.compile(keras.optimizers.Adam(1e-3), "sparse_categorical_crossentropy")
    model.fit(x[: 4 * BATCH], y[: 4 * BATCH], batch_size=BATCH, verbose=0)
    size, start = min(batches * BATCH, len(y)), time.perf_counter()
    model.fit(x[:size], y[:size], batch_size=BATCH, verbose=0)
    return size / (time.perf_counter() - start)


def tflite(words: int, length: int) -> bytes:
    """Convert the model with int8 weights. Unrolled, it needs only builtin operators."""
    model, archive = network(words, length, unroll=True), keras.export.ExportArchive()
    archive.track(model)
    archive.add_endpoint("predict", model.call, [tf.TensorSpec([1, length], tf.int32)])
    with TemporaryDirectory() as saved:
        archive.write_out(saved, verbose=False)
        converter = tf.lite.TFLiteConverter.from_saved_model(saved)
        converter.optimizations = [tf.lite.Optimize.DEFAULT]
        return converter.convert()
