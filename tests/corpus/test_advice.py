"""Each piece of the corpus report's advice, read from the page and followed to the letter."""

import html
import re
import shlex
from importlib import import_module
from random import Random

import pytest

from tonguetip.cli.main import parser
from tonguetip.corpus.records import Sentence, load_orthography, read_records
from tonguetip.errors import UserError
from tonguetip.settings.params import new_params, write_params
from tonguetip.workspace import Workspace, block_list
from tonguetip_flows.stages import ingest, validate

ENGLISH = """She said: "It's late, and we have to go to the river." He was not there, so they
went to the house of his mother and had some tea with her. It was cold that day, and the children
were at school. We did not know that he had gone to the town for the day with his dog, but this is
what she told us. You can see the house from the road, and it is not far to the river from there.
They went home in the evening, and he was there with the dog."""


def visible(markup):
    return re.sub("[\u2068\u2069]", "", html.unescape(re.sub("<.*?>", "", markup)))


class Reader:
    """A person with one text file, a workspace and its corpus report."""

    def __init__(self, root, capsys):
        self.root, self.file, self.capsys = root, root.parent / "story.txt", capsys

    def run(self, command, file=None):
        words = [{"FILE": str(file), "NAME": "Tavo"}.get(w, w) for w in shlex.split(command)[1:]]
        import_module(f"tonguetip.cli.{words[0]}").run(parser().parse_args(words))

    def give(self, lines, name="story.txt"):
        (self.root.parent / name).write_text("\n".join(lines) + "\n", "utf-8")
        command = "tonguetip add FILE --contributor NAME --consent publish --trust"
        self.run(command, self.root.parent / name)
        return self

    def check(self):
        """Run the stages, and give each check that has findings, with its part of the page."""
        ingest.run(Workspace(self.root))
        validate.run(Workspace(self.root))
        return self.sections()

    def sections(self):
        self.page = (self.root / "reports/corpus.html").read_text("utf-8")
        return dict(re.findall(r'(?s)<h2 id="check-\d+">(.*?)</h2>(.*?)(?=<h2)', self.page))

    def texts(self):
        records = read_records(self.root / "data/clean/sentences.jsonl", Sentence)
        return [sentence.text for sentence in records]

    def offered(self):
        return set(re.findall(r"<li>(\S+)", html.unescape(self.page.partition('id="offered"')[2])))

    def follow(self, section, choice="", rewrite=None):
        """Do what each fix says that has the words `choice`. `rewrite` retypes a faulty line."""
        fixes = re.findall(r'(?s)<p class="fix">(.*?)</p>\s*(?:<pre>(.*?)</pre>)?', section)
        chosen = [(visible(says), visible(lines)) for says, lines in fixes if choice in says]
        assert chosen
        for says, lines in chosen:
            if found := re.search(r"add this at the end of (\S+):$", says):
                with (self.root / found[1]).open("a", encoding="utf-8") as file:
                    file.write(f"{lines}\n")
            elif found := re.search(r"replace the setting (\S+) in (\S+) with this:$", says):
                self.replace(found[2], found[1], lines.replace("TEXT", " ".join(ENGLISH.split())))
            elif found := re.search(
                r"with (file: .*) in (\S+), and change its (.*) to (.*)\.", says
            ):
                entries = (self.root / found[2]).read_text("utf-8").split("\n- ")
                edited = (e.replace(found[3], found[4]) if found[1] in e else e for e in entries)
                (self.root / found[2]).write_text("\n- ".join(edited), "utf-8")
            elif found := re.search("give it again with (.*?),", says):
                numbers = set(map(int, re.findall(r"story\.txt, line (\d+)", section)))
                old = enumerate(self.file.read_text("utf-8").splitlines(), 1)
                new = [rewrite(line, n) if n in numbers else line for n, line in old]
                self.file.write_text("\n".join(new) + "\n", "utf-8")
                self.give_again(found[1])
            else:
                assert says.startswith("Settle that finding first")

    def give_again(self, command):
        try:
            self.run(command, self.file)
        except UserError:  # much has changed, so it asks for the command that it prints
            self.run(re.findall("tonguetip add .*", self.capsys.readouterr().out)[-1])

    def replace(self, name, key, lines):
        text = (self.root / name).read_text("utf-8")
        text, count = re.subn(rf"(?m)^ *{key}.*$", lambda _: lines, text)
        assert count == 1
        (self.root / name).write_text(text, "utf-8")


@pytest.fixture
def reader(tmp_path, monkeypatch, capsys):
    root = tmp_path / "workspace"
    (root / "data/review").mkdir(parents=True)
    write_params(new_params(), root / "params.yaml")
    block_list.start(root)
    # Rules that are pasted below this heading must still apply to every source.
    (root / "data/review/spelling.txt").write_text("[other.txt]\nqu > k\n", "utf-8")
    monkeypatch.chdir(root)
    return Reader(root, capsys)


def common(word):
    """Make a word common, in sentences that all differ."""
    return [f"Wena {word} {a}a{b}i." for a in "bdg" for b in "bdglsvhj"]


LONG = "kamiro" * 9
# The check, words of the fix, lines that must not change, then lines before and after the fix.
PASTED = {
    "two underlines": (
        *("Look-alike letters", "", common("pu\u0331ni")),
        *(["Pu\u0320ni MU\u0320RO."], ["Pu\u0331ni MU\u0331RO."]),
    ),
    "a Cyrillic letter": ("Look-alike letters", "", [], ["W\u0435na p\u043ero."], ["Wena poro."]),
    "one that Russian needs": (
        *("Look-alike letters", "", ["Koro \u0436\u0435\u043d\u0430."]),
        *(["W\u0435na w\u0435r\u043e."], ["Wena wero."]),
    ),
    "a quotation mark": (
        *("Look-alike letters", "", [*common("ha'a"), "Koro ‘wena miro”."]),
        *(["Ha‘a ma‘o."], ["Ha'a ma'o."]),
    ),
    "an accent": (
        *("Likely spelling variants", "", [*common("tämiko"), "Tamikona miro."]),
        *(["Tamiko, TAMIKO."], ["Tämiko, TÄMIKO."]),
    ),
    "a final apostrophe": (
        *("Likely spelling variants", "", [*common("che'"), "Chela chena."]),
        *(["Che miro che."], ["Che' miro che'."]),
    ),
    "right to left": (
        *("Likely spelling variants", "", common("کتاب")),
        *(["Miro کِتاب."], ["Miro کتاب."]),
    ),
    "clitics joined": (
        "Clitic boundaries",
        "one word",
        [],
        *[["Koro=ni pelu=ta mi=ni."] * 1, ["Koroni peluta mini."]],
    ),
    "clitics parted": (
        "Clitic boundaries",
        "apart",
        [],
        ["Koro=ni pelu=ta mi=ni."],
        ["Koro ni pelu ta mi ni."],
    ),
    "a letter ?": ("Lost letters", "If ? is", ["Wena ko?ro."], [], []),
    "English": (
        *("Other languages", "TEXT", []),
        *(["He went to the house with her.", "It was the dog that they had."], []),
    ),
}


@pytest.mark.parametrize("case", PASTED)
def test_pasted_lines_mend_the_fault_and_nothing_else(reader, invent, case):
    title, choice, sound, before, after = PASTED[case]
    found = reader.give([*invent(40), *sound, *before]).check()
    reader.follow(found[title], choice)
    assert reader.check().keys() <= found.keys() - {title}
    assert reader.texts() == [*invent(40), *sound, *after]


@pytest.mark.parametrize(
    ("title", "word"),
    [("Stray scripts", "koжo"), ("Stray scripts", "жаба"), ("Very long words", LONG)],
)
def test_blocking_takes_out_those_words_alone(reader, invent, title, word):
    found, offered = reader.give([*invent(40), f"Wena {word}."]).check(), reader.offered()
    reader.follow(found[title], "blocklist.txt")
    assert not reader.check()
    assert offered ^ reader.offered() == {word}


@pytest.mark.parametrize(
    ("title", "faulty", "right"),
    [
        ("Encoding damage", "TÃ¤mi wena.", "Tämi wena."),
        ("Lost letters", "T?mi wena.", "Tämi wena."),
        ("Other languages", "He went to the river.", ""),
        ("Stray scripts", "Koжo wena.", "Kozho wena."),
        ("Very long words", f"Wena {LONG}.", f"Wena {LONG.replace('ok', 'o k')}."),
    ],
)
def test_a_file_that_is_corrected_and_given_again(reader, invent, title, faulty, right):
    found = reader.give([*invent(40), faulty]).check()
    reader.follow(found[title], "give it again", lambda line, number: right)
    assert not reader.check()
    assert reader.texts() == list(filter(None, [*invent(40), right]))


def test_a_file_that_loses_half_its_lines(reader, invent):
    words = ["the", "and", "of", "that", "was", "she", "they", "with", "his", "her", "you", "were"]
    english = [" ".join(Random(seed).sample(words, 6)) + "." for seed in range(50)]
    found = reader.give([*invent(40), *english]).check()
    reader.follow(found["Other languages"], "give it again", lambda line, number: "")
    assert not reader.check() and reader.texts() == invent(40)


def test_repeats_in_a_file_and_a_file_that_is_all_repeats(reader, invent):
    reader.give([*invent(60), invent(1)[0]]).give(invent(60)[20:25], "excerpt.txt")
    reader.follow(reader.check()["Duplicate sentences"], "exclude")
    found = reader.check()["Duplicate sentences"]
    assert reader.texts() == [*invent(60), invent(1)[0]]
    reader.follow(found, "give it again", lambda line, number: line if number == 1 else "")
    assert not reader.check() and reader.texts() == invent(60)


def test_what_stops_a_build_is_mended_as_the_page_says(reader, invent):
    spaced = [" ".join(invent(3, seed)).replace(".", "") for seed in range(2, 22)]
    with pytest.raises(UserError):
        reader.give([text.replace(" ", "") for text in spaced]).check()
    found = reader.sections()
    reader.follow(found["Words are divided"], "", lambda line, number: spaced[number - 1])
    more = reader.root.parent / "more.txt"
    more.write_text("\n".join(invent(20, seed=1)), "utf-8")
    reader.run(visible(re.search("<code>(.*?)</code>", found["Enough sentences"])[1]), more)
    assert not reader.check()


def test_all_the_advice_at_once(reader, invent):
    sound = [
        *invent(40),
        *common("pu\u0331ni"),
        *common("tämiko"),
        "Koro \u0436\u0435\u043d\u0430.",
    ]
    faults = [
        "Pu\u0320ni z\u0435bu\u0320 tamiko.",
        "Ko?ro=ni p\u043elu=ta mi=ni ka=ta ra=ni wa=ta zu\u0436o.",
    ]
    found = reader.give([*sound, *faults]).check()
    choices = {
        "Clitic boundaries": "one word",
        "Lost letters": "If ?",
        "Stray scripts": "blocklist",
    }
    assert found.keys() == {*choices, "Look-alike letters", "Likely spelling variants"}
    for title, section in found.items():
        reader.follow(section, choices.get(title, ""))
    assert not reader.check()
    mended = ["Pu\u0331ni zebu\u0331 tämiko.", "Ko?roni poluta mini kata rani wata zu\u0436o."]
    assert reader.texts() == [*sound, *mended]
    assert {"zebu\u0331", "poluta", "ko?roni"} <= reader.offered()


def test_each_line_of_the_orthography_can_be_pasted(reader, invent):
    reader.give([*invent(40), 'Ha’a /ko "wena" mi\u200cro.']).check()
    inferred = load_orthography(reader.root)
    lines = re.findall("<pre>(.*?)</pre>", reader.page.partition("<h2>Orthography")[2])
    for line in map(visible, lines):
        reader.replace("params.yaml", line.split()[0], line)
    reader.check()
    assert len(lines) == 7 and load_orthography(reader.root) == inferred
