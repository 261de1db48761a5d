"""After any sequence of commands and kills, the release has what people decided, and no more.

The register, ingest, the split, the amendment, the gate, the history and the purge of releases are
the real ones. So that it is quick, a model is the list of its words, and chance decides a contest.
"""

import io
import os
import random
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

import pytest

from tonguetip.admission import deciding
from tonguetip.admission.challenge import Challenge
from tonguetip.admission.training_text import TrainingText
from tonguetip.consent.giving import Donation
from tonguetip.consent.intake import Intake
from tonguetip.consent.register import load_register
from tonguetip.consent.withdrawal import Withdrawal
from tonguetip.errors import UserError
from tonguetip.releasing import gate, history
from tonguetip.releasing.stored import Stored, sources_used
from tonguetip.releasing.switching import switch_release
from tonguetip.review.decisions import Decisions
from tonguetip.settings.params import new_params, write_params
from tonguetip.storage import formats, journal, paths
from tonguetip.storage.files import content_hash, remove, write_whole
from tonguetip.tuning.results import FamilyResult
from tonguetip.workspace import Workspace
from tonguetip_flows import purge
from tonguetip_flows.stages import ingest, split

# 13 corrects a file that was rolled back. For a longer search, set the variable.
SEEDS = sorted({13, *range(int(os.environ.get("TONGUETIP_SEQUENCES", "5")))})
STEPS = 24
PEOPLE = ["Lumi", "Tavo", "Quelmira"]


class Killed(BaseException):
    pass


@contextmanager
def killed_at(moment):
    """Stop at a write, rename or deletion. No later one happens either, as after a real kill."""
    left = [moment]

    def counted(call, writes=lambda *_, **__: True):
        def stand_in(*arguments, **options):
            if writes(*arguments, **options):
                left[0] -= 1
                if left[0] < 0:
                    raise Killed
            return call(*arguments, **options)

        return stand_in

    with pytest.MonkeyPatch.context() as patch, suppress(Killed):
        for name in ("replace", "rename", "unlink", "rmdir"):
            patch.setattr(os, name, counted(getattr(os, name)))
        patch.setattr(io, "open", counted(io.open, lambda _, mode="r", *__, **___: "w" in mode))
        yield


def word_list_model(workspace):
    """Make a candidate that knows its text's words and the approved ones, less the blocked."""
    root, text = workspace.root, TrainingText.read(workspace)
    candidate = Stored(root / paths.CANDIDATE)
    remove(candidate.folder)
    texts = [*text.texts, *(word for extra in text.extras for word in extra.words)]
    words = {*workspace.orthography.words(" ".join(texts).lower()), *workspace.approved()}
    listed = "".join(f"{word}\t1\n" for word in sorted(words - set(workspace.blocked())))
    for path in (
        candidate.release / paths.WORDS,
        root / paths.HELD_OUT_FIT,
        root / paths.SHIPPED_FIT,
    ):
        write_whole(path, listed)
    write_whole(candidate.release / paths.REPORT, "<!--decision-->" + os.urandom(8).hex())
    formats.ABOUT.write(candidate.release / paths.ABOUT, {"sources": sources_used(workspace)})
    formats.METRICS.write(
        candidate.release / paths.FIGURES, {"shipped": {"size_mb": 0, "p99_ms": 0}}
    )
    FamilyResult("ngram").save(root / paths.WINNER)
    candidate.keep_inputs(workspace)
    return candidate


@dataclass(eq=False)
class Gift:
    """A file, and what should have become of it. `word` is in no other file."""

    path: object
    word: str
    giver: str
    consent: str
    lines: list = field(default_factory=list)  # none if it is a word list
    won: int | None = None  # with which of the challengers that still stand
    rolled_back: bool = False


class Community:
    """Runs commands on a workspace, and keeps its own account of what the release should have."""

    def __init__(self, folder, sentences, rng):
        self.root, self.folder, self.sentences, self.rng = folder / "home", folder, sentences, rng
        write_params(new_params(), self.root / paths.PARAMS)
        write_whole(self.root / paths.BLOCKLIST, "")
        self.gifts, self.gone, self.blocked, self.added = [], set(), set(), set()
        self.wins = 0  # challengers that stand, after the first
        self.founder = self.add(size=60, giver="", consent="publish", is_list=False)
        self.founder.won = 0
        self.retrain()

    @property
    def workspace(self):
        return Workspace(self.root)

    def new_word(self):
        return "".join(self.rng.choice("cfhjvx") + self.rng.choice("aeiou") for _ in range(5))

    def give(self, gift):
        self.finish_purge()
        gift.path.write_text("\n".join(gift.lines or [gift.word, "ye", "wu"]), encoding="utf-8")
        with Intake(self.workspace, unattended=False, trust=True) as intake:
            intake.take([gift.path], Donation(gift.giver, gift.consent))

    def until_done(self, command, *arguments):
        """Run a command. If it is killed, run it again, as its user would."""
        if self.rng.random() < 0.4:
            with killed_at(self.rng.randrange(30)):
                return command(*arguments)
        return command(*arguments)

    def add(self, size=8, giver=None, consent=None, is_list=None):
        rng, word = self.rng, self.new_word()
        lines = self.sentences(size, seed=rng.randrange(10**6))
        lines[3] = f"{lines[3][:-1]} {word}."
        gift = Gift(
            self.folder / f"{word[::-1]}.txt",
            word,
            rng.choice(["", *PEOPLE]) if giver is None else giver,
            consent or rng.choice(["publish", "publish", "private"]),
            [] if (rng.random() < 0.25 if is_list is None else is_list) else lines,
        )
        self.gifts.append(gift)
        self.until_done(self.give, gift)
        return gift

    def claim(self):
        if gifts := self.gifts[1:]:
            gift = self.rng.choice(gifts)
            gift.giver = gift.giver or self.rng.choice(PEOPLE)
            gift.consent = "private"
            self.until_done(self.give, gift)

    def correct(self):
        """Correct a word in a file, and perhaps add a sentence, which must then wait its turn."""
        gift = self.rng.choice([gift for gift in self.gifts if gift.lines])
        self.retrain()
        old, gift.word = gift.word, self.new_word()
        gift.lines[3] = gift.lines[3].replace(old, gift.word)
        self.gone.add(old)
        self.until_done(self.give, gift)
        self.retrain()

    def block(self):
        word = self.rng.choice(self.gifts).word
        self.blocked.add(word)
        if self.rng.random() < 0.5:
            with (self.root / paths.BLOCKLIST).open("a", encoding="utf-8") as listed:
                listed.write(f"{word}\n")
        else:
            self.review(word, "dropped")

    def approve(self):
        self.added.add(word := self.new_word())
        self.review(word, "added")

    def review(self, word, verdict):
        decisions = Decisions.load(self.root)
        decisions.words[word] = verdict
        decisions.save(self.root)

    def finish_purge(self):
        journal.finish_changes(self.root)
        if (path := self.root / paths.UNFINISHED_PURGE).exists():
            purge.purge_releases(self.root, set(formats.UNFINISHED_PURGE.read(path)["unaffected"]))
            remove(*(self.root / made for made in (paths.BUILD, paths.CLEAN, paths.SPLIT)))
            purge.forget_text(self.workspace)
            path.unlink()

    def run(self, wins=None):
        """Run the stages: with no `wins`, as far as the amendment."""
        self.finish_purge()
        remove(self.root / paths.SPLIT)
        ingest.run(self.workspace)
        split.run(self.workspace)
        deciding.amend(self.workspace, lambda amendment: word_list_model(amendment.inputs()))
        write_whole(self.root / paths.AMENDED, "")
        if wins is not None:
            figures = {"challenger": 50 + wins, "champion": 50, "words": 1}
            result = gate.Contest(figures, surely_better=wins)
            is_open = Challenge(self.workspace).is_open
            challenger = word_list_model(self.workspace) if is_open else None
            deciding.judge(self.workspace, challenger, lambda _: result)
        switch_release(self.root)

    def retrain(self):
        before = len(history.decisions(self.root))
        self.until_done(self.run, self.rng.random() < 0.6)
        if any("beyond chance" in d.reason for d in history.decisions(self.root)[before:]):
            self.wins += 1
            for gift in self.gifts:
                if gift.won is None and not gift.rolled_back:
                    gift.won = self.wins
        self.check()

    def rollback(self):
        self.retrain()
        if history.previous(self.root) and self.wins:
            self.until_done(deciding.roll_back, self.workspace)
            self.until_done(self.run)
            for gift in self.gifts:
                if gift.won == self.wins:
                    gift.won, gift.rolled_back = None, True
            self.wins -= 1
            self.check()

    def withdraw(self):
        name = self.rng.choice(PEOPLE)
        if theirs := [gift for gift in self.gifts if gift.giver == name]:
            self.until_done(self.carry_out, name)
            self.gifts = [gift for gift in self.gifts if gift not in theirs]
            self.gone.update(gift.word for gift in theirs)
            self.wins = 0  # the releases that could be gone back to may have been purged
            for gift in self.gifts:
                gift.won = gift.won and 0
            self.retrain()

    def carry_out(self, name):
        self.finish_purge()
        with suppress(UserError):  # nothing of theirs is left, if the first try got that far
            Withdrawal.of(self.workspace, name).carry_out()
        self.finish_purge()

    def check(self):
        lines = (self.root / paths.RELEASE / paths.WORDS).read_text(encoding="utf-8").splitlines()
        released = {line.split("\t")[0] for line in lines}
        published = [gift for gift in self.gifts if gift.consent == "publish"]
        due = {gift.word for gift in published if gift.won is not None or not gift.lines}
        watched = {gift.word for gift in self.gifts} | self.gone | self.added
        assert released & watched == (due | self.added) - self.blocked
        stored = {source.content for source in load_register(self.root / paths.RAW).sources}
        assert stored == {content_hash(gift.path) for gift in self.gifts}


@pytest.mark.parametrize("seed", SEEDS)
def test_the_release_has_what_was_decided_and_no_more(seed, tmp_path, sentences):
    community = Community(tmp_path, sentences, random.Random(seed))
    weights = dict(add=6, retrain=4, claim=1, correct=1, block=1, approve=1, rollback=2, withdraw=1)
    for command in community.rng.choices(list(weights), list(weights.values()), k=STEPS):
        print(command)
        getattr(community, command)()
    community.retrain()
