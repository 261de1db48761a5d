"""The purge after a withdrawal: deleting everything that was made from the person's text."""

from contextlib import suppress
from pathlib import Path

from tonguetip import console
from tonguetip.consent.register import load_register
from tonguetip.corpus import splits
from tonguetip.corpus.records import Sentence, read_records
from tonguetip.errors import UserError
from tonguetip.releasing import history
from tonguetip.releasing.stored import Stored, sources_of
from tonguetip.storage import formats, paths
from tonguetip.storage.files import remove
from tonguetip.workspace import Workspace
from tonguetip_flows.runner import dvc
from tonguetip_flows.runner.stage import logged


def finish_withdrawal(workspace: Workspace) -> None:
    """Purge, if a withdrawal has asked for it. One that was stopped at any step starts again."""
    if (workspace.root / paths.UNFINISHED_PURGE).exists():
        console.say("Purging the withdrawn text and all that was made from it")
        with logged(workspace, "purge"):
            _purge(workspace)
        (workspace.root / paths.UNFINISHED_PURGE).unlink()


def _purge(workspace: Workspace) -> None:
    from tonguetip.tracking.erasing import erase_runs
    from tonguetip_flows.runner.prefect_erasing import erase_flow_runs
    from tonguetip_flows.stages.ingest import ingest

    root, raw = workspace.root, workspace.root / paths.RAW
    with formats.UNFINISHED_PURGE.reading(root / paths.UNFINISHED_PURGE) as purge:
        unaffected = set(purge["unaffected"])
    _purge_releases(root, unaffected)
    registered = {raw / source.file for source in load_register(raw).sources}
    remove(*(path for path in (root / paths.ADDED).glob("*") if path not in registered))
    remove(*raw.glob(".*.new"))
    remove(*(root / path for path in paths.living(paths.Life.MADE) if path != paths.LOGS))
    for log in (root / paths.LOGS).glob("*"):
        log.write_bytes(b"")  # Windows cannot delete one that is open
    erase_runs(root, unaffected)
    erase_flow_runs(root)
    remove(*dvc.outputs_made_from_sources(root))
    left: list[Sentence] = []
    with suppress(UserError):  # the run that follows reports it
        ingest(root, workspace.settings.corpus, workspace.settings.orthography)
        left = read_records(root / paths.SENTENCES, Sentence)
    splits.forget(root, left)
    dvc.version_outputs(root, *dvc.LASTING)


def _purge_releases(root: Path, unaffected: set[str]) -> None:
    """Delete each release that learned from any source but the `unaffected` ones."""
    if history.champion(root):
        history.record(root, history.Decision("withdrawn", "A person withdrew their text."))
    stored = (Stored(folder) for folder in (root / paths.RELEASES).glob("*") if folder.is_dir())
    releases = {each.folder: each.release for each in stored}
    for folder, release in {root / paths.RELEASE: root / paths.RELEASE, **releases}.items():
        with suppress(UserError):  # one that cannot name its sources goes too
            if sources_of(release) <= unaffected:
                continue
        remove(release / paths.ABOUT, folder)  # so that half of it is never taken as whole
