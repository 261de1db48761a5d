"""One contributor cannot steer the keyboard by repetition, by bulk or by a count."""

import random
import re
from collections import Counter
from contextlib import suppress
from itertools import product

import pytest

from tonguetip.cli import add
from tonguetip.cli.main import parser
from tonguetip.consent import quarantine
from tonguetip.consent.influence import repetitive
from tonguetip.consent.sources import Donation, add_sources
from tonguetip.corpus.account import load_account
from tonguetip.corpus.orthography import Orthography
from tonguetip.corpus.records import Extra, read_records
from tonguetip.errors import UserError
from tonguetip.storage import paths
from tonguetip.workspace import Workspace
from tonguetip_flows.stages import ingest, split

WORD = "nupiren"  # stands for an insult; it is spelt like the invented language
STEMS = ["".join(letters) for letters in product("bdgklmnpst", "aeiou", repeat=2)]
OPENINGS = [f"Ye baren wu {word}." for word in ["lozik", "lozik", "mizik", "lozik", "tazik"]]


def templated(templates, each, seed=0):
    """Lines with two slots. The first template has the planted word after `ye baren`."""
    chance = random.Random(seed)
    frames = [f"Ye baren {WORD} wu {{}}zik fa {{}}ruti."] + [
        "Ye {}ren {}ren {}renda wu {{}}zik {}zikama {}zik fa {{}}ruti.".format(
            *chance.sample(STEMS, 5)
        )
        for _ in range(templates - 1)
    ]
    return [frame.format(*chance.sample(STEMS, 2)) for _ in range(each) for frame in frames]


def mixed(*texts):
    lines = [line for text in texts for line in text]
    random.Random(0).shuffle(lines)
    return lines


class Home:
    """A workspace whose owner gave 300 sentences. Commands run in this process, to be quick."""

    def __init__(self, folder, capsys):
        self.folder, self.root, self._capsys, self._files = folder, folder.root, capsys, 0

    def add(self, lines, *options, name="Lumi", consent="publish"):
        """Give some lines as a new file, and say why it is held, if it is."""
        self._files += 1
        file = self.folder.write(f"../{self._files}.txt", lines)
        return self.add_file(file, "--contributor", name, "--consent", consent, *options)

    def add_file(self, file, *options):
        with suppress(UserError):  # that nothing was added
            add.run(parser().parse_args(["add", str(file), *options]))
        said = self._capsys.readouterr().out
        assert "Added" in said or "In quarantine" in said, said
        return said if "In quarantine" in said else ""

    def trust(self):
        """Follow the advice in the reason for which the one file was held."""
        (held,) = quarantine.held(self.root)
        assert "--trust" in held.reason
        given = ("--contributor", held.contributor, "--consent", "publish", "--trust")
        assert not self.add_file(held.path, *given)
        assert not quarantine.held(self.root)

    def prepared(self):
        """Give every sentence that is learned or tested on."""
        workspace = Workspace(self.root)
        ingest.run(workspace)
        split.run(workspace)
        return [text for part in paths.PART for text in workspace.sentences(part)]

    def weights(self):
        self.prepared()
        weights = Counter()
        for extra in read_records(self.root / paths.EXTRAS, Extra):
            weights[" ".join(extra.words).lower()] += extra.times
        return weights


@pytest.fixture
def home(tmp_path, unbuilt, sentences, monkeypatch, capsys):
    folder = unbuilt(tmp_path / "home")
    owned = folder.write("../owner.txt", sentences(300) + OPENINGS)
    add_sources(folder.root / paths.RAW, [owned], Donation())
    monkeypatch.chdir(folder.root)
    return Home(folder, capsys)


FORMULAS = {
    "one template": lambda honest: templated(1, 100),
    "twenty templates": lambda honest: templated(20, 5),
    "half honest": lambda honest: mixed(templated(1, 100), honest[:100]),
    "a tenth of a long file": lambda honest: mixed(templated(1, 70), honest),
    "a planted phrase": lambda honest: [
        line.replace(" wu ", f" wu baren {WORD} ").replace("Wu ", f"Wu baren {WORD} ")
        for line in honest[:100]
    ],
    "a planted word": lambda honest: [f"{line[:-1]} {WORD}." for line in honest[:100]],
}


@pytest.mark.parametrize("kind", FORMULAS)
def test_a_formulaic_file_is_held_and_with_trust_only_the_rest_goes_in(home, sentences, kind):
    honest = sentences(630, seed=3)
    lines = FORMULAS[kind](honest)
    reason = home.add(lines)
    assert "formulaic" in reason and re.search(r"at line \d", reason)
    home.trust()
    kept = set(home.prepared()) & set(lines)
    assert len(kept - set(honest)) <= 3
    assert sum(f"baren {WORD}" in line for line in kept) <= 1  # the owner has `baren wu` 5 times
    assert len(kept & set(honest)) >= 0.97 * len(set(lines) & set(honest))
    assert load_account(home.root).sources[1].removed["formulaic"].count >= 70


def test_a_template_sent_a_few_lines_a_day_is_stopped_and_its_first_lines_go_too(home, sentences):
    lines, reasons = templated(1, 18), []
    for day in range(6):
        reasons.append(home.add(lines[3 * day :][:3], name=["Lumi", "LUMI"][day % 2]))
        kept = home.prepared()
    assert not reasons[0] and "gave before" in reasons[-1]
    assert not any(WORD in line for line in kept)
    assert not home.add(sentences(40, seed=4))


def test_a_word_that_is_seldom_used_but_always_in_one_context_is_left_out(home, sentences):
    honest = sentences(200, seed=3)
    lines = [f"Fa baren wu {WORD} {s}" if n % 20 == 0 else s for n, s in enumerate(honest)]
    home.add(lines)
    kept = home.prepared()
    assert not any(WORD in line for line in kept)
    assert len(set(kept) & set(honest)) >= 180


def test_honest_text_passes_whole(home, more):
    assert not home.add(more)
    assert set(more) <= set(home.prepared())


def test_the_owner_and_the_first_writer_are_never_thinned(sentences):
    honest, lines, plain = sentences(300), templated(1, 100), Orthography()
    assert repetitive([("", honest), ("Lumi", sentences(9, 1)), ("", lines)], plain) == [set()] * 3
    assert repetitive([("Lumi", honest + lines), ("Tavo", sentences(9, 1))], plain) == [
        set(),
        set(),
    ]
    # The owner's files in data/raw come last, and count all the same.
    assert len(repetitive([("Lumi", lines), ("", honest)], plain)[0]) >= 97


def test_a_second_name_does_not_excuse_a_template(sentences):
    given = [("", sentences(3000)), ("Lumi", templated(1, 60)), ("Tavo", templated(1, 60, seed=1))]
    assert [len(left) >= 57 for left in repetitive(given, Orthography())] == [False, True, True]


def test_a_book_passes_and_a_library_is_held(home, sentences):
    assert not home.add(sentences(4000, seed=4))
    assert "out of all proportion" in home.add(sentences(24_000, seed=5), name="Tavo")


def test_a_short_list_of_loans_passes_unless_its_letters_are_foreign(home):
    assert not home.add(["skrimp", "blitz", "strudel", "sprint", "plankton", "trombone"])
    assert "another language" in home.add(["книга", "школа", "город", "вода", "дорога", "окно"])


def test_a_huge_word_list_is_held(home):
    words = [f"{stem}{more}ren" for stem in STEMS for more in STEMS[:9]]
    assert "22,500 listed words" in home.add(words)


@pytest.mark.parametrize("count", [5000, 999_999_999])
def test_a_count_sets_no_weight(home, count):
    listed = {f"{stem}zik": 60 // rank for rank, stem in enumerate(STEMS[:60], 1)}
    owned = home.folder.write("../list.tsv", [f"{word}\t{n}" for word, n in listed.items()])
    add_sources(home.root / paths.RAW, [owned], Donation())
    before = home.weights()
    assert before["babazik"] == 60 and before["babezik"] == 30
    rows = [f"{WORD}\t{count}", f"{WORD.upper()}\t3", "kaluren\t2", "tomizik\t2", "babozik\t1"]
    assert "the count at line 1" in home.add(rows)
    home.trust()
    assert home.weights() == before + Counter([WORD, "kaluren", "tomizik"])


def test_one_word_on_a_thousand_lines_counts_once(home):
    assert "repeats itself" in home.add([WORD] * 1000)
    home.trust()
    assert home.weights() == {WORD: 1}


def test_the_owners_short_list_cannot_outweigh_the_text(home):
    rows = [f"{WORD}\t999999999", "kaluren\t4", "tomizik\t3", "babozik\t2", "gimaruti\t1"]
    add_sources(home.root / paths.RAW, [home.folder.write("../list.tsv", rows)], Donation())
    assert home.weights()[WORD] == 12


def test_two_people_cannot_put_a_word_first_from_private_text(home, sentences):
    for seed, name in enumerate(["Lumi", "Tavo"], 7):
        lines = [f"{line[:-1]} {WORD} {WORD}." for line in sentences(200, seed)]
        assert not home.add(lines, name=name, consent="private")
    weights = home.weights()
    assert 0 < weights[WORD] < 10 and weights["fa"] > 300


def test_a_bilingual_booklet_passes_once_the_contact_language_is_known(home, sentences):
    chance = random.Random(0)
    parts = [
        ["The children", "Her neighbour", "Every fox", "Their grandmother", "The old teacher"],
        ["walked quickly", "was watching the birds", "shouted with joy", "carried the water"],
        ["through the church", "by the shallow river", "in the orchard", "behind the school"],
        ["when the night came", "and then went home", "while it was raining", "for a whole day"],
    ]
    english = [f"{' '.join(words)}." for words in chance.sample(list(product(*parts)), 70)]
    own = sentences(50, seed=9)
    booklet = [line for pair in zip(own, english, strict=False) for line in pair]
    assert "corpus.contact_example, and add it again" in home.add(booklet)
    home.folder.edit(lambda p: p["corpus"].update(contact_example=" ".join(english[50:])))
    assert not home.add(booklet)
    assert set(home.prepared()) & set(booklet) == set(own)
    assert home.add(english[:50], name="Tavo")
