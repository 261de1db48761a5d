"""Comparing a challenger with the champion, to find the facts that the gate rules on."""

import numpy as np

from tonguetip.corpus.related_text import related_files
from tonguetip.corpus.repeats import sentence_key
from tonguetip.evaluation.metrics import typed
from tonguetip.releasing import history
from tonguetip.releasing.gate import Contest, Facts
from tonguetip.releasing.stored import Stored, text_of
from tonguetip.storage import paths
from tonguetip.storage.files import content_hash, read_json
from tonguetip.tuning.selection import is_surely_fewer, overruns
from tonguetip.workspace import Workspace, fingerprints


def compare(challenger: Stored, champion: Stored | None, workspace: Workspace) -> Facts:
    """Find every fact but the contest, which takes seconds and is often not needed."""
    decisions = history.decisions(workspace.root)
    if not champion:
        return Facts(has_champion=False, has_history=bool(decisions))
    new, old = challenger.lineage, champion.lineage
    undone = [found for found in history.rolled_back(workspace.root) if found.model == new.model]
    then, now = _sources(champion), _sources(challenger)
    spellings = {fingerprints.spelling(each.inputs) for each in (challenger, champion)}
    lost_to = [
        d.release
        for d in decisions
        if d.lineage and d.lineage.model == new.model and d.outcome == "kept"
    ]
    return Facts(
        withheld_text=holds_withheld_text(champion, challenger),
        new_consent=any(now[name][0] != then[name][0] for name in then.keys() & now.keys()),
        new_spelling=len(spellings) > 1,
        new_model=new.model != old.model,
        new_packaging=new.packaging != old.packaging,
        new_code=new.code != old.code,
        overruns="; ".join(overruns(champion.figures["shipped"], workspace.settings.budget)),
        rolled_back=new in undone or (bool(undone) and new.model != old.model),
        lost_before=champion.name in lost_to,
    )


def holds_withheld_text(release: Stored, later: Stored) -> bool:
    """Say whether a release learned text that was since excluded, corrected or made private."""
    if not _related(release) <= _related(later):
        return True
    then, now = _sources(release), _sources(later)
    is_changed = any(now.get(name) != terms for name, terms in then.items())
    return is_changed and not text_of(release.inputs) <= text_of(later.inputs)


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
        surely_worse=is_surely_fewer(theirs, ours),
        surely_worse_on_old=is_surely_fewer(theirs[is_old], ours[is_old]),
    )


def _related(release: Stored) -> set[str]:
    return set(map(content_hash, related_files(release.inputs.root / paths.RELATED)))


def _sources(release: Stored) -> dict[str, tuple[str, str]]:
    """Give each source's consent, and a hash of how it was read, by the source's own hash."""
    sources = read_json(release.inputs.root / paths.SOURCES)
    return {source["id"]: (source["consent"], source["reading"]) for source in sources}
