"""After a withdrawal: delete everything that was made from the text. Any step can be repeated."""

from contextlib import suppress
from pathlib import Path

from tonguetip.consent.register import STORE, load_register
from tonguetip.corpus import splits
from tonguetip.corpus.records import Sentence, read_records
from tonguetip.errors import UserError
from tonguetip.releasing import history
from tonguetip.releasing.stored import sources_of
from tonguetip.storage import formats, paths
from tonguetip.storage.files import remove
from tonguetip.tracking import erasing
from tonguetip.workspace import Workspace
from tonguetip_flows.stages.ingest import ingest

# All of these are made again. DVC's cache holds every earlier corpus and model, and its run cache.
MADE = ("build", "data/clean", "data/split", "reports", ".dvc/cache", ".dvc/tmp", "dvc.lock")


def purge(workspace: Workspace) -> None:
    root, raw = workspace.root, workspace.root / paths.RAW
    innocent = set(formats.UNFINISHED_PURGE.read(root / paths.UNFINISHED_PURGE)["innocent"])
    _purge_releases(root, innocent)
    registered = {raw / source.file for source in load_register(raw).sources}
    remove(*(path for path in (raw / STORE).glob("*") if path not in registered))
    remove(*raw.glob(".*.new"), *(root / name for name in MADE))
    for log in (root / paths.LOGS).glob("*.log"):
        log.write_bytes(b"")  # Windows cannot delete one that is open
    erasing.erase(root, innocent)
    left: list[Sentence] = []
    with suppress(UserError):  # the run that follows reports it
        ingest(root, workspace.settings.corpus, workspace.settings.orthography)
        left = read_records(root / paths.SENTENCES, Sentence)
    splits.forget(root, left)


def _purge_releases(root: Path, innocent: set[str]) -> None:
    if history.champion(root):
        history.record(root, history.Decision("withdrawn", "A person withdrew their text."))
    remove(root / paths.RELEASE_DRAFT, root / paths.RELEASE_RETIRED)
    stored = [
        (path, path / "release") for path in (root / paths.RELEASES).glob("*") if path.is_dir()
    ]
    for folder, release in [(root / "release", root / "release"), *stored]:
        if not (release / "release.json").exists() or not sources_of(release) <= innocent:
            remove(release / "release.json", folder)  # so that half of it is never taken as whole
