"""`tonguetip apk`: the Android app of the workspace's release."""

import argparse

from tonguetip.keyboard.android.apk import write_apk
from tonguetip.keyboard.layout.choices import NAMING
from tonguetip.storage import formats, paths
from tonguetip.storage.locking import locked
from tonguetip.workspace import Workspace
from tonguetip.workspace.upgrade import bring_up_to_date
from tonguetip_flows.runner.dvc import version_outputs


def run(args: argparse.Namespace) -> None:
    root = Workspace.here().root
    with locked(root, wait=True):
        bring_up_to_date(root)
        identity = write_apk(root, args.new_key)
        version_outputs(root, paths.RELEASES)  # so that a clone knows of the key
    apk = root / paths.RELEASE / paths.APK
    print(
        f"Made {apk} ({apk.stat().st_size / 1e6:.1f} MB, {identity.package}).\n"
        f"Send it to phones, with {apk.with_name('install.html')} as the guide.\n"
        f"Keep a private copy of {root / paths.SIGNING_KEY}: without it, no update will install."
    )
    tables = formats.LAYOUT_TABLES.read(root / paths.RELEASE / paths.LAYOUT_TABLES)
    if tables["name"] == tables["language"]:
        print(f"The app is called '{tables['name']}'. {NAMING}")
