"""`tonguetip apk`: the Android app of the workspace's release."""

import argparse

from tonguetip.files import read_json
from tonguetip.keyboard.android.apk import write_apk
from tonguetip.keyboard.android.identity import KEY
from tonguetip.keyboard.choices import NAMING
from tonguetip.locking import alone
from tonguetip.workspace import Workspace


def run(args: argparse.Namespace) -> None:
    root = Workspace.here().root
    with alone(root, wait=True):
        identity = write_apk(root, args.new_key)
    apk = root / "release/keyboard.apk"
    print(
        f"Made {apk} ({apk.stat().st_size / 1e6:.1f} MB, {identity.package}).\n"
        f"Send it to phones, with {apk.with_name('install.html')} as the guide.\n"
        f"Keep a private copy of {root / KEY}: without that key, no update will install."
    )
    tables = read_json(root / "release/layout.json")
    if tables["name"] == tables["language"]:
        print(f"The app is called '{tables['name']}'. {NAMING}")
