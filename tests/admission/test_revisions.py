"""Which sentences of a revised file are corrections."""

import pytest

from tonguetip.admission.revisions import corrections

GONE = ["Ye baren wu tolikam sarup.", "Fa baruti kelo."]


@pytest.mark.parametrize(
    ("new", "corrected"),
    [
        (["Ye barren wu tolikam sarup.", "Fa baruti kello."], {0, 1}),
        (["Ye baren wu.", "Tolikam sarup.", "Fa baruti, kelo!"], {0, 1, 2}),
        (["Ono misku dravel.", "Fa baruti kello."], {0, 1}),
        (["Ono misku dravel.", "Ye barren wu tolikam sarup.", "Piso gant.", "Hul emda."], {1}),
        (["Ono misku dravel pontu gasheli vorn ipsala.", "Hul emda " * 12], set()),
    ],
    ids=["mended", "split in two", "written afresh", "mended and added to", "far longer"],
)
def test_corrections(new, corrected):
    assert corrections(GONE, new) == corrected


def test_copies_of_one_corrected_sentence_are_new_text():
    assert 1 <= len(corrections(GONE[:1], ["Ye baren wu tolikam zorv."] * 100)) <= 4


def test_a_file_that_was_respelt_throughout_is_corrected_and_another_text_is_not(sentences):
    lines = sentences(300)
    assert len(corrections(lines, [line.replace("k", "qu") for line in lines])) == len(lines)
    assert corrections(lines[:40], [line[::-1] for line in lines[:40]]) == set()
