"""Constant tables inside the graph, and the ways to read them.

Tables are stored as the narrowest integers that hold them, and are widened only after a gather.
The converter would fold a cast of a whole constant into a wide copy, and it silently quantises
large float tables that are gathered from.
"""

import numpy as np
import tensorflow as tf

LOG_STEP = 0.07  # one byte then spans 1 down to 2e-8, within 3.5%
BLOCK = 32


def ints(tensor: tf.Tensor) -> tf.Tensor:
    return tf.cast(tensor, tf.int32)


def floats(tensor: tf.Tensor) -> tf.Tensor:
    return tf.cast(tensor, tf.float32)


def take(values: np.ndarray, at: tf.Tensor) -> tf.Tensor:
    """Look up `values[at]` as int32, from a copy of the values in the narrowest type that fits."""
    low, high = int(values.min(initial=0)), int(values.max(initial=0))
    for kind in (np.uint8, np.int16):
        limits = np.iinfo(kind)
        if high - low <= limits.max - limits.min:
            shift = 0 if limits.min <= low and high <= limits.max else low - limits.min
            stored = ints(tf.gather((values - shift).astype(kind), at))
            return stored + shift if shift else stored
    return tf.gather(values.astype(np.int32), at)


def take_log(values: np.ndarray, at: tf.Tensor, top: float = 1.0) -> tf.Tensor:
    """Look up `values[at]`, between 0 and `top`, from a copy in one-byte logarithms."""
    codes = np.rint(-np.log(np.maximum(values / top, 1e-30)) / LOG_STEP).clip(0, 255)
    decoded = top * np.exp(-LOG_STEP * np.arange(256)) * (np.arange(256) < 255)
    return tf.gather(decoded.astype(np.float32), take(codes.astype(int), at))


def take_all(values: np.ndarray, anchor: tf.Tensor) -> tf.Tensor:
    """Decode a whole table from one-byte logarithms.

    `anchor` is any id known only at run time, which keeps the converter from decoding it
    beforehand.
    """
    return tf.reshape(take_log(values[None], tf.minimum(tf.reshape(anchor, [1]), 0)), values.shape)


def window(start: tf.Tensor, size: int) -> tuple[tf.Tensor, tf.Tensor]:
    """Give the blocks, [block], that cover `size` items from `start`, and their items' positions.

    Gathering whole blocks is a copy, several times faster than gathering items.
    """
    blocks = size // BLOCK + 2
    first = start // BLOCK
    return first + tf.range(blocks), floats(first * BLOCK) + floats(tf.range(blocks * BLOCK))


def in_blocks(values: np.ndarray, size: int) -> np.ndarray:
    """Reshape values to [block, BLOCK], padded so that a `window` of `size` may start anywhere."""
    blocks = len(values) // BLOCK + size // BLOCK + 2
    return np.pad(values, (0, blocks * BLOCK - len(values))).reshape(blocks, BLOCK)


def between(positions: tf.Tensor, low: tf.Tensor, high: tf.Tensor) -> tf.Tensor:
    """Mark with 1 where low <= position < high. Float arithmetic is far faster than comparisons."""
    return at_least(positions, floats(low)) - at_least(positions, floats(high))


def at_least(whole_numbers: tf.Tensor, least: tf.Tensor | float) -> tf.Tensor:
    """Mark with 1 where a whole number, held as a float, is `least` or more; else with 0."""
    return tf.clip_by_value(whole_numbers - (least - 1.0), 0.0, 1.0)


def search(keys: np.ndarray, wanted: tf.Tensor, ways: int = 16) -> tf.Tensor:
    """Count the sorted keys below each int64 of `wanted`, [query], as `np.searchsorted` does.

    Each step splits the range in `ways` parts. Few queries are fastest with many, and many with
    two.
    """
    stored, wanted = _stored(keys, wanted)
    below = tf.zeros(wanted.shape, tf.int32)
    steps = int(np.ceil(np.log(len(stored) + 1) / np.log(ways)))
    for stride in (ways**step for step in reversed(range(steps))):
        if ways == 2:
            passed = ints(tf.gather(stored, tf.minimum(below + (stride - 1), len(keys))) < wanted)
        else:
            probes = below[:, None] + (np.arange(1, ways, dtype=np.int32) * stride - 1)
            probed = tf.gather(stored, tf.minimum(probes, len(keys)))
            passed = tf.reduce_sum(ints(probed < wanted[:, None]), axis=1)
        below += passed * stride
    return below


def find(keys: np.ndarray, wanted: tf.Tensor) -> tf.Tensor:
    """Find the index of each wanted int64 among sorted keys, or `len(keys)`."""
    at = search(keys, wanted)
    stored, wanted = _stored(keys, wanted)
    return tf.where(tf.gather(stored, at) == wanted, at, len(keys))


def pack(digits: tf.Tensor, powers: np.ndarray) -> tf.Tensor:
    """Pack letter ids, [..., letter], into int64 keys, [...], with a power for each place."""
    return tf.reduce_sum(tf.cast(digits, tf.int64) * powers.astype(np.int64), axis=-1)


def _stored(keys: np.ndarray, wanted: tf.Tensor) -> tuple[np.ndarray, tf.Tensor]:
    """Add a last key that nothing reaches, and narrow keys and queries to 32 bits if they fit."""
    if keys.max(initial=0) >= 2**31 - 2:
        return np.append(keys, 2**63 - 1).astype(np.int64), wanted
    return np.append(keys, 2**31 - 1).astype(np.int32), ints(tf.minimum(wanted, 2**31 - 2))
