import json

import pytest

from tonguetip.consent.register import load_register
from tonguetip.corpus.description import describe_sources
from tonguetip.errors import UserError


def test_folders_and_archives_are_opened_and_clutter_is_not(read, write, zipped):
    write("all/b/two.txt", "Pelu miro.")
    for name in ("README.txt", ".DS_Store", "~$one.docx", "sound.wav", "out/dvc.yaml", "out/a.txt"):
        write(f"all/{name}", "Not the language.")
    zipped("all/c.zip", {"three.txt": "Wena koro.", "__MACOSX/._three.txt": b"\0\5"})
    assert read(write("all/a.txt", "Tämi koro.").parent) == [
        "Tämi koro.",
        "Pelu miro.",
        "Wena koro.",
    ]


def test_the_same_file_twice_counts_once(workspace, write, invent):
    workspace.add(write("a.txt", invent(5)), write("copy.txt", invent(5)))
    assert workspace.add(write("again/a.txt", invent(5))).build().texts() == invent(5)


@pytest.mark.parametrize("path", ["a.txt", "corrected/a.txt"])
def test_a_corrected_file_replaces_its_source(workspace, write, invent, path):
    workspace.add(write("a.txt", [*invent(9), "Tämi kooro."]), write("b.txt", invent(2, seed=1)))
    workspace.add(write(path, [*invent(9), "Tämi koro."]))
    assert workspace.build().texts() == [*invent(9), "Tämi koro.", *invent(2, seed=1)]
    assert not any(b"kooro" in content for content in workspace.contents("data").values())


def test_other_text_under_the_same_name_replaces_nothing(workspace, write, invent):
    workspace.add(write("one/a.txt", invent(9, seed=1))).add(write("two/a.txt", invent(9, seed=2)))
    for seed in (3, 4):
        workspace.add(write("inbox/a.txt", invent(9, seed)), contributor="Tavo", consent="publish")
    assert len(workspace.build().texts()) == 36


def test_one_answer_serves_later_files_of_the_same_kind(workspace, eaf):
    def story(name, sentence):
        return eaf(name, ("one", "", "", "", ["The dog."]), ("two@T", "", "", "", [sentence]))

    workspace.add(story("a.eaf", "Tämi koro."), tiers=["two@*"]).add(story("b.eaf", "Pelu miro."))
    assert workspace.build().texts() == ["Tämi koro.", "Pelu miro."]


def test_tiers_can_be_set_for_the_whole_workspace(workspace, write):
    workspace.add(write("a.csv", ["a;b;id", "Tämi koro.;Pelu miro.;1"]), default_tiers=["a"])
    assert workspace.build(tiers=["b"]).texts() == ["Pelu miro."]


def test_a_speaker_or_a_file_can_be_excluded(workspace, eaf, write):
    tiers = ("T", "Tavo", "", "", ["Tämi koro."]), ("L", "Lumi", "", "", ["Pelu miro."])
    workspace.add(write("a.txt", "Wena wena."), eaf("b.eaf", *tiers)).build()
    assert "Speakers: Lumi, Tavo" in describe_sources(workspace.path)

    workspace.edit_register("exclude_speakers: []", "exclude_speakers: [tavo]")
    workspace.edit_register("exclude: false", "exclude: true")
    assert workspace.add(write("a.txt", "Wena wena.")).build().texts() == ["Pelu miro."]
    assert "Tavo" not in describe_sources(workspace.path)

    workspace.edit_register("tavo", "Tavi")
    with pytest.raises(UserError, match="entry 1 of exclude_speakers is not a speaker"):
        workspace.build()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("consent: publish", "consent: maybe", "sources 1 consent"),
        ("exclude: false", "exlude: true", "the nearest is 'exclude'"),
        ("file: added/", "file: ../", "must name a file in added/"),
        ("sources:", "sources: [", r"line \d+"),
    ],
)
def test_a_slip_in_the_register_is_explained(workspace, write, old, new, message):
    workspace.add(write("a.txt", "Tämi koro.")).edit_register(old, new)
    with pytest.raises(UserError, match=message):
        workspace.build()


def test_names_stay_in_the_register(workspace, write):
    workspace.add(write("Tavo.txt", "Tämi koro."), contributor="Tavo", terms="Not for sale").build()
    (source,) = load_register(workspace.raw).sources
    assert (source.contributor, source.terms, source.consent) == ("Tavo", "Not for sale", "publish")
    (listed,) = json.loads((workspace.path / "data/clean/sources.json").read_bytes())
    assert listed == {"id": source.file[6:22], "consent": "publish", "sentences": 1, "words": 2}


def test_outputs_are_the_same_every_time(workspace, write, invent):
    first = workspace.add(write("a.txt", invent(60))).build().contents("data")
    assert workspace.add(write("a.txt", invent(60))).build().contents("data") == first
