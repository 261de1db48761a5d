"""What any file that ships must do, checked on that very file."""

from collections.abc import Collection, Sequence
from itertools import islice
from pathlib import Path

import numpy as np

from tonguetip.evaluation.simulation import folded_suggestions, places
from tonguetip.models.lexicon import LONGEST_WORD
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


def approval_faults(
    release: Path, sentences: Sequence[str], approved: Collection[str], approved_only: bool
) -> list[str]:
    """List the ways in which a release departs from the folded words that were approved."""
    predictor = Predictor.load(release)
    context, unseen = predictor.context, predictor.graph.unseen
    ids = {context.id(word) for word in approved if len(word) <= LONGEST_WORD}
    checks = {"it lacks an approved word": unseen not in ids}
    if approved_only:
        words = (word for _, found in places(sentences, predictor.orthography) for _, word in found)
        beginnings = {word[:n] for word in islice(words, 300) for n in range(len(word) + 1)}
        before = f"{min(approved)}, "  # the words of any other text would count as the typist's own
        offered = (folded_suggestions(predictor, before, 9, typed) for typed in beginnings)
        checks["it holds a word that was not approved"] = ids >= set(range(unseen))
        checks["it suggests a word that was not approved"] = all(
            text in approved and not partial for found in offered for text, partial in found
        )
    return [fault for fault, passed in checks.items() if not passed]
