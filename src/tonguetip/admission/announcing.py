"""Making `release/`, reports/ and MLflow agree with the history of decisions."""

from contextlib import suppress
from pathlib import Path

from tonguetip import console
from tonguetip.admission.history_page import write_history_page
from tonguetip.consent.register import load_register
from tonguetip.console import printable
from tonguetip.errors import UserError
from tonguetip.releasing import history
from tonguetip.releasing.figures import write_figures
from tonguetip.releasing.history import Decision
from tonguetip.releasing.stored import Stored, sources_of
from tonguetip.releasing.switching import switch_release, take_down
from tonguetip.storage import formats, paths
from tonguetip.tracking import registry
from tonguetip.tracking.runs import Tracker


def announce(root: Path) -> None:
    """Put the champion everywhere that shows it, unless it waits for approval."""
    switch_release(root)
    restore_figures(root)
    write_history_page(root)
    _tell_mlflow(root)


def restore_figures(root: Path) -> None:
    """Write the champion's figures for DVC, in place of an experiment's or an earlier one's."""
    if champion := history.released(root) or history.champion(root):
        write_figures(root, champion.verified().figures)


def take_down_if_withheld(root: Path) -> None:
    """After a failed run, empty `release/` if it has a source that is now private or excluded."""
    if not (root / paths.RELEASE / paths.ABOUT).exists():
        return
    with suppress(UserError):  # the run has said what is damaged
        about = formats.ABOUT.read(root / paths.RELEASE / paths.ABOUT)
        published = {source["id"] for source in about["sources"] if source["consent"] == "publish"}
        for source in load_register(root / paths.RAW).sources:
            versions = [source.content, *source.earlier]
            is_private = source.consent == "private" and not source.agreed
            if (source.exclude or is_private) and published.intersection(versions):
                take_down(root)
                console.say(
                    printable(
                        f"release/ had text of {source.name}, which may not be published now. "
                    )
                    + "It is empty until a run succeeds."
                )
                return


def _tell_mlflow(root: Path) -> None:
    tracker, decisions = Tracker(root), history.decisions(root)
    if champion := history.released(root):
        _register(tracker, champion, decisions)
    for number, decision in list(enumerate(decisions, 1))[-2:]:  # no step makes more
        tags = {
            "decision": decision.outcome,
            "reason": decision.reason,
            "champion": decision.release,
            "when": decision.when,
        }
        name = f"decision {number}: {decision.outcome}"
        registry.log_decision(tracker, name, tags, decision.figures)


def _register(tracker: Tracker, champion: Stored, decisions: list[Decision]) -> None:
    figures, winner = champion.figures, champion.winner
    parts = {part: figures[part] for part in ("test", "shipped")}
    parts["valid"] = figures["validation"][winner.family]
    registry.register_champion(
        tracker,
        champion.release,
        champion.name,
        params={**winner.choices, "seed": winner.seed},
        figures={f"{part}_{key}": value for part in parts for key, value in parts[part].items()},
        tags={
            "family": winner.family,
            "parent": next(d.parent for d in decisions if d.release == champion.name),
            "sources": " ".join(sorted(sources_of(champion.release))),
            "best_run": winner.run,
            "trial_run": winner.trial_run,
        },
    )
