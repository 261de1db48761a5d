"""What any file that ships must do, checked on that very file."""

from collections.abc import Sequence
from itertools import islice
from pathlib import Path

import numpy as np

from tonguetip.evaluation.simulation import folded_suggestions, places
from tonguetip.runtime.predictor import Predictor


def faults(release: Path, sentences: Sequence[str], blocked: Sequence[str]) -> list[str]:
    """List what is wrong with a release's answers on some text. A sound one gives nothing."""
    predictor, fresh = Predictor.load(release), Predictor.load(release)
    words = (place for _, found in places(sentences, predictor.orthography) for place in found)
    texts = [before + word[:2] for before, word in islice(words, 100)]
    answers = [predictor.suggest(text) for text in texts]
    tempting = (
        folded_suggestions(predictor, "", 9, word[:n]) for word in blocked for n in range(len(word))
    )
    hidden = set(blocked)
    checks = {
        "it suggests nothing": any(answers),
        "its probabilities are not numbers": all(
            0 <= s.probability <= 1 for a in answers for s in a
        ),
        "its scores are not numbers": not any(
            np.isnan(predictor.scores(text).scores).any() for text in ["", *texts]
        ),
        "its answers depend on earlier calls": answers[::-1]
        == list(map(fresh.suggest, texts[::-1])),
        "it suggests a blocked word": not any(
            text in hidden for found in tempting for text, _ in found
        ),
    }
    return [fault for fault, passed in checks.items() if not passed]
