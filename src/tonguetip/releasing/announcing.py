"""Making `release/`, reports/ and MLflow agree with the history of decisions."""

from pathlib import Path

from tonguetip import templates
from tonguetip.releasing import history
from tonguetip.releasing.figures import write_figures
from tonguetip.releasing.stored import sources_of
from tonguetip.releasing.switching import switch_release
from tonguetip.storage import paths
from tonguetip.storage.files import write_whole


def announce(root: Path) -> None:
    """Put the champion everywhere that shows it."""
    switch_release(root)
    restore_figures(root)
    page = templates.render("releasing/history.html", decisions=history.decisions(root))
    write_whole(root / paths.HISTORY_REPORT, page)
    _tell_mlflow(root)


def restore_figures(root: Path) -> None:
    """Write the champion's figures for DVC, in place of an experiment's or an earlier one's."""
    if champion := history.champion(root):
        write_figures(root, champion.verified().figures)


def _tell_mlflow(root: Path) -> None:
    from tonguetip.tracking import registry
    from tonguetip.tracking.runs import Tracker

    tracker, decisions, champion = Tracker(root), history.decisions(root), history.champion(root)
    assert champion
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
    for number, decision in list(enumerate(decisions, 1))[-2:]:  # a promotion makes at most two
        tags = {
            "decision": decision.outcome,
            "reason": decision.reason,
            "champion": decision.release,
            "when": decision.when,
        }
        name = f"decision {number}: {decision.outcome}"
        registry.log_decision(tracker, name, tags, decision.figures)
