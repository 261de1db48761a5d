"""web/: the built host of apps/web around one release. It needs nothing outside its folder."""

import hashlib
import json
from pathlib import Path
from typing import Any

from tonguetip import templates
from tonguetip.keyboard.bundled import HOSTS
from tonguetip.keyboard.layout.icons import app_icon
from tonguetip.keyboard.licences import notice_files
from tonguetip.storage import paths

ICON_SIZES = (192, 512)


def web_files(release: Path, tables: dict[str, Any]) -> dict[str, bytes]:
    """Make the files of web/, by name. `tables` is the content of layout.json."""
    app = {
        "name": tables["texts"]["title"],
        "short_name": tables["name"],
        "lang": tables["language"],
        "start_url": ".",
        "display": "standalone",
        "background_color": "#ffffff",
        "icons": [
            {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "purpose": "any maskable"}
            for size in ICON_SIZES
        ],
    }
    copied = [
        *sorted((HOSTS / "web").iterdir()),
        release / paths.TFLITE,
        release / paths.MANIFEST,
    ]
    files = {path.name: path.read_bytes() for path in copied}
    files |= {f"icon-{size}.png": app_icon(size) for size in ICON_SIZES}
    files["index.html"] = templates.render(
        "keyboard/web/index.html", **tables, tables=tables, paths=paths
    ).encode()
    files["app.webmanifest"] = json.dumps(app).encode()
    files |= notice_files("web", tables)
    # A browser fetches a release again only when the worker's bytes change.
    stored = {
        "name": hashlib.sha256(b"".join(files.values())).hexdigest()[:12],
        "files": ["./", *sorted(set(files) - {"index.html", "offline.js"})],
    }
    files["offline.js"] = f"const RELEASE = {json.dumps(stored)};\n".encode() + files["offline.js"]
    return files
