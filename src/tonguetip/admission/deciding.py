"""The steps that change the champion. Each can be repeated after a crash.

They train nothing, and leave `release/` and the reports to `announcing`.
"""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from tonguetip.admission.amendment import Amendment
from tonguetip.admission.challenge import Challenge
from tonguetip.admission.learned import Admissions, Learned
from tonguetip.consent.register import load_register
from tonguetip.corpus.account import load_account
from tonguetip.corpus.records import Sentence
from tonguetip.errors import UserError
from tonguetip.releasing import gate, history
from tonguetip.releasing.history import Decision
from tonguetip.releasing.stored import Stored
from tonguetip.releasing.storing import store
from tonguetip.storage import paths
from tonguetip.storage.files import remove, write_whole
from tonguetip.workspace import Workspace


def amend(workspace: Workspace, make: Callable[[Amendment], Stored]) -> bool:
    """Ship what people have decided since the champion was made. `make` gives the candidate.

    Say whether there is a champion that is fit to be announced, and news of it.
    """
    root, champion = workspace.root, history.champion(workspace.root)
    if not champion:
        return False
    amendment, last = Amendment.of(workspace, champion.verified()), history.decisions(root)[-1]
    ends_rollback = _is_rolling_back(root)
    if not amendment.is_possible:
        return False
    if not (amendment.is_decided or amendment.of_code):
        return ends_rollback
    candidate = make(amendment)
    amendment.finish(candidate)
    decision = Decision(
        "promoted",
        amendment.reason,
        kind="upgrade" if amendment.of_code and not ends_rollback else "amendment",
        # Whoever rolled back has chosen the release already.
        waits=last.waits if ends_rollback else workspace.settings.retraining.approval,
    )
    store(root, candidate, decision)
    remove(root / paths.AMENDING)
    return True


def judge(
    workspace: Workspace, challenger: Stored, contest: Callable[[Stored], gate.Contest]
) -> None:
    """Put a challenger through the gate. `contest` types the test text with it and the champion."""
    root, challenge = workspace.root, Challenge(workspace)
    champion, ruling = challenge.champion, gate.decide(challenge.facts)
    if champion and ruling.action is gate.CONTEST:
        ruling = gate.decide(replace(challenge.facts, contest=contest(champion.verified())))
    if ruling.action is gate.SHIP:
        decision = Decision(
            "promoted",
            ruling.reason,
            figures=ruling.figures,
            offer=challenge.settings,
            waits=workspace.settings.retraining.approval,
        )
        store(root, challenger, decision)
    elif champion and ruling.action is gate.KEEP:
        kept = Decision("kept", ruling.reason, champion.name, figures=ruling.figures)
        history.record(root, replace(kept, lineage=challenger.lineage, offer=challenge.offer))
    if (admissions := Admissions.load(root)).inherited:
        replace(admissions, inherited=None).save(root)
    remove(root / paths.TEXT_HELD_BACK)  # so that the next run offers it


def keep_champion(root: Path, reason: str) -> None:
    """Record that the champion stays, because its challenger broke a budget or a check."""
    if champion := history.champion(root):
        last = history.decisions(root)[-1]
        if last.outcome != "kept" or last.lineage:  # a schedule would say it again every hour
            history.record(root, Decision("kept", reason, champion.name))


def roll_back(workspace: Workspace) -> bool:
    """Go back to the model before the champion's, and set aside the text that came since.

    An amendment must follow, since decisions are never undone. Say whether there was such a model.
    """
    root = workspace.root
    if _is_rolling_back(root):  # the same command again must finish, and not go back twice
        return True
    champion, target = history.champion(root), history.previous(root)
    if not champion or not target:
        if champion and history.line(root)[-1].kind == "amendment":
            return False
        raise UserError("There is no earlier release to go back to.")
    admissions, undone = Admissions.load(root), Learned.by(champion) - Learned.by(target.verified())
    if (root / paths.ACCOUNT).exists() and not Amendment.of(workspace, target).is_possible:
        raise UserError(
            "So much of the earlier release's text has since been excluded or made private that "
            "it cannot come back."
        )
    replace(admissions, rolled_back=admissions.rolled_back | undone).save(root)
    write_whole(root / paths.AMENDED, f"rollback {len(history.decisions(root)) + 1}")
    waits = workspace.settings.retraining.approval and not history.was_released(root, target)
    reason = f"Release {champion.name} was rolled back."
    history.record(
        root, Decision("rolled back", reason, target.name, lineage=champion.lineage, waits=waits)
    )
    return True


def _is_rolling_back(root: Path) -> bool:
    """Say whether the last decision is a rollback that the amend stage has yet to follow."""
    note, unfinished = root / paths.AMENDED, f"rollback {len(history.decisions(root))}"
    return note.exists() and note.read_text(encoding="utf-8") == unfinished


def approve_release(root: Path) -> None:
    """Let the champion that waits for a person become the release."""
    champion = history.waiting(root)
    if not champion:
        raise UserError("No release is waiting. `tonguetip status` shows any text that is.")
    history.record(root, Decision("approved", "A person approved it.", champion.verified().name))


def approve_sources(root: Path, ids: Collection[str]) -> None:
    """Let some sources in with no contest, from the next amendment on."""
    admissions = Admissions.load(root)
    replace(admissions, approved=admissions.approved.union(ids)).save(root)


def inherit(root: Path, champion: Stored) -> None:
    """Note what a champion has learned before it is purged, so that the rebuild learns no more."""
    with suppress(FileNotFoundError):  # a damaged one must not stop a withdrawal
        replace(Admissions.load(root), inherited=Learned.by(champion)).save(root)


def forget(root: Path, left: Sequence[Sentence]) -> None:
    """After a purge, keep only the hashes of the sources and sentences that are left."""
    if (root / paths.ADMISSIONS).exists():
        read = load_account(root).sources if (root / paths.ACCOUNT).exists() else []
        listed = load_register(root / paths.RAW).sources
        versions = (version for source in listed for version in (source.content, *source.earlier))
        still = Learned(frozenset([*(source.id for source in read), *versions]), tuple(left))
        Admissions.load(root).within(still).save(root)
