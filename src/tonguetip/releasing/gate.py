"""Whether a challenger replaces the champion."""

from dataclasses import dataclass, field

import numpy as np

from tonguetip.corpus.related_text import related_files
from tonguetip.corpus.repeats import sentence_key
from tonguetip.evaluation.metrics import typed
from tonguetip.releasing import history
from tonguetip.releasing.stored import Stored, text_of
from tonguetip.storage import paths
from tonguetip.storage.files import content_hash, read_json
from tonguetip.tuning.selection import is_surely_fewer, overruns
from tonguetip.workspace import Workspace

TOLERANCE = 0.3  # points of keys saved that the older text may lose to the newer


@dataclass(frozen=True)
class Verdict:
    ships: bool
    reason: str
    figures: dict[str, float] = field(default_factory=dict)


def judge(challenger: Stored, champion: Stored | None, workspace: Workspace) -> Verdict | None:
    """The first rule that applies. None if there is nothing new to decide."""
    decisions = history.decisions(workspace.root)
    if not champion:
        return Verdict(True, "Rebuilt after a withdrawal." if decisions else "The first release.")
    new, old = challenger.lineage, champion.lineage
    earlier = [d for d in decisions if d.judged and d.judged.model == new.model]
    undone = [d.judged for d in earlier if d.outcome == "rolled back"]
    # People's wishes about their text outrank a rollback.
    if holds_withheld_text(champion, challenger):
        return Verdict(True, must_ship(challenger, champion, workspace))
    # An older version's champion cannot be packaged again.
    if new.packaging != old.packaging and new.code != old.code and new not in undone:
        return Verdict(True, "The block list or layout has changed, and so has Tonguetip.")
    if new in undone or (undone and new.model != old.model):
        return None
    if reason := must_ship(challenger, champion, workspace):
        return Verdict(True, reason)
    if new.model == old.model:
        return Verdict(True, "Tonguetip has changed.") if new.code != old.code else None
    if any(d.outcome == "kept" and d.release == champion.folder.name for d in earlier):
        return None
    return contest(challenger, champion, workspace)


def holds_withheld_text(release: Stored, later: Stored) -> bool:
    """Whether it learned text that someone has since excluded, corrected or made private."""
    if not _related(release) <= _related(later):
        return True
    then, now = _sources(release.inputs), _sources(later.inputs)
    is_changed = any(now.get(name) != terms for name, terms in then.items())
    return is_changed and not text_of(release.inputs) <= text_of(later.inputs)


def must_ship(challenger: Stored, champion: Stored, workspace: Workspace) -> str:
    """The reason, if the champion can no longer stand."""
    new, old = challenger.lineage, champion.lineage
    then, now = _sources(champion.inputs), _sources(challenger.inputs)
    if any(now[name][0] != consent for name, (consent, _) in then.items() if name in now):
        return "A source's consent has changed."
    if holds_withheld_text(champion, challenger):
        return "The champion learned text that has since been excluded or corrected."
    if new.spelling != old.spelling:
        return "The orthography or the cleaning has changed."
    if found := overruns(champion.figures["shipped"], workspace.settings.budget):
        return f"The champion is outside the budget now: {'; '.join(found)}."
    if new.model == old.model and new.packaging != old.packaging:
        return "The block list, layout, translations or credit have changed."
    return ""


def contest(challenger: Stored, champion: Stored, workspace: Workspace) -> Verdict:
    """Type the test text with both held-out fits, since the files that ship have seen it all."""
    before = champion.inputs
    learned = {sentence_key(text) for part in ("train", "valid") for text in before.sentences(part)}
    old_text = set(map(sentence_key, before.sentences("test")))
    sentences = [text for text in workspace.held_out("test") if sentence_key(text) not in learned]
    if not sentences:
        return Verdict(False, "There is no test text that is new to both.")
    new, old = (typed(each.folder / "held-out", sentences) for each in (challenger, champion))
    # Presses beyond typing unaided. The two may divide words differently, so each has its own keys.
    ours, theirs = new.presses[3] - new.keys, old.presses[3] - old.keys
    is_old = np.array([sentence_key(text) in old_text for text in sentences])
    figures = {"challenger": new.saved(), "champion": old.saved(), "words": len(new.ranks)}
    for name, part in {"old": is_old, "new": ~is_old}.items():
        if part.any():
            figures[f"lead_on_{name}"] = 100 * (theirs - ours)[part].sum() / new.keys[part].sum()
    scores = (
        "The challenger saves {challenger:.2f}% of key presses and the champion {champion:.2f}%, "
        "on {words:,} words that neither learned"
    ).format(**figures)
    if challenger.lineage.code != champion.lineage.code and not is_surely_fewer(theirs, ours):
        return Verdict(True, f"{scores}. It is no worse, and Tonguetip has changed.", figures)
    if not is_surely_fewer(ours, theirs):
        why = "That lead could be chance" if ours.sum() < theirs.sum() else "It is no better"
        return Verdict(False, f"{scores}. {why}.", figures)
    loss = -figures.get("lead_on_old", 0)
    if loss > TOLERANCE and is_surely_fewer(theirs[is_old], ours[is_old]):
        why = f"but it loses {loss:.2f} points on the older text. Look at the newest sources"
        return Verdict(False, f"{scores}, {why}.", figures)
    return Verdict(True, f"{scores}. That lead is beyond chance.", figures)


def _related(release: Stored) -> set[str]:
    return set(map(content_hash, related_files(release.inputs.root / paths.RELATED)))


def _sources(workspace: Workspace) -> dict[str, tuple[str, str]]:
    sources = read_json(workspace.root / paths.SOURCES)
    return {source["id"]: (source["consent"], source["reading"]) for source in sources}
