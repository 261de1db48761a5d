import textwrap

import pytest

from tonguetip.errors import UserError


def test_the_corpus_s_own_errors_come_first_with_file_line_and_fix(proofread):
    rows = [line.split("\t") for line in proofread()]
    found = [row[0] for row in rows]
    assert (
        {
            "tales.txt, line 40: kōreor → kōrero",
            "tales.txt, line 300: kōreor → kōrero",  # a copy must not vouch for it
            "tales.txt, line 80: korero → kōrero",
            "tales.txt, line 120: Aotear0a → Aotearoa",
            "tales.txt, line 160: oAotearoa → o Aotearoa",
            "tales.txt, line 200: wh are → whare",
        }
        <= set(found[:10])
    )
    scores = [int(row[1]) for row in rows]
    assert scores == sorted(scores, reverse=True) and len(rows) < 20
    assert not any("chat" in line or "himitsu" in line for line in found)


def test_new_text_is_checked_at_the_line_where_a_wrapped_word_stands(
    proofread, sentences, tmp_path
):
    text = " ".join(
        [*sentences(12, 5), "Whrae nui o Aotearoa.", *sentences(9, 6), "HE KORERO NUI."]
    )
    lines = textwrap.wrap(text, 60)
    path = tmp_path / "new.txt"
    path.write_bytes("\r\n".join(lines).encode("utf-8-sig"))
    found = [line.split("\t")[0] for line in proofread(path)]
    for wrong, right in [("Whrae", "Whare"), ("KORERO", "KŌRERO")]:
        number = next(n for n, line in enumerate(lines, 1) if wrong in line)
        assert f"new.txt, line {number}: {wrong} → {right}" in found
    assert len(found) < 5


@pytest.mark.parametrize(
    ("sentence", "word"),
    [("Te _ nui o", "whare"), ("Te whare nui o ___.", "Aotearoa"), ("<mask> kōrero nui", "He")],
)
def test_a_gap_is_filled_from_both_sides(proofread, sentence, word):
    assert proofread("--fill", sentence)[0].split("\t")[0] == word


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--fill", "no gap"], "mark one gap"),
        (["--fill", "_ two _"], "mark one gap"),
        (["--fill", "a _", "b"], "not both"),
        (["--least", "nan"], "from 0 to 100"),
        (["--tier", "tx"], "tiers of a FILE"),
        (["missing.txt"], "no such file"),
    ],
)
def test_bad_arguments_are_explained(proofread, arguments, message):
    with pytest.raises(UserError, match=message):
        proofread(*arguments)


def test_a_workspace_that_was_never_built_is_explained(proofread, workspace, tmp_path, monkeypatch):
    (tmp_path / "params.yaml").write_bytes((workspace.root / "params.yaml").read_bytes())
    monkeypatch.chdir(tmp_path)
    with pytest.raises(UserError, match="Build it first"):
        proofread()
