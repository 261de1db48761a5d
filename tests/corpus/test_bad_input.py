import random

import pytest

from tonguetip.corpus.readers import READERS, limits
from tonguetip.errors import UserError

TEXT = "Tämi koro wena.\nPelu ha'a miré?\n"


@pytest.mark.parametrize("ending", [*READERS, ".zip"])
@pytest.mark.parametrize(
    "content", [b"", random.Random(0).randbytes(2000)], ids=["empty", "binary"]
)
def test_an_empty_or_binary_file_is_named(read, write, ending, content):
    with pytest.raises(UserError, match=f"^bad{ending}"):
        read(write(f"bad{ending}", content))


@pytest.mark.parametrize(
    "content",
    [
        TEXT.encode("cp1252"),
        TEXT.encode("utf-16"),
        TEXT.replace("ä", "a").replace("é", "e").encode("utf-16-le"),
        TEXT.encode().decode("cp1252").encode(),
    ],
)
def test_a_wrong_encoding_is_refused_with_its_line_and_fix(read, write, content):
    with pytest.raises(UserError, match=r"a\.txt, line 1: .*save it as UTF-8"):
        read(write("a.txt", content))


def test_xml_cut_short_gives_its_line(read, write):
    with pytest.raises(UserError, match=r"a\.eaf, line 2: .*cut short"):
        read(write("a.eaf", "<ANNOTATION_DOCUMENT>\n<TIER TIER_"))


@pytest.mark.parametrize("name", ["a.eaf", "a.flextext", "a.lift"])
def test_xml_entities_are_refused(read, write, name):
    entities = "".join(f'<!ENTITY e{i + 1} "{f"&e{i};" * 10}">' for i in range(9))
    with pytest.raises(UserError, match="entities"):
        read(write(name, f'<!DOCTYPE a [<!ENTITY e0 "ha">{entities}]><a>&e9;</a>'))


@pytest.mark.parametrize(("name", "member"), [("a.zip", "a.txt"), ("a.docx", "word/document.xml")])
def test_an_archive_bomb_is_refused(read, zipped, name, member):
    with pytest.raises(UserError, match=f"{name}: it unpacks to more than"):
        read(zipped(name, {member: b"a " * 10_000_000}))


@pytest.mark.parametrize("member", ["../a.txt", "/a.txt", "b/../../a.txt", "C:a.txt", "..\\a.txt"])
def test_a_path_that_leaves_its_archive_is_refused(read, zipped, member):
    with pytest.raises(UserError, match="leads out of the archive"):
        read(zipped("a.zip", {member: TEXT}))


def test_archives_nest_only_so_deep(read, zipped):
    second = zipped("b.zip", {"a.zip": zipped("a.zip", {"a.txt": TEXT}).read_bytes()})
    assert read(second) == TEXT.splitlines()
    with pytest.raises(UserError, match="nested too deeply"):
        read(zipped("c.zip", {"b.zip": second.read_bytes()}))


def test_a_file_over_the_limit_is_refused(read, write):
    file = write("a.txt", TEXT)
    with file.open("ab") as growing:
        growing.truncate(limits.TEXT_BYTES + limits.MEGABYTE)
    with pytest.raises(UserError, match="101 MB, and the limit is 100 MB"):
        read(file)


def test_an_unsupported_format_says_how_to_save_it(read, write):
    with pytest.raises(UserError, match=r"a\.rtf: .*Save it as \.docx"):
        read(write("a.rtf", r"{\rtf1 koro wena}"))


def test_a_missing_file_is_named(read, tmp_path):
    with pytest.raises(UserError, match=r"gone\.txt: there is no such file"):
        read(tmp_path / "gone.txt")


def test_one_bad_file_changes_nothing(workspace, write):
    before = workspace.add(write("a.txt", TEXT)).contents("data")
    with pytest.raises(UserError, match=r"c\.txt"):
        workspace.add(write("a.txt", "Wena wena."), write("b.txt", "Koro."), write("c.txt", ""))
    assert workspace.contents("data") == before
