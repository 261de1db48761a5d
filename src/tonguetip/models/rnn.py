"""The RNN family: one GRU or LSTM layer in Keras, between tied subword vectors."""

import keras
import numpy as np
import tensorflow as tf

from tonguetip.models.batches import Batch
from tonguetip.models.model import Choices, Weights

NAMES = ("subwords", "input", "recurrent", "bias", "output", "output_bias")


class Learner:
    def __init__(self, choices: Choices, features: int, seed: int) -> None:
        keras.utils.set_random_seed(seed)
        size, dropout = choices["embedding"], choices["dropout"]
        cell = {"gru": keras.layers.GRU, "lstm": keras.layers.LSTM}[choices["cell"]]
        self.subwords = tf.Variable(keras.random.normal((features, size), stddev=0.05, seed=seed))
        self.core = keras.Sequential(
            [
                keras.Input((None, size)),
                keras.layers.Dropout(dropout),
                cell(choices["units"], return_sequences=True),
                keras.layers.Dropout(dropout),
                keras.layers.Dense(size),
            ]
        )
        self.variables = [self.subwords, *self.core.trainable_variables]
        self.optimizer = (
            keras.optimizers.AdamW(weight_decay=choices["weight_decay"], beta_2=0.99)
            if choices["optimizer"] == "adam"
            else keras.optimizers.SGD(momentum=0.9)
        )
        self.optimizer.build(self.variables)
        whole = tf.TensorSpec([None], tf.int64)
        pairs, real = tf.TensorSpec([None, None], tf.int64), tf.TensorSpec([None])
        signature = [tf.SparseTensorSpec([None, features]), pairs, whole, whole, real]
        self._step = tf.function(self._descend, input_signature=[*signature, tf.TensorSpec([])])
        self._read = tf.function(self.core, input_signature=[tf.TensorSpec([None, None, size])])

    def step(self, batch: Batch, rate: float) -> float:
        cells = batch.spellings.tocoo()
        spellings = tf.SparseTensor(
            np.stack(cells.coords, 1, dtype=np.int64), cells.data, cells.shape
        )
        return float(
            self._step(spellings, batch.inputs, batch.scored, batch.targets, batch.bias, rate)
        )

    def _descend(
        self,
        spellings: tf.SparseTensor,
        inputs: tf.Tensor,
        scored: tf.Tensor,
        targets: tf.Tensor,
        bias: tf.Tensor,
        rate: tf.Tensor,
    ) -> tf.Tensor:
        with tf.GradientTape() as tape:
            vectors = tf.sparse.sparse_dense_matmul(spellings, self.subwords)
            states = self.core(tf.gather(vectors, inputs), training=True)
            states = tf.gather(tf.reshape(states, [-1, states.shape[-1]]), scored)
            scores = tf.nn.bias_add(
                tf.matmul(states, vectors[: tf.size(bias)], transpose_b=True), bias
            )
            loss = tf.reduce_mean(tf.nn.sparse_softmax_cross_entropy_with_logits(targets, scores))
        self.optimizer.learning_rate.assign(rate)
        self.optimizer.apply(tape.gradient(loss, self.variables), self.variables)
        return loss

    def read(self, vectors: np.ndarray) -> np.ndarray:
        return self._read(vectors).numpy()

    def weights(self) -> Weights:
        return {name: v.numpy() for name, v in zip(NAMES, self.variables, strict=True)}

    def load(self, weights: Weights) -> None:
        for name, variable in zip(NAMES, self.variables, strict=True):
            variable.assign(weights[name])
