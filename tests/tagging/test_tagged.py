import pytest

from tonguetip.corpus.readers.file import File
from tonguetip.errors import UserError
from tonguetip.tagging import tagged

TABLE = (
    'Token\tLemma\tPOS\nYe\tye\tP\n"\t"\tPUNCT\nbaren\tba\tN\n\nWu\twu\tP\n.\t_\tPUNCT\nFa\tfa\tP\n'
)
READ = [[("Ye", "P"), ('"', "PUNCT"), ("baren", "N")], [("Wu", "P"), (".", "PUNCT")], [("Fa", "P")]]
SHEET = TABLE.replace('"', '""""').replace("\n\n", "\n\t\t\n")


def read(tmp_path, text, name="tags.tsv"):
    (tmp_path / name).write_bytes(text.encode())
    return tagged.read(File(tmp_path / name, name))


@pytest.mark.parametrize(
    "text",
    [
        TABLE,
        "\ufeff" + TABLE.replace("\n", "\r\n"),
        TABLE.replace("\n", "\r\r\n"),
        "Tagged words\n\n" + TABLE.replace("Token\tLemma\tPOS", " word \tLemma\tPart of speech"),
        SHEET.replace("\t", ","),
        "sep=;\n" + SHEET.replace("\t", ";").replace(";N", ";n"),
        'Ye P\n" PUNCT\nbaren N\n\nWu P\n. PUNCT\nFa P',
    ],
)
def test_a_table_is_read_however_it_was_saved(tmp_path, text):
    assert read(tmp_path, text) == READ


def test_a_written_word_joins_the_tags_of_its_parts(tmp_path):
    rows = ["1-2 yeba _ _", "1 ye _ ADP", "2 ba _ NOUN", "2.1 ko _ AUX", "3 zik _ VERB"]
    block = "# text = yeba zik\n" + "".join("\t".join(r.split() + ["_"] * 6) + "\n" for r in rows)
    sentence = [("yeba", "ADP+NOUN"), ("zik", "VERB")]
    assert read(tmp_path, f"{block}\n{block}", "a.conllu") == [sentence] * 2


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.tsv", TABLE + "zik\n", r"a.tsv, line 9: this row needs one word in column 1"),
        ("a.csv", "Word,POS\nye,P\n,,PUNCT\n", "a.csv, line 3"),
        ("a.txt", "Just some running text.\n", "headings Word and POS"),
        ("a.tsv", "Word\tPOS\nye\t\n", "no word in it has a part of speech"),
        ("a.conllu", "# text = ye\n1\tye\t_\tADP\n", "a.conllu, line 2: a CoNLL-U word"),
        ("a.xlsx", "", "Save it as CSV"),
    ],
)
def test_bad_input_is_explained(tmp_path, name, text, message):
    with pytest.raises(UserError, match=message):
        read(tmp_path, text, name)
