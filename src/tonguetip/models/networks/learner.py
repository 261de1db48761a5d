"""The learner that every Keras family shares: its core between tied subword vectors."""

from functools import partial

import keras
import numpy as np
import tensorflow as tf

from tonguetip.models.model import Choices, Weights
from tonguetip.models.networks.batches import Batch
from tonguetip.models.networks.layers import Core, product


class KerasLearner:
    def __init__(self, kind: type[Core], choices: Choices, features: int, seed: int) -> None:
        keras.utils.set_random_seed(seed)
        size = choices["embedding"]
        self.subwords = tf.Variable(keras.random.normal((features, size), stddev=0.05, seed=seed))
        self.core = kind(choices)
        self.variables = {"subwords": self.subwords, **self.core.named()}
        self.optimizer = _optimizer(choices)
        self.optimizer.build(list(self.variables.values()))
        self.state = self.core.start(0)
        whole, real = tf.TensorSpec([None], tf.int64), tf.TensorSpec([None])
        batch = [tf.SparseTensorSpec([None, features]), tf.TensorSpec([None, None], tf.int64)]
        state, rate = tf.TensorSpec([None, self.core.state_size]), tf.TensorSpec([])
        trace = partial(tf.function, autograph=False)
        self._step = trace(self._descend, [*batch, whole, whole, real, state, rate])
        self._read = trace(self.core, [tf.TensorSpec([None, None, size]), state])

    def step(self, batch: Batch, rate: float) -> float:
        cells = batch.spellings.tocoo()
        loss, self.state = self._step(
            tf.SparseTensor(np.stack(cells.coords, 1, dtype=np.int64), cells.data, cells.shape),
            batch.inputs,
            batch.scored,
            batch.targets,
            batch.bias,
            self.state if batch.continues else self.core.start(len(batch.inputs)),
            rate * batch.share,
        )
        return float(loss)

    def _descend(
        self,
        spellings: tf.SparseTensor,
        inputs: tf.Tensor,
        scored: tf.Tensor,
        targets: tf.Tensor,
        bias: tf.Tensor,
        state: tf.Tensor,
        rate: tf.Tensor,
    ) -> tuple[tf.Tensor, tf.Tensor]:
        with tf.GradientTape() as tape:
            vectors = tf.sparse.sparse_dense_matmul(spellings, self.subwords)
            read, state = self.core(self.core.look_up(vectors, inputs), state, training=True)
            read = tf.gather(tf.reshape(read, [-1, read.shape[-1]]), scored)
            scores = product(read, vectors[: tf.size(bias)], self.core.precision, transposed=True)
            scores = tf.nn.bias_add(scores, bias)
            loss = tf.reduce_mean(tf.nn.sparse_softmax_cross_entropy_with_logits(targets, scores))
            penalised = tf.add_n([loss, *self.core.losses])
        variables = list(self.variables.values())
        self.optimizer.learning_rate.assign(rate)
        self.optimizer.apply(tape.gradient(penalised, variables), variables)
        return loss, state

    def read(self, vectors: np.ndarray) -> np.ndarray:
        return self._read(vectors, self.core.start(len(vectors)))[0].numpy()

    def weights(self) -> Weights:
        return {name: variable.numpy() for name, variable in self.variables.items()}

    def load(self, weights: Weights) -> None:
        for name, variable in self.variables.items():
            variable.assign(weights[name])


def _optimizer(choices: Choices) -> keras.Optimizer:
    if choices.get("optimizer") == "sgd":
        return keras.optimizers.SGD(momentum=0.9)
    return FusedAdamW(weight_decay=choices["weight_decay"], beta_2=0.99)


class FusedAdamW(keras.optimizers.AdamW):
    """The same update in one kernel. Keras's passes over the subword vectors a dozen times."""

    def update_step(self, gradient: tf.Tensor, variable: tf.Variable, rate: tf.Tensor) -> None:
        at, steps = self._get_variable_index(variable), tf.cast(self.iterations + 1, tf.float32)
        tf.raw_ops.ResourceApplyAdam(
            var=variable.handle,
            m=self._momentums[at].value.handle,
            v=self._velocities[at].value.handle,
            beta1_power=self.beta_1**steps,
            beta2_power=self.beta_2**steps,
            lr=rate,
            beta1=self.beta_1,
            beta2=self.beta_2,
            epsilon=self.epsilon,
            grad=gradient,
        )
