from itertools import groupby

import pytest

from tonguetip.errors import UserError

PARTS = ("train", "valid", "test")


def parts_of(workspace):
    return {text: part for part in PARTS for text in workspace.texts(part)}


@pytest.mark.parametrize("size", [30, 200, 3000])
def test_shares_are_close_and_order_is_kept(workspace, write, invent, size):
    parts = parts_of(workspace.add(write("a.txt", invent(size))).build())
    for part, share in zip(PARTS, (0.8, 0.1, 0.1), strict=True):
        assert workspace.texts(part) == [text for text in invent(size) if parts[text] == part]
        assert len(workspace.texts(part)) / size == pytest.approx(share, abs=0.04)


def test_neighbours_stay_together(workspace, write, invent):
    parts = parts_of(workspace.add(write("a.txt", invent(2000))).build())
    assert min(len(list(run)) for _, run in groupby(invent(2000), parts.get)) == 25


def test_a_repeat_follows_its_first_copy_whatever_its_case_and_punctuation(
    workspace, write, invent
):
    repeats = {text: text.upper().replace(" ", ", ").rstrip(".") for text in invent(200)}
    workspace.add(write("a.txt", invent(200)), write("b.txt", sorted(repeats.values())))
    parts = parts_of(workspace.build())
    assert all(parts[text] == parts[repeat] for text, repeat in repeats.items())


def test_no_part_is_empty_when_one_sentence_dominates(workspace, write, invent):
    workspace.add(write("a.txt", invent(12) + invent(1, seed=1) * 500)).build()
    assert all(workspace.texts(part) for part in PARTS)


def test_adding_text_never_moves_a_sentence(workspace, write, invent):
    before = parts_of(workspace.add(write("a.txt", invent(200))).build())
    workspace.add(write("a.txt", invent(77, seed=1) + invent(200)[::-1]))
    after = parts_of(workspace.add(write("b.txt", invent(300, seed=2))).build())
    assert before.items() <= after.items()
    assert {after[text] for text in invent(300, seed=2)} == set(PARTS)


def test_a_corrected_test_sentence_is_not_trained_on(workspace, write, invent):
    wrong = workspace.add(write("a.txt", invent(200))).build().texts("test")[0]
    right = wrong.replace(" ", "x ", 1)
    workspace.add(write("a.txt", [right if text == wrong else text for text in invent(200)]))
    assert parts_of(workspace.build())[right] == "test"


def test_a_damaged_ledger_is_not_silently_replaced(workspace, write, invent):
    workspace.add(write("a.txt", invent(40))).build()
    (workspace.path / "data/assignments.json").write_text('{"vers', encoding="utf-8")
    with pytest.raises(UserError, match="assignments.json is damaged"):
        workspace.build()
