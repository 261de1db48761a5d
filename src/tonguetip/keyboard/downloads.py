"""What a speaker downloads to get each keyboard."""

from collections.abc import Iterable
from pathlib import Path

from tonguetip.keyboard.android.apk import ASSETS
from tonguetip.keyboard.archive import zipped
from tonguetip.keyboard.bundled import HOSTS
from tonguetip.storage import paths
from tonguetip.storage.files import files_in


def download_sizes(release: Path) -> dict[str, float]:
    """Give each keyboard's download in megabytes.

    The Android app is made later, with the signing key, so its size is that of its packed parts.
    """
    assets = len(zipped({name: (release / name).read_bytes() for name in ASSETS}))
    sizes = {
        "android": assets + _bytes(HOSTS.glob("android*.zip")),
        "web": _bytes(files_in(release / paths.WEB)),
        "keyman": _bytes((release / paths.KEYMAN).glob("*.kmp")),
        "heliboard": _bytes(files_in(release / paths.HELIBOARD)),
    }
    return {name: size / 1e6 for name, size in sizes.items()}


def _bytes(files: Iterable[Path]) -> int:
    return sum(file.stat().st_size for file in files)
