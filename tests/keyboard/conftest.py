"""A small release with every keyboard file, a real browser, and the tools that check exports."""

import json
import os
import platform
import re
import shutil
import subprocess
import sys
import threading
import unicodedata
from dataclasses import asdict, replace
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import SimpleNamespace

import pytest

from tonguetip.corpus.orthography import Orthography
from tonguetip.keyboard.layout import derivation, pages, translations
from tonguetip.keyboard.layout.choices import Keyboard
from tonguetip.keyboard.packaging import package
from tonguetip.models.mixture import mixer
from tonguetip.models.model import Fit, Material, Model
from tonguetip.models.text import Text

ROOT = Path(__file__).parents[2]
CASES = json.loads(Path(__file__).with_name("cases.json").read_text(encoding="utf-8"))
# A name that would break out of any page, script or file that failed to escape it.
ABOUT = {"language": "mi-x-test", "name": "Rēo </script> \"'&\\", "credit": "<b>Us", "licence": ""}


@pytest.fixture(scope="session")
def needs():
    """`needs(name, found)` skips without a tool. Under .ci/keyboards it fails instead."""

    def check(name, found=None):
        found = shutil.which(name) if found is None else found
        if not found:
            stop = pytest.fail if os.environ.get("TONGUETIP_ALL_TOOLS") else pytest.skip
            stop(f"needs {name}, which .ci/keyboards installs")
        return found

    return check


@pytest.fixture(scope="session")
def keyboard_of():
    def build(layout, orthography, about=ABOUT):
        texts = translations.read_translations(translations.ENGLISH, about["name"])
        return Keyboard(layout, pages.tables(layout, orthography, about, texts), set())

    return build


@pytest.fixture(scope="session")
def packaged(sentences, keyboard_of, tmp_path_factory):
    """The release of the cases' text. `languages` has it under each of their orthographies."""
    from tonguetip.export.graph import export

    orthography = Orthography(**CASES["languages"]["plain"])
    lines = [*sentences(400), *CASES["sentences"] * 6]
    material = Material(Text.of(lines, orthography), orthography, 3_000_000)
    valid = Text.of([*sentences(60, 1), *CASES["sentences"]], orthography)
    held_out = mixer.HeldOut.of(valid, material.lexicon, material.speller)
    weights, _ = mixer.fit(held_out, material.experts({}, {}), None)
    model = Model.of("ngram", {}, material, Fit({}, weights, {}))

    def keys(line):
        return [unicodedata.normalize("NFC", key.removeprefix("◌")) for key in line.split()]

    layout = replace(
        derivation.derive(lines, orthography),
        letters=list(map(keys, CASES["letters"])),
        long_press={key: more for key, *more in map(keys, CASES["long_press"])},
    )
    languages = tmp_path_factory.mktemp("languages")
    folder, keyboard = languages / "plain", keyboard_of(layout, orthography)
    export(model, folder, CASES["blocked"])
    package(keyboard, model, CASES["blocked"], folder)
    manifest = json.loads((folder / "manifest.json").read_text(encoding="utf-8"))
    for name, fields in CASES["languages"].items():
        if name != "plain":
            other = Orthography(**fields)
            (languages / name).mkdir()
            shutil.copy(folder / "model.tflite", languages / name)
            files = {"manifest": manifest | {"orthography": asdict(other)}}
            for file, content in (files | {"layout": keyboard_of(layout, other).tables}).items():
                (languages / name / f"{file}.json").write_text(json.dumps(content), "utf-8")
    return SimpleNamespace(
        folder=folder, languages=languages, model=model, keyboard=keyboard, lines=lines
    )


@pytest.fixture(scope="session")
def java(needs):
    """`java(name, folder)` runs a class of apps/android's tests on the files in a folder."""
    needs("Linux on x86-64", (sys.platform, platform.machine()) == ("linux", "x86_64"))
    needs("the libraries of apps/android", (ROOT / "apps/android/target/classpath.txt").exists())
    for program in ("mvn", "javac", "cc", "patchelf"):
        needs(program)

    def run(name, folder):
        command = [sys.executable, ROOT / "apps/android/run_tests.py", name, folder]
        done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
        told = [
            line for line in done.stdout.splitlines() if not re.match(r"\s+at (?!org.tong)", line)
        ]
        assert done.returncode == 0 and "OK (" in done.stdout, "\n".join([*told, done.stderr])

    return run


@pytest.fixture(scope="session")
def node(needs):
    """`node(script, *arguments)` runs a script of apps/web, and gives what it prints."""
    program, folder = needs("node"), ROOT / "apps/web"
    needs("the npm packages of apps/web", (folder / "node_modules").is_dir())

    def run(*arguments, given=""):
        done = subprocess.run(
            [program, *arguments], cwd=folder, input=given, capture_output=True, encoding="utf-8"
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run


@pytest.fixture(scope="module")  # its event loop must end before other tests start theirs
def browser(needs):
    chromium = needs("chromium")
    needs("playwright", bool(find_spec("playwright")))
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def served():
    """`served(folder)` gives its address, from the server of `tonguetip try`."""
    servers = []

    def serve(folder):
        servers.append(import_module("tonguetip.cli.try").serve(folder, 0))
        threading.Thread(target=servers[-1].serve_forever, daemon=True).start()
        return f"http://127.0.0.1:{servers[-1].server_port}/"

    def stop():
        while servers:
            server = servers.pop()
            server.shutdown()
            server.server_close()

    serve.stop = stop
    yield serve
    stop()
