"""The contest: a challenger and the champion type the same test text."""

import numpy as np

from tonguetip.corpus.repeats import sentence_key
from tonguetip.evaluation.metrics import typed
from tonguetip.releasing.gate import Contest
from tonguetip.releasing.stored import Stored
from tonguetip.tuning.selection import is_surely_fewer
from tonguetip.workspace import Workspace


def contest(challenger: Stored, champion: Stored, workspace: Workspace) -> Contest:
    """Type the test text with both held-out fits, since the files that ship have seen it all."""
    before = champion.inputs
    learned = {sentence_key(text) for part in ("train", "valid") for text in before.sentences(part)}
    old_text = set(map(sentence_key, before.sentences("test")))
    sentences = [text for text in workspace.held_out("test") if sentence_key(text) not in learned]
    if not sentences:
        return Contest()
    new, old = (typed(each.held_out, sentences) for each in (challenger, champion))
    # Presses beyond typing unaided. The two may divide words differently, so each has its own keys.
    ours, theirs = new.presses[3] - new.keys, old.presses[3] - old.keys
    is_old = np.array([sentence_key(text) in old_text for text in sentences])
    figures = {"challenger": new.saved(), "champion": old.saved(), "words": len(new.ranks)}
    for name, part in {"old": is_old, "new": ~is_old}.items():
        if part.any():
            figures[f"lead_on_{name}"] = 100 * (theirs - ours)[part].sum() / new.keys[part].sum()
    return Contest(
        figures,
        surely_better=is_surely_fewer(ours, theirs),
        surely_worse_on_old=is_surely_fewer(theirs[is_old], ours[is_old]),
    )
