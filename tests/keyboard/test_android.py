"""keyboard.apk: its key and versions, what Android's own tools make of it, and the app at work."""

import json
import re
import shutil
import struct
import subprocess
import sys
from zipfile import ZIP_STORED, ZipFile

import pytest

from tonguetip.errors import UserError
from tonguetip.keyboard.android.apk import write_apk
from tonguetip.releasing.stored import release_name
from tonguetip.storage.files import read_json, write_json
from tonguetip.storage.paths import APP_RECORD, SIGNING_KEY


@pytest.fixture
def root(packaged, tmp_path):
    shutil.copytree(packaged.folder, tmp_path / "release", ignore=shutil.ignore_patterns("web"))
    (tmp_path / "params.yaml").touch()
    return tmp_path


def output(*command, **options):
    return subprocess.check_output(command, encoding="utf-8", **options)


def tonguetip(*arguments, cwd):
    main = "from tonguetip.cli.main import main; main()"
    return output(sys.executable, "-c", main, *arguments, cwd=cwd)


def test_one_command_makes_the_app_and_leaves_the_release_as_it_was(root):
    name = release_name(root / "release")
    assert "android-key.pem" in tonguetip("apk", cwd=root)
    assert release_name(root / "release") == name
    with ZipFile(root / "release/keyboard.apk") as apk:
        assert apk.read("assets/model.tflite") == (root / "release/model.tflite").read_bytes()
        table = apk.getinfo("resources.arsc")
        assert not any(b"PRIVATE KEY" in apk.read(each) for each in apk.namelist())
    content = (root / "release/keyboard.apk").read_bytes()
    start = (
        table.header_offset + 30 + sum(struct.unpack_from("<HH", content, table.header_offset + 26))
    )
    assert (table.compress_type, start % 4) == (ZIP_STORED, 0)
    assert (root / SIGNING_KEY).with_name(".gitignore").read_text(encoding="utf-8") == "*\n"
    assert sys.platform == "win32" or (root / SIGNING_KEY).stat().st_mode & 0o077 == 0


def test_a_later_build_is_an_update_even_after_a_rollback_or_a_new_tag(root):
    write_apk(root)
    first = read_json(root / APP_RECORD)
    layout = root / "release/layout.json"
    layout.write_bytes(layout.read_bytes().replace(b"mi-x-test", b"mi"))
    write_apk(root)
    later = read_json(root / APP_RECORD)
    assert later.pop("version") > first.pop("version")
    assert later == first


def test_a_release_from_before_the_notices_gets_them_and_their_labels(root):
    tables = read_json(root / "release/layout.json")
    del tables["texts"]["software_licences"]
    tables["texts"]["close"] = "Katia"
    write_json(root / "release/layout.json", tables)
    (root / "release/SOFTWARE-LICENCES.txt").unlink()
    write_apk(root)
    with ZipFile(root / "release/keyboard.apk") as apk:
        texts = json.loads(apk.read("assets/layout.json"))["texts"]
        assert b"MIT License" in apk.read("assets/SOFTWARE-LICENCES.txt")
    assert (texts["software_licences"], texts["close"]) == ("Software licences", "Katia")


def test_a_lost_wrong_or_damaged_key_is_never_replaced_silently(root):
    package, first = write_apk(root).package, (root / SIGNING_KEY).read_bytes()
    with pytest.raises(UserError, match="never replaced"):
        write_apk(root, new_key=True)
    (root / SIGNING_KEY).unlink()
    with pytest.raises(UserError, match="is missing.*--new-key"):
        write_apk(root)
    assert not (root / SIGNING_KEY).exists()
    assert write_apk(root, new_key=True).package != package
    for content, message in [(first, "not the key"), (first[:900], "damaged")]:
        (root / SIGNING_KEY).write_bytes(content)
        with pytest.raises(UserError, match=message):
            write_apk(root)


def test_no_key_is_made_without_a_release(tmp_path):
    with pytest.raises(UserError, match="no keyboard yet"):
        write_apk(tmp_path)
    assert not list(tmp_path.iterdir())


def test_androids_tools_accept_it(root, needs):
    identity, apk = write_apk(root), root / "release/keyboard.apk"
    verdict = output(needs("apksigner"), "verify", "--verbose", "--print-certs", apk)
    assert "(APK Signature Scheme v2): true" in verdict and identity.fingerprint in verdict
    output(needs("zipalign"), "-c", "4", apk)
    badging = output(needs("aapt"), "dump", "badging", apk)
    assert (
        f"name='{identity.package}' versionCode='{read_json(root / APP_RECORD)['version']}'"
        in badging
    )
    for line in [
        "sdkVersion:'24'",
        "label:'Rēo </script>",
        "component:'ime'",
        "'arm64-v8a' 'armeabi-v7a'",
    ]:
        assert line in badging
    assert "uses-permission" not in badging
    manifest = output("aapt", "dump", "xmltree", apk, "AndroidManifest.xml")
    assert re.search(r"allowBackup\S+ 0x12\)0x0\n", manifest)
    assert '"mi-x-test"' in output("aapt", "dump", "xmltree", apk, "res/xml/method.xml")
    output(needs("dexdump"), "-c", apk)


def test_the_app_on_android_15(root, java):
    write_apk(root)
    java("AppTest", root / "release")
    assert tonguetip("read", "sentences.txt", cwd=root / "release") == "te whare.\nko te iti.\n"


def test_the_app_on_android_7(root, java):
    write_apk(root)
    java("OldPhoneTest", root / "release")
