"""The two .kmp files, and the sources that Keyman Developer opens."""

import json
from collections.abc import Collection
from typing import Any

from tonguetip import templates
from tonguetip.keyboard import licences
from tonguetip.keyboard.archive import zipped
from tonguetip.keyboard.keyman.keys import KEYMAN, keyboard_files
from tonguetip.keyboard.keyman.suggestions import model_files
from tonguetip.keyboard.trigram import Trigram
from tonguetip.models.model import Model


def keyman_files(
    tables: dict[str, Any], trigram: Trigram, model: Model, blocked: Collection[str], edition: int
) -> dict[str, bytes]:
    """Make the files of keyman/, by name. `tables` is the content of layout.json."""
    tag, version = tables["language"].lower(), f"1.{edition}"
    keyboard, suggester = f"tonguetip_{tag.replace('-', '_')}", f"tonguetip.{tag}.context"
    sources = keyboard_files(keyboard, tables, version)
    sources |= model_files(suggester, trigram, model, blocked)
    about = {
        "name": tables["name"],
        "version": version,
        "copyright": " - ".join(filter(None, [tables["credit"], tables["licence"]])),
    }
    entry = {
        "name": tables["name"],
        "version": version,
        "rtl": tables["orthography"]["direction"] == "rtl",
        "languages": [{"name": tables["name"], "id": tables["language"]}],
    }
    notices = licences.notice_files("keyman", tables)
    # A phone does not show a package's files, but it shows its readme before installing it.
    readme = templates.render(
        "keyboard/keyman/readme.html",
        name=tables["name"],
        notices=[licences.text_terms(tables), licences.software_licences("keyman")],
    )
    files = {}
    # A package holds a keyboard or a model, never both.
    for kind, identifier, stem, needs in [
        ("keyboards", keyboard, keyboard, KEYMAN),
        ("lexicalModels", suggester, f"{suggester}.model", "12.0"),
    ]:
        script = f"{stem}.js"
        content = {script: sources.pop(script).encode(), "readme.htm": readme.encode(), **notices}
        listing = {
            "system": {"keymanDeveloperVersion": "18.0", "fileVersion": needs},
            "options": {"readmeFile": "readme.htm"},
            "info": {key: {"description": text} for key, text in about.items() if text},
            "files": [{"name": name, "description": name} for name in (*content, "kmp.json")],
            kind: [{"id": identifier, **entry}],
        }
        files[f"{stem}.kmp"] = zipped(content | {"kmp.json": json.dumps(listing).encode()})
    source = {name: text.encode() for name, text in sources.items()}
    return files | {"source.zip": zipped(source | notices)}
