"""The learner that every Keras family shares: its core between tied subword vectors."""

from collections.abc import Callable, Sequence
from functools import partial

import keras
import numpy as np
import tensorflow as tf

from tonguetip.models.model import Choices
from tonguetip.models.networks.batches import TokenBatch
from tonguetip.models.networks.layers import Core, Pair, product
from tonguetip.models.networks.loop import Weights


class KerasLearner:
    """Trains a core and `subwords` [feature, embedding], which give every token its vector."""

    def __init__(
        self, make_core: Callable[[Choices], Core], choices: Choices, features: int, seed: int
    ) -> None:
        keras.utils.set_random_seed(seed)
        size = choices["embedding"]
        self.subwords = tf.Variable(keras.random.normal((features, size), stddev=0.05, seed=seed))
        self.core = make_core(choices)
        self.variables = {"subwords": self.subwords, **self.core.named()}
        self.optimizer = _optimizer(choices)
        self.optimizer.build(list(self.variables.values()))
        self.state = self.core.start(0)
        whole, real = tf.TensorSpec([None], tf.int64), tf.TensorSpec([None])
        batch = [tf.SparseTensorSpec([None, features]), tf.TensorSpec([None, None], tf.int64)]
        state, rate = tf.TensorSpec([None, self.core.state_size]), tf.TensorSpec([])
        trace = partial(tf.function, autograph=False)
        self._step = trace(self._train_step, [*batch, whole, whole, real, state, rate])
        self._read = trace(self.core, [tf.TensorSpec([None, None, size]), state])

    def step(self, batch: TokenBatch, rate: float) -> float:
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

    def _train_step(
        self,
        spellings: tf.SparseTensor,
        inputs: tf.Tensor,
        scored: tf.Tensor,
        targets: tf.Tensor,
        bias: tf.Tensor,
        state: tf.Tensor,
        rate: tf.Tensor,
    ) -> Pair:
        """Learn from one batch, and give its loss and last state. `TokenBatch` has the shapes."""
        with tf.GradientTape() as tape:
            vectors = tf.sparse.sparse_dense_matmul(spellings, self.subwords)  # [row, embedding]
            read, state = self.core(self.core.look_up(vectors, inputs), state, training=True)
            read = tf.gather(tf.reshape(read, [-1, read.shape[-1]]), scored)  # [target, embedding]
            scores = product(read, vectors[: tf.size(bias)], self.core.precision, transposed=True)
            scores = tf.nn.bias_add(scores, bias)  # [target, candidate]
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
    return FusedAdamW(choices["weight_decay"])


class FusedAdamW(keras.optimizers.Optimizer):
    """AdamW's update in one kernel. Keras's own passes over the subword vectors a dozen times."""

    BETA_1, BETA_2, EPSILON = 0.9, 0.99, 1e-7

    def __init__(self, weight_decay: float, learning_rate: float = 0.001) -> None:
        super().__init__(learning_rate=learning_rate, weight_decay=weight_decay)

    def build(self, variables: Sequence[tf.Variable | keras.Variable]) -> None:
        super().build(variables)
        self.moments = {
            id(variable.handle): [self.add_variable_from_reference(variable, name) for name in "mv"]
            for variable in variables
        }

    def update_step(self, gradient: tf.Tensor, variable: tf.Variable, rate: tf.Tensor) -> None:
        mean, square = self.moments[id(variable.handle)]
        steps = tf.cast(self.iterations + 1, tf.float32)
        tf.raw_ops.ResourceApplyAdam(
            var=variable.handle,
            m=mean.handle,
            v=square.handle,
            beta1_power=self.BETA_1**steps,
            beta2_power=self.BETA_2**steps,
            lr=rate,
            beta1=self.BETA_1,
            beta2=self.BETA_2,
            epsilon=self.EPSILON,
            grad=gradient,
        )
