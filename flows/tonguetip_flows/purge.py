"""The purge after a withdrawal: deleting everything that was made from the person's text."""

from contextlib import suppress
from pathlib import Path

from tonguetip import console
from tonguetip.admission import deciding
from tonguetip.consent.register import load_register, loose
from tonguetip.corpus import splits
from tonguetip.corpus.records import Sentence, read_records
from tonguetip.corpus.related_text import related_files
from tonguetip.errors import UserError
from tonguetip.releasing import history
from tonguetip.releasing.stored import Stored, sources_of
from tonguetip.review.forgetting import forget
from tonguetip.storage import formats, journal, paths
from tonguetip.storage.files import content_hash, remove
from tonguetip.workspace import Workspace, dvc_config
from tonguetip_flows.runner.stage import logged


def finish_withdrawal(workspace: Workspace) -> bool:
    """Purge, if a withdrawal has asked for it, and say so. If stopped, it starts again."""
    root = workspace.root
    journal.finish_changes(root)
    if not (root / paths.UNFINISHED_PURGE).exists():
        return False
    console.say("Purging a person's text and all that was made from it")
    with logged(workspace, "purge"):
        _purge(Workspace(root))
    (root / paths.UNFINISHED_PURGE).unlink()
    return True


def purge_releases(root: Path, unaffected: set[str]) -> None:
    """Delete each release that learned from any file but the `unaffected` ones."""

    def stays(stored: Stored) -> bool:
        related = map(content_hash, related_files(stored.inputs.root / paths.RELATED))
        with suppress(UserError):  # one that cannot name its sources goes too
            return {*sources_of(stored.release), *related} <= unaffected
        return False

    champion, decisions = history.champion(root), history.decisions(root)
    kept = champion.name if champion and stays(champion) else ""
    released, waits = history.released(root), bool(kept and history.waiting(root))
    if not (released and stays(released) and released.is_copied_to(root / paths.RELEASE)):
        remove(root / paths.RELEASE / paths.ABOUT, root / paths.RELEASE)
    if champion and not kept:
        deciding.inherit(root, champion)
    if champion and (decisions[-1].outcome, decisions[-1].release) != ("withdrawn", kept):
        reason = "What had been made from a person's text was deleted."
        history.record(root, history.Decision("withdrawn", reason, kept, waits=waits))
    for stored in (Stored(path) for path in (root / paths.RELEASES).glob("*") if path.is_dir()):
        if not stays(stored):
            # The first, so that half of it is never taken as whole.
            remove(stored.release / paths.ABOUT, stored.folder)


def _purge(workspace: Workspace) -> None:
    from tonguetip.tracking.erasing import erase_runs
    from tonguetip_flows.runner import dvc
    from tonguetip_flows.runner.prefect_erasing import erase_flow_runs

    root = workspace.root
    with formats.UNFINISHED_PURGE.reading(root / paths.UNFINISHED_PURGE) as purge:
        unaffected, related = set(purge["unaffected"]), purge["related"]
    dvc_config.unlink_from_cache(root)
    dvc_config.clear_site_caches(root)
    purge_releases(root, unaffected)
    _purge_files(root)
    # A run records its sources, but not the related text or analyses that it learned from.
    erase_runs(root, set() if related else unaffected)
    erase_flow_runs(root)
    remove(*dvc.outputs_made_from_sources(root))
    forget_text(workspace)
    dvc.version_outputs(root, *dvc.LASTING)


def _purge_files(root: Path) -> None:
    """Delete all that a run makes, and what killed commands left among the sources."""
    raw = root / paths.RAW
    registered = {raw / source.file for source in load_register(raw).sources}
    remove(*(path for path in (root / paths.ADDED).glob("*") if path not in registered))
    remove(*raw.glob(".*.new"))
    remove(*(root / path for path in paths.living(paths.Life.MADE) if path != paths.LOGS))
    remove(*root.rglob(str(paths.DVC_SITE)))
    for log in (root / paths.LOGS).glob("*"):
        log.write_bytes(b"")  # Windows cannot delete one that is open


def forget_text(workspace: Workspace) -> None:
    """Erase the records of the words and sentences that the corpus no longer has.

    If a remaining source cannot be read this fails, and the purge waits until it is mended.
    """
    from tonguetip_flows.stages.ingest import ingest

    root, raw, left = workspace.root, workspace.root / paths.RAW, list[Sentence]()
    has_text = loose(raw) or not all(source.exclude for source in load_register(raw).sources)
    if has_text:
        ingest(root, workspace.settings.corpus, workspace.settings.orthography)
        left = read_records(root / paths.SENTENCES, Sentence)
    splits.forget(root, left)
    deciding.forget(root, left)
    if forget(root) and has_text:  # data/clean names the words that were dropped
        ingest(root, workspace.settings.corpus, workspace.settings.orthography)
