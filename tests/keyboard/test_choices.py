"""layout.txt and translations.txt in a workspace."""

from dataclasses import asdict

from tonguetip.corpus.orthography import Orthography
from tonguetip.corpus.records import Extra, Sentence, write_records
from tonguetip.keyboard.layout.choices import describe_keys, keyboard_of
from tonguetip.storage.files import write_json
from tonguetip.workspace import Workspace, scaffold


def keyboard_with(root, text):
    write_json(root / "data/clean/orthography.json", asdict(Orthography()))
    write_records(root / "data/clean/private.jsonl", [Sentence("ɓuɓu", "", "", "", "")])
    write_records(root / "data/split/extras.jsonl", [Extra(["ɛte"], 2, False)])
    for part in ("train", "valid", "test"):
        write_records(root / f"data/split/{part}.jsonl", [Sentence(text, "", "", "", "")])
    return keyboard_of(Workspace(root))


def test_they_are_made_once_and_new_letters_can_still_be_typed(tmp_path):
    scaffold.prepare(tmp_path, "mi", "quick")
    first = keyboard_with(tmp_path, "Te whānau.")
    assert {"ā", "ɛ"} <= first.layout.typed and "ɓ" not in first.layout.typed
    assert not first.added and first.tables["texts"]["title"] == "mi keyboard"
    assert "call it 'mi'. To use the language's own name" in describe_keys(Workspace(tmp_path))

    layout, translations = tmp_path / "layout.txt", tmp_path / "translations.txt"
    edited = layout.read_bytes().replace(b"q w e", b"wh w e")
    layout.write_bytes(edited)
    translations.write_bytes(b"copy = Tarua")
    later = keyboard_with(tmp_path, "Te whānau ŋ.")
    assert (layout.read_bytes(), translations.read_bytes()) == (edited, b"copy = Tarua")
    assert later.layout.letters[1][0] == "wh" and later.tables["texts"]["copy"] == "Tarua"
    assert later.added == {"ŋ"} and later.layout.long_press["n"] == ["ŋ"]
