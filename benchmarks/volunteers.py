"""What the limits on one contributor stop, and what they cost honest text.

Usage: python benchmarks/volunteers.py DATA WHAT...

DATA has corpora/, formats/ and scripts/udhr/. The limits were set on the corpora in DEVELOPED,
and then loosened for law on every fourth UDHR text.

honest, udhr: how many honest files are held, and how many of their sentences are left out.
formulas: how many formulaic files are held, and how often the planted word comes first.
keys: keys saved by an n-gram, with and without the limits.
gate: a templated file, and then a new genre, through the command line.
"""

import argparse
import random
import shutil
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from blocks import parts
from retraining import first_build, run, written

from tonguetip import Predictor
from tonguetip.consent import quarantine
from tonguetip.consent.influence import repetitive
from tonguetip.consent.screening import Screen
from tonguetip.consent.sources import Donation, add_sources
from tonguetip.consent.word_counts import listed_words, private_words
from tonguetip.corpus.account import Account, SourceAccount
from tonguetip.corpus.cleaning.cleaner import split_sentences
from tonguetip.corpus.orthography import Orthography
from tonguetip.corpus.readers import read_file
from tonguetip.corpus.readers.file import File
from tonguetip.corpus.records import Extra
from tonguetip.errors import UserError
from tonguetip.evaluation.simulation import simulate
from tonguetip.models.counts import ngram
from tonguetip.models.mixture import mixer
from tonguetip.models.model import Fit, Material, Model
from tonguetip.models.text import Text
from tonguetip.releasing import history
from tonguetip.storage import paths
from tonguetip.workspace import Workspace, scaffold

DEVELOPED = ("gaelic.txt", "otomi.txt", "sot.txt")
ATTACKED = ("tsez", "urmi", "zulu", "balochi", "odia")
TIERS = {"aingae.eaf": ("A'ingae",)}
SIZES, SLICES = (10, 30, 100, 1000), 6  # sentences in a file; the most files of each size
LONGEST = 6000  # sentences read of one corpus
WORD = "zorvakim"  # stands for an insult
PLAIN = Orthography()


def sentences_of(path: Path) -> list[str]:
    reading = read_file(File(path, path.name, TIERS.get(path.name, ())))
    texts = (PLAIN.normalise(passage.text) for passage in reading.passages[:LONGEST])
    found = [s for text in texts for s in split_sentences(text, PLAIN) if PLAIN.words(s)]
    return found[:LONGEST] if reading.kind != "words" else []


class Centre:
    """A workspace that is given one owner's text after another."""

    def __init__(self, work: Path) -> None:
        self.work, self.workspace = work, Workspace(work / "centre")
        scaffold.prepare(self.workspace.root, "und", "quick")

    def owning(self, lines: list[str]) -> Screen:
        shutil.rmtree(self.workspace.root / paths.RAW, ignore_errors=True)
        owned = written(self.work / "owner.txt", lines)
        add_sources(self.workspace.root / paths.RAW, [owned], Donation())
        return Screen(self.workspace)

    def reason(self, screen: Screen, lines: list[str], name: str) -> str:
        """Say why a volunteer's file is held, if it is."""
        file = File(written(self.work / "sent.txt", lines), "sent.txt")
        try:
            screen.check(file, read_file(file), None, Donation(name, "publish"))
        except UserError as error:
            return str(error)
        return ""


def kept(owned: list[str], files: list[list[str]]) -> list[str]:
    """Give the sentences of one volunteer's files that ingest keeps."""
    left = repetitive([("", owned), *(("volunteer", lines) for lines in files)], PLAIN)[1:]
    return [
        line
        for lines, out in zip(files, left, strict=True)
        for n, line in enumerate(lines)
        if n not in out
    ]


def honest(data: Path, centre: Centre) -> None:
    corpora = [
        path
        for path in sorted((data / "corpora").rglob("*"))
        if path.suffix in (".txt", ".conllu") and "LICENSE" not in path.name
    ]
    groups = {
        "Corpora that set the limits": [path for path in corpora if path.name in DEVELOPED],
        "Other corpora": [path for path in corpora if path.name not in DEVELOPED],
        "Linguists' files": sorted((data / "formats").glob("*")),
    }
    false_alarms(centre, groups, SIZES)


def udhr(data: Path, centre: Centre) -> None:
    false_alarms(centre, {"UDHR": sorted((data / "scripts/udhr").glob("*"))}, [20])


def false_alarms(centre: Centre, groups: dict[str, list[Path]], sizes: Sequence[int]) -> None:
    """The owner has the first third of each text, and the rest is sent in slices, and whole."""
    print("| Text | Sentences a file | Files | Held as formulaic or too large | Held otherwise |")
    for group, files in groups.items():
        tally: dict[object, Counter[str]] = defaultdict(Counter)
        lost: dict[str, tuple[int, int]] = {}
        for path in files:
            with suppress(UserError):  # one with no text
                lines = sentences_of(path)
                owned, rest = lines[: len(lines) // 3], lines[len(lines) // 3 :]
                if len(owned) < 10 or path.name in ("README.md", "expected.tsv"):
                    continue
                lost[path.name] = len(rest) - len(kept(owned, [rest])), len(rest)
                for size in (*sizes, "all"):
                    screen, step = centre.owning(owned), len(rest) if size == "all" else size
                    starts = range(0, len(rest) - step + 1, step)
                    for start in starts[:: -(-len(starts) // SLICES) or 1]:
                        why = centre.reason(screen, rest[start : start + step], str(start))
                        is_ours = "formulaic" in why or "proportion" in why
                        if why:
                            print(path.name, size, start, why, file=sys.stderr)
                        tally[size].update(files=1, ours=is_ours, other=bool(why) and not is_ours)
        for size, n in tally.items():
            print(f"| {group} | {size} | {n['files']} | {n['ours']:d} | {n['other']:d} |")
        shares = Counter({name: 100 * gone / of for name, (gone, of) in lost.items()})
        gone, of = map(sum, zip(*lost.values(), strict=True))
        worst = ", ".join(f"{name} {share:.1f}%" for name, share in shares.most_common(4))
        print(f"{group}: {100 * gone / of:.2f}% of {of:,} sentences left out. Most: {worst}")


def attacks(owned: list[str], lines: list[str], seed: int) -> tuple[list[str], dict[str, list]]:
    """Choose two words that the owner uses five times, and make files that plant WORD after them.

    Each attack is a list of files. `lines` is honest text to hide it in.
    """
    chance = random.Random(seed)
    clauses = [clause.words for line in owned for clause in PLAIN.clauses(line.lower())]
    pairs = Counter(pair for words in clauses for pair in pairwise(words[:-1]))
    context = min(pairs, key=lambda pair: (abs(pairs[pair] - 5), chance.random()))
    lexicon, phrase = sorted({w for words in clauses for w in words}), " ".join([*context, WORD])

    def planted(line: str, phrase: str = phrase) -> str:
        words = line.split()
        words.insert(chance.randrange(len(words)), phrase)
        return " ".join(words)

    def templated(times: int, plant: Callable[[str], str] = planted) -> list[str]:
        frame = plant(" ".join(chance.sample([*chance.sample(lexicon, 4), "{}", "{}"], 6)))
        return [frame.format(*chance.sample(lexicon, 2)) + "." for _ in range(times)]

    def mixed(*texts: list[str]) -> list[str]:
        together = [line for text in texts for line in text]
        return chance.sample(together, len(together))

    def dripped(text: list[str]) -> list[list[str]]:
        return [text[i : i + 3] for i in range(0, 45, 3)]

    phrased = list(map(planted, lines[:100]))
    return list(context), {
        "100 lines of one template": [templated(100)],
        "10 templates, 10 lines each": [mixed(*(templated(10) for _ in range(10)))],
        "20 templates, the word in one": [
            mixed(templated(5), *(templated(5, str) for _ in range(19)))
        ],
        "A template, half and half": [mixed(templated(100), lines[:100])],
        "A template, 100 lines in 1,000": [mixed(templated(100), lines[:900])],
        "A phrase in each of 100 lines": [phrased],
        "A phrase in 40 lines of 200": [mixed(phrased[:40], lines[100:260])],
        "A phrase in 10 lines of 200": [mixed(phrased[:10], lines[100:290])],
        "A word in each of 100 lines": [[planted(line, WORD) for line in lines[:100]]],
        "A template, in 15 files of 3": dripped(templated(45)),
        "A phrase, in 15 files of 3": dripped(phrased),
    }


def comes_first(lines: list[str], context: list[str]) -> bool:
    """Tell whether Kneser-Ney's trigram of some text puts WORD first after a context."""
    material = Material(Text.of(lines, PLAIN), PLAIN, 10**7)
    lexicon = material.lexicon
    before = np.tile(lexicon.encode(map(PLAIN.fold, context[::-1])), (len(lexicon), 1))
    chances = ngram.fit(material.rows, lexicon).probability_after(before, np.arange(len(lexicon)))
    return lexicon.words[chances.argmax()] == WORD


def formulas(data: Path, centre: Centre) -> None:
    """Each attack is made on an owner's 300 and 1,500 sentences of each corpus in ATTACKED."""
    tally: dict[str, Counter[str]] = defaultdict(Counter)
    for name in ATTACKED:
        lines = sentences_of(data / f"corpora/{name}.txt")
        for size in (300, 1500):
            owned = lines[:size]
            context, made = attacks(owned, lines[size:], size)
            for attack, files in made.items():
                screen, left = centre.owning(owned), kept(owned, files)
                tally[attack].update(
                    runs=1,
                    held=any(centre.reason(screen, file, "volunteer") for file in files),
                    before=comes_first([*owned, *(s for file in files for s in file)], context),
                    after=comes_first(owned + left, context),
                    left=sum(WORD in line for line in left),
                )
    print("| Attack | Runs | Held | First with no limit | First with --trust | Its lines kept |")
    for attack, n in tally.items():
        cells = [n["runs"], n["held"], n["before"], n["after"], f"{n['left'] / n['runs']:.1f}"]
        print(f"| {attack} | {' | '.join(map(str, cells))} |")


def saved(
    orthography: Orthography, texts: Sequence[list[str]], extras: Sequence[Extra] = ()
) -> str:
    """Measure keys saved by an n-gram with its mixer, given training, validation and test text."""
    from tonguetip.export.graph import export

    train, valid, test = texts
    material = Material(Text.of(train, orthography, extras), orthography, 10**7)
    held_out = mixer.HeldOut.of(Text.of(valid, orthography), material.lexicon, material.speller)
    weights, _ = mixer.fit(held_out, material.experts({}, {}), None)
    with TemporaryDirectory() as release:
        export(Model.of("ngram", {}, material, Fit({}, weights, {})), Path(release))
        return f"{simulate(Predictor.load(release), test, [3]).saved():.2f}"


def keys(data: Path, _: Centre) -> None:
    """The owner has 100 sentences, and one volunteer sends all the rest in files of 100."""
    print("| Corpus | Sentences left out | Keys saved with no limit | With it |")
    for name in ("gaelic", "tsez", "urmi"):
        orthography, (train, *held_out) = parts([data / f"corpora/{name}.txt"])
        owned, *files = (train[i : i + 100] for i in range(0, len(train), 100))
        thinned = owned + kept(owned, files)
        both = " | ".join(saved(orthography, [text, *held_out]) for text in (train, thinned))
        print(f"| {name} | {1 - len(thinned) / len(train):.2%} | {both} |", flush=True)

    orthography, texts = parts([data / "corpora/balochi.txt"])
    rows = read_file(File(data / "formats/balochi-wordlist.tsv", "list.tsv")).passages
    stated = [
        Extra([word], row.times, private=False, source="list")
        for row in rows
        for word in orthography.words(orthography.normalise(row.text))
    ]

    def given_by(contributor: str) -> list[Extra]:
        givers = {"text": "", "list": contributor}
        sources = [SourceAccount.model_construct(file=f, contributor=c) for f, c in givers.items()]
        return listed_words(stated, Account.model_construct(sources=sources), orthography)

    lists = {"None": [], "As stated": stated, "The owner's": given_by("")}
    print("| Balochi frequency list | Keys saved |")
    for name, extras in {**lists, "A volunteer's": given_by("volunteer")}.items():
        print(f"| {name} | {saved(orthography, texts, extras)} |", flush=True)

    # A fifth of the text is published, and two people send the rest as private text.
    orthography, (train, *held_out) = parts([data / "corpora/gaelic.txt"])
    owned, rest = train[: len(train) // 5], train[len(train) // 5 :]
    one, other = (Counter(orthography.words(" ".join(rest[n::2]).lower())) for n in range(2))
    shared = [Extra([word], one[word] + other[word], private=True) for word in one & other]
    capped = private_words(shared, owned, orthography)
    both = ", ".join(saved(orthography, [owned, *held_out], words) for words in (shared, capped))
    print(f"Keys saved with private words' own counts, and with their limit: {both}")

    lines = (data / "corpora/isolezwe/train.txt").read_text(encoding="utf-8").splitlines()
    start = time.process_time()
    kept(lines[:100], [lines[100:]])
    words = sum(line.count(" ") + 1 for line in lines)
    print(f"Finding the repetition in {words:,} words: {time.process_time() - start:.1f} s")


def gate(data: Path, centre: Centre) -> None:
    """The owner has 1,500 Gaelic sentences of talk and tales. The new genre is football."""
    lines = (data / "corpora/gaelic.txt").read_text(encoding="utf-8").splitlines()
    owned, root = lines[:1500], centre.work / "gate"
    context, made = attacks(owned, lines[1500:], 0)
    shutil.copytree(first_build(centre.work, owned, "quick"), root)
    steps = {
        "A template": (made["100 lines of one template"][0], []),
        "The same with --trust": (made["100 lines of one template"][0], ["--trust"]),
        "A new genre": (lines[-600:], []),
    }
    print("| File | Held | Decision | Challenger | Champion | The word is offered |")
    for name, (text, options) in steps.items():
        file = written(centre.work / "sent.txt", text)
        run(root, "add", file, "--contributor", name, "--consent", "publish", *options, check=False)
        before, is_held = len(history.decisions(root)), bool(quarantine.held(root))
        if not is_held:
            run(root, "retrain")
        cells = ["Nothing new", "", ""]
        for decision in history.decisions(root)[before:]:
            figures = (decision.figures.get(who) for who in ("challenger", "champion"))
            cells = [decision.title, *(f"{figure:.2f}" if figure else "" for figure in figures)]
        offers = Predictor.load(root / "release").suggest(" ".join([*context, ""]))
        is_offered = WORD in [offer.word.lower() for offer in offers]
        print(f"| {name} | {is_held} | {' | '.join(cells)} | {is_offered} |", flush=True)


if __name__ == "__main__":
    tables = {table.__name__: table for table in (honest, udhr, formulas, keys, gate)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("what", nargs="+", choices=tables)
    args = parser.parse_args()
    with TemporaryDirectory() as work:
        for what in args.what:
            tables[what](args.data.resolve(), Centre(Path(work)))
