"""Putting a release into the host."""

import json
from pathlib import Path, PurePath

from tonguetip.errors import UserError
from tonguetip.keyboard.android.binary_xml import with_values
from tonguetip.keyboard.android.identity import Identity, next_build
from tonguetip.keyboard.android.signature import signed
from tonguetip.keyboard.archive import unzipped, zipped
from tonguetip.keyboard.bundled import HOSTS
from tonguetip.keyboard.layout.translations import ENGLISH, read_translations
from tonguetip.keyboard.licences import notice_files
from tonguetip.storage import formats, paths
from tonguetip.storage.files import digest, write_whole

ASSETS = (paths.TFLITE, paths.MANIFEST, paths.LAYOUT_TABLES)
LONGEST_NAME = 100


def write_apk(root: Path, new_key: bool = False, folder: PurePath = paths.RELEASE) -> Identity:
    """Pack a release into the Android host, sign it, and return the identity that signed it.

    keyboard.apk goes inside the release that it holds, so that it is never out of date.
    """
    release = root / folder
    if not all((release / name).is_file() for name in ASSETS):
        raise UserError(f"{root} has no keyboard yet. Run `tonguetip build` or `dvc repro` first.")
    tables = formats.LAYOUT_TABLES.read(release / paths.LAYOUT_TABLES)
    identity, version = next_build(root, tables["language"], new_key)
    files = unzipped((HOSTS / "android.zip").read_bytes())
    files |= unzipped((HOSTS / "android-runtime.zip").read_bytes())
    files |= {f"assets/{name}": (release / name).read_bytes() for name in ASSETS}
    files |= {f"assets/{name}": text for name, text in notice_files("android", tables).items()}
    # A release from an earlier version lacks the texts that the host has gained since.
    tables["texts"] = read_translations(ENGLISH, tables["name"]) | tables["texts"]
    files[f"assets/{paths.LAYOUT_TABLES}"] = json.dumps(tables, ensure_ascii=False).encode()
    app = {
        "org.tonguetip.host": identity.package,
        "AUTHORITY": f"{identity.package}.sentences",
        "NAME": tables["name"][:LONGEST_NAME],
        "VERSION": digest(release / name for name in ASSETS)[:12],
    }
    language = {"LANGUAGE": tables["language"], "LOCALE": tables["language"].replace("-", "_")}
    for name, strings, numbers in [
        ("AndroidManifest.xml", app, {"versionCode": version}),
        ("res/xml/method.xml", language, {}),
    ]:
        files[name] = with_values(files[name], strings, numbers)
    archive = zipped(files, stored=["resources.arsc"])
    write_whole(release / paths.APK, signed(archive, identity.key, identity.certificate))
    return identity
