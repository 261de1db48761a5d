"""Everything that a release holds for keyboards, but the APK, which needs the signing key."""

import json
from collections.abc import Collection
from pathlib import Path

from tonguetip import templates
from tonguetip.keyboard import heliboard
from tonguetip.keyboard.arpa import arpa
from tonguetip.keyboard.keyman.package import keyman_files
from tonguetip.keyboard.layout.choices import Keyboard
from tonguetip.keyboard.licences import notice_files
from tonguetip.keyboard.trigram import Trigram
from tonguetip.keyboard.web.package import web_files
from tonguetip.models.model import Model
from tonguetip.storage import paths


def package(keyboard: Keyboard, model: Model, blocked: Collection[str], release: Path) -> None:
    """Write the web, Keyman and HeliBoard keyboards, the guide and the notices into a release.

    `release` must already have this model's model.tflite and manifest.json.
    """
    tables, hidden = keyboard.tables, set(blocked)
    trigram, tag = Trigram.of(model.material, hidden), tables["language"]
    edition = len(model.material.text.tokens)  # a version number that grows with the text
    for_heliboard = {
        f"layout_{tag}.txt": heliboard.layout_text(keyboard.layout).encode(),
        f"main_{tag}.dict": heliboard.dictionary(trigram, tables, edition),
    }
    folders = {
        paths.WEB: web_files(release, tables),
        paths.KEYMAN: keyman_files(tables, trigram, model, hidden, edition),
        paths.HELIBOARD: for_heliboard | notice_files("heliboard", tables),
    }
    files = {
        f"{top}/{name}": data for top, found in folders.items() for name, data in found.items()
    }
    guide = templates.render(
        "keyboard/install.html",
        **tables,
        paths=paths,
        keyman=[name for name in files if name.endswith(".kmp")],
        heliboard=[f"{paths.HELIBOARD}/{name}" for name in for_heliboard],
    )
    files |= notice_files("release", tables)
    files[paths.GUIDE] = guide.encode()
    files[paths.LAYOUT_TABLES] = json.dumps(tables, ensure_ascii=False).encode()
    files[paths.ARPA] = arpa(trigram).encode()
    for name, content in files.items():
        (release / name).parent.mkdir(exist_ok=True)
        (release / name).write_bytes(content)
