"""Every keyboard carries the software's licences and, apart from them, the terms of its text."""

import json
import re
import shutil
from pathlib import Path

import pytest

from tonguetip.keyboard.android.apk import write_apk
from tonguetip.keyboard.archive import unzipped
from tonguetip.keyboard.licences import BUNDLED, NOTICES, text_terms

ROOT = Path(__file__).parents[2]
MIT = (ROOT / "LICENSE").read_text(encoding="utf-8")
RUNTIME = ["Apache License", "For XNNPACK software", "Mozilla Public License", "Marat Dukhan"]
EMSCRIPTEN, ESBUILD = "Emscripten authors", "Evan Wallace"


@pytest.fixture(scope="module")
def release(packaged, tmp_path_factory):
    root = tmp_path_factory.mktemp("licensed")
    shutil.copytree(packaged.folder, root / "release")
    write_apk(root)
    return root / "release"


def files_of(path):
    if path.is_dir():
        return {file.name: file.read_bytes() for file in path.iterdir() if file.is_file()}
    return {Path(name).name: content for name, content in unzipped(path.read_bytes()).items()}


@pytest.mark.parametrize(
    ("keyboard", "bundled"),
    [
        (".", [*RUNTIME, EMSCRIPTEN, ESBUILD]),
        ("web", [*RUNTIME, EMSCRIPTEN, ESBUILD]),
        ("keyboard.apk", RUNTIME),
        ("keyman/tonguetip_mi_x_test.kmp", [ESBUILD]),
        ("keyman/tonguetip.mi-x-test.context.model.kmp", [ESBUILD]),
        ("keyman/source.zip", [ESBUILD]),
        ("heliboard", []),
    ],
)
def test_each_keyboard_has_both_notices(release, keyboard, bundled):
    files = files_of(release / keyboard)
    software = files["SOFTWARE-LICENCES.txt"].decode("utf-8-sig")
    terms = files["TEXT-TERMS.txt"].decode("utf-8-sig")
    assert "cover program code only" in software[: software.index(MIT)]
    assert [owner for owner in [*RUNTIME, EMSCRIPTEN, ESBUILD] if owner in software] == bundled
    assert "Credit: <b>Us" in terms and "<b>Us" not in software and "MIT" not in terms
    assert not any(re.match("licen[cs]e|copying", name, re.IGNORECASE) for name in files)


def test_the_terms_are_the_communitys_own_or_none():
    about = {"name": "Reo", "credit": "", "licence": "Mō te iwi anake"}
    assert text_terms(about).endswith("do not apply to them.\n\nTerms: Mō te iwi anake\n")
    assert "None are stated" in text_terms(about | {"licence": ""})


def test_the_guide_and_keymans_readme_lead_to_them(release):
    links = re.findall('href="(.*?)"', (release / "install.html").read_text(encoding="utf-8"))
    assert links[-2:] == ["TEXT-TERMS.txt", "SOFTWARE-LICENCES.txt"] and len(links) == 8
    assert all((release / link).is_file() for link in links)
    for path in (release / "keyman").glob("*.kmp"):
        files = files_of(path)
        readme = files[json.loads(files["kmp.json"])["options"]["readmeFile"]].decode()
        assert re.search("(?s)Credit: &lt;b&gt;Us.*<h2>Software licences.*MIT License", readme)


def test_every_notice_is_used():
    used = {library.notice for library in BUNDLED["release"]} | {"tonguetip"}
    assert {path.stem for path in NOTICES.iterdir()} == used


def test_notices_are_those_of_the_packages_that_the_hosts_are_built_from(needs):
    aar, modules = ROOT / "apps/android/target/tools/tensorflow-lite.aar", ROOT / "apps/web"
    needs("the libraries of apps/android", aar.exists())
    needs("the npm packages of apps/web", (modules := modules / "node_modules").is_dir())
    assert (NOTICES / "tensorflow.txt").read_bytes() == files_of(aar)["LICENSE"]
    assert (NOTICES / "esbuild.txt").read_bytes() == (modules / "esbuild/LICENSE.md").read_bytes()
    for package in (modules / "@litertjs").iterdir():
        assert json.loads((package / "package.json").read_bytes())["license"] == "Apache-2.0"
