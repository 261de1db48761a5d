"""Making `release/`, reports/history.html and MLflow agree with the history."""

import shutil
from pathlib import Path

from tonguetip import console, templates
from tonguetip.errors import UserError
from tonguetip.releasing import history
from tonguetip.releasing.stored import fingerprint, sources_of
from tonguetip.storage import paths
from tonguetip.storage.files import remove, write_whole
from tonguetip.workspace import Workspace


def announce(workspace: Workspace) -> None:
    root = workspace.root
    switch(root)
    page = templates.render("releasing/history.html", decisions=history.decisions(root))
    write_whole(root / paths.HISTORY_REPORT, page)
    _log(root)


def switch(root: Path) -> None:
    """Copy the champion beside `release/` and swap by renaming, so that it is never half there."""
    champion, release = history.champion(root), root / "release"
    if not champion or fingerprint(release) == champion.folder.name:
        return
    draft, old = root / paths.RELEASE_DRAFT, root / paths.RELEASE_RETIRED
    remove(draft, old)
    shutil.copytree(champion.folder / "release", draft, copy_function=shutil.copyfile)
    _remake_app(root, draft)
    if release.exists():
        release.rename(old)
    draft.rename(release)
    remove(old)


def _remake_app(root: Path, release: Path) -> None:
    """Whoever has made the Android app once gets its update with every release."""
    from tonguetip.keyboard.android.apk import write_apk

    if (root / paths.SIGNING_KEY).exists():
        try:
            write_apk(root, folder=paths.RELEASE_DRAFT)
        except UserError as error:
            console.say(f"The Android app was not made: {error}")


def _log(root: Path) -> None:
    from tonguetip.tracking import registry
    from tonguetip.tracking.runs import Tracker

    tracker, decisions, champion = Tracker(root), history.decisions(root), history.champion(root)
    assert champion
    name, figures = champion.folder.name, champion.figures
    tags = {
        "family": figures["family"],
        "parent": next(d.parent for d in decisions if d.release == name),
        "sources": " ".join(sorted(sources_of(champion.folder / "release"))),
    }
    parts = ("test", "shipped")
    flat = {f"{part}_{key}": value for part in parts for key, value in figures[part].items()}
    registry.register_champion(tracker, champion.folder / "release", name, flat, tags)
    for number, decision in enumerate(decisions, 1):
        if number > len(decisions) - 2:  # one promotion makes at most two
            registry.log_decision(
                tracker,
                f"decision {number}: {decision.outcome}",
                {
                    "decision": decision.outcome,
                    "reason": decision.reason,
                    "champion": decision.release,
                    "when": decision.when,
                },
                decision.figures,
            )
