"""A fitted model's size and latency, estimated without exporting it and without TensorFlow.

These are for comparing a study's trials. Budgets are held against the exported file, by
`evaluation.metrics.cost`, and the tests check that the two stay close.
"""

from collections import Counter

import numpy as np

from tonguetip.models.model import Model
from tonguetip.runtime.work import Work, milliseconds

# What exported files hold beyond the model's own reckoning, which guesses the graph low and the
# count tables high.
MORE_GRAPH_BYTES, TABLE_SHARE = 100_000, 0.9

# The work of a slow key press: `advance`, and `complete` both for the last word's id and for the
# suggestions. These are read off exported graphs, and change when `export` does.
FIXED = Work(operators=2400, vectorised=1_630_000, serial=43_000, words=1)
PER_WORD = Work(vectorised=65, serial=6.4)  # of the lexicon
PER_MATCH = Work(serial=8.6)  # in the largest range of words with one first letter
PER_ENTRY = Work(serial=4.1)  # in each count table's longest context
PER_ARRAY = Work(operators=5)  # of the network
PER_WEIGHT = Work(vectorised=1)
PER_SCORED_WORD = Work(vectorised=12, serial=1)  # in the network's softmax


def estimate(model: Model) -> dict[str, float]:
    """Estimate the size of `model.tflite`, and the time within which 99 key presses in 100 end."""
    return {
        "estimated_size_mb": _size(model) / 1e6,
        "estimated_latency_ms": float(milliseconds(_slow_press(model))),
    }


def _size(model: Model) -> float:
    material, tables = model.material, model.experts.size
    size = material.fixed_size(model.fit.network) + model.endings.size
    size += MORE_GRAPH_BYTES + round(TABLE_SHARE * tables)
    # The export trims a file that is a little too large.
    return material.size if 0 < size - material.size < tables / 2 else size


def _slow_press(model: Model) -> np.ndarray:
    """Add the work up from the lexicon, the count tables and the shapes of the network's arrays."""
    words, network = model.material.lexicon.words, model.fit.network
    # Each weight is used once, but the subword vectors have been summed into one for each word.
    weights = sum(
        len(words) * array.shape[1] if name == "subwords" else array.size
        for name, array in network.items()
    )
    entries = sum(np.bincount(table.context).max(initial=1) for table in model.experts.tables)
    parts = [
        (FIXED, 1),
        (PER_WORD, len(words)),
        (PER_MATCH, max(Counter(word[0] for word in words).values(), default=0)),
        (PER_ENTRY, entries),
        (PER_ARRAY, len(network)),
        (PER_WEIGHT, weights),
        (PER_SCORED_WORD, len(words) if network else 0),
    ]
    return np.sum([np.multiply(work, times) for work, times in parts], axis=0)
