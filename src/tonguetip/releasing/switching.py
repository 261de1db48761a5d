"""Making `release/` a copy of the champion, once that needs no approval."""

from pathlib import Path

from tonguetip import console
from tonguetip.errors import UserError
from tonguetip.releasing import history
from tonguetip.releasing.stored import Stored, shipped_files
from tonguetip.storage import paths
from tonguetip.storage.files import copy, files_in, remove


def switch_release(root: Path) -> None:
    """Copy the champion beside `release/` and swap by renaming, so that it is never half there.

    The stored copy is checked first, and files that the user put in `release/` stay.
    """
    champion, release = history.released(root), root / paths.RELEASE
    draft, retired = root / paths.RELEASE_DRAFT, root / paths.RELEASE_RETIRED
    if not champion or champion.verified().is_copied_to(release):
        return
    if retired.exists() and not release.exists():  # a run was stopped between the two renames
        retired.rename(release)
    remove(draft, retired)
    for file in _users_files(root):
        copy(file, draft / file.relative_to(release))
    copy(champion.release, draft)
    _remake_app(root)
    if release.exists():
        release.rename(retired)
    draft.rename(release)
    remove(retired)


def take_down(root: Path) -> None:
    """Empty `release/` of all but the user's own files. The stored copy stays."""
    release, theirs = root / paths.RELEASE, _users_files(root)
    remove(*(file for file in files_in(release) if file not in theirs))
    if not theirs:
        remove(release)


def _users_files(root: Path) -> list[Path]:
    """List the files in `release/` whose names no stored release has."""
    release, stored = root / paths.RELEASE, map(Stored, (root / paths.RELEASES).iterdir())
    ours = {paths.APK, *(name for each in stored for name in shipped_files(each.release))}
    return [file for file in files_in(release) if file.relative_to(release).as_posix() not in ours]


def _remake_app(root: Path) -> None:
    """Add the Android app to the draft, for whoever has made one before."""
    if (root / paths.SIGNING_KEY).exists() or (root / paths.APP_RECORD).exists():
        from tonguetip.keyboard.android.apk import write_apk

        try:
            write_apk(root, folder=paths.RELEASE_DRAFT)
        except UserError as error:
            console.say(f"The Android app was not made: {error}")
