"""The LakotaBERT study's measures of a masked model, and of guessing the commonest piece."""

from collections.abc import Sequence

import numpy as np
from rapidfuzz.distance import Levenshtein
from sacrebleu.metrics import BLEU
from sklearn.metrics import precision_recall_fscore_support

from tonguetip.proofreading.masked import Masked

Figures = dict[str, float]


def measure(model: Masked, tokens: Sequence[str]) -> dict[str, Figures]:
    """Measure the guesses at a text's masked places, of the `masked` model and of a `baseline`."""
    answers, guesses, ranks = [], [], []
    for batch in model.fixed_batches(tokens):
        chances = model.encoder.log_probabilities(batch.pieces, batch.masked)
        own = np.take_along_axis(chances, batch.answers[..., None], 2)
        order = batch.masked.argsort(1)  # as they stand in the text, which BLEU needs
        answers.append(np.take_along_axis(batch.answers, order, 1))
        guesses.append(np.take_along_axis(chances.argmax(2), order, 1))
        ranks.append((chances >= own).sum(2))
    truth, names = np.concatenate(answers), model.pieces.model.id_to_piece
    by_count = np.argsort(-model.counts, kind="stable")
    commonest = np.full_like(truth, by_count[0])
    pieces = np.array(names(list(range(len(by_count)))))
    return {
        "masked": figures(pieces[truth], pieces[np.concatenate(guesses)], np.concatenate(ranks)),
        "baseline": figures(pieces[truth], pieces[commonest], np.argsort(by_count)[truth] + 1),
    }


def figures(answers: np.ndarray, guesses: np.ndarray, ranks: np.ndarray) -> Figures:
    """Score guessed pieces against the answers. All three arrays are [row, masked place].

    Precision and F1 weigh each piece by its count. BLEU reads each row's masked pieces alone.
    """
    truth, guessed = answers.ravel().tolist(), guesses.ravel().tolist()
    precision, _, f1, _ = precision_recall_fscore_support(
        truth, guessed, average="weighted", zero_division=0
    )
    lines, references = ([" ".join(row) for row in rows.tolist()] for rows in (guesses, answers))
    return {
        "accuracy": float(np.mean(answers == guesses)),
        "precision": float(precision),
        "f1": float(f1),
        "mrr": float(np.mean(1 / ranks)),
        "cer": float(np.mean(list(map(Levenshtein.normalized_distance, truth, guessed)))),
        "hit_at_10": float(np.mean(ranks <= 10)),
        "bleu": BLEU(tokenize="none", force=True).corpus_score(lines, [references]).score / 100,
    }
