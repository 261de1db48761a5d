"""The adapter that lets the shared training loop train any Keras segmenter."""

from collections.abc import Callable, Sequence

import keras
import numpy as np
import tensorflow as tf

from tonguetip.models.networks.loop import Weights


class KerasTrainer:
    """Lowers `loss` by AdamW. It takes a batch, which is two tables [word, place] of ids."""

    def __init__(
        self, variables: Sequence[keras.Variable], loss: Callable[..., tf.Tensor], decay: float
    ) -> None:
        self.variables = variables
        optimizer = keras.optimizers.AdamW(weight_decay=decay, beta_2=0.98, global_clipnorm=5)
        optimizer.build(variables)

        @tf.function(autograph=False)
        def train_step(batch: Sequence[tf.Tensor], rate: tf.Tensor) -> tf.Tensor:
            with tf.GradientTape() as tape:
                value = loss(*batch)
            optimizer.learning_rate.assign(rate)
            gradients = [
                tf.convert_to_tensor(gradient) for gradient in tape.gradient(value, variables)
            ]
            optimizer.apply(gradients, variables)
            return value

        self._train_step = train_step.get_concrete_function(
            (tf.TensorSpec([None, None], tf.int64),) * 2, tf.TensorSpec([])
        )

    def step(self, batch: tuple[np.ndarray, np.ndarray], rate: float) -> float:
        arrays = tuple(tf.constant(array, tf.int64) for array in batch)
        return float(self._train_step(arrays, tf.constant(rate, tf.float32)))

    def weights(self) -> Weights:
        return {str(i): variable.numpy() for i, variable in enumerate(self.variables)}
