"""`tonguetip words import`: from a sheet's marks to decisions, all of them or none."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from tonguetip.corpus.cleaning.corrections import NOT_A_WORD, Corrector
from tonguetip.corpus.cleaning.rules import Rule, rule_line, without_rules
from tonguetip.corpus.inference import admitting
from tonguetip.corpus.readers.gathering import first_names
from tonguetip.errors import UserError
from tonguetip.review.corpus import ReviewedCorpus
from tonguetip.review.decisions import Decisions, Verdict, start_review
from tonguetip.review.entries import entries_of
from tonguetip.review.sheet.marks import Mark, marks_of
from tonguetip.review.sheet.reading import read_sheet
from tonguetip.storage import paths
from tonguetip.storage.files import write_whole

_FAULTS_SHOWN = 20
_LOST = "Type it again, and save the sheet as 'Excel Workbook' or 'CSV UTF-8'."


class Import:
    """What a sheet changes. Making one checks the whole sheet, and only `save` writes."""

    def __init__(self, root: Path, corpus: ReviewedCorpus, sheet: Path) -> None:
        self.changes: dict[str, list[str]] = defaultdict(list)  # the words, by what became of them
        self._unmet: dict[str, list[str]] = defaultdict(list)  # likewise, by why nothing did
        self._root, self._corpus, self._sheet = root, corpus, sheet
        self._decisions = Decisions.load(root)
        self._entries = entries_of(corpus, self._decisions)
        self._headword = corpus.orthography.headword
        self._written = {self._headword(word): word for word in self._decisions.words}
        self._earlier = {self._headword(rule.old): rule for rule in corpus.rules.corrections}
        self._undone: set[str] = set()  # the words whose earlier correction goes
        self._corrections: list[Rule] = []

        has_apostrophe = not set("'ʼ").isdisjoint(corpus.orthography.letters)
        rows = read_sheet(sheet, self._is_known, apostrophe_is_a_letter=has_apostrophe)
        marks, faults = marks_of(rows)
        marks = [one for mark in marks for one in self._settled(mark)]
        if faults := [*faults, *self._not_words(marks), *self._contradictions(marks)]:
            listed = [f"{sheet}, {fault}" for fault in faults[:_FAULTS_SHOWN]]
            more = [f"and {len(faults) - len(listed):,} more"] if faults[_FAULTS_SHOWN:] else []
            raise UserError("\n".join(["Nothing was imported.", *listed, *more]))
        for mark in {self._headword(mark.word): mark for mark in marks}.values():
            self._apply(mark)
        standing = [rule for word, rule in self._earlier.items() if word not in self._undone]
        Corrector([*standing, *self._corrections], corpus.orthography)  # it refuses a circle

    def save(self) -> None:
        start_review(self._root)
        if self._undone or self._corrections:
            path, earlier = self._root / paths.CORRECTIONS, self._corpus.rules.corrections
            undone = [rule for rule in earlier if self._headword(rule.old) in self._undone]
            text = without_rules(path.read_text(encoding="utf-8-sig"), undone).rstrip("\n")
            lines = [text, *(rule_line(rule.old, rule.new) for rule in self._corrections)]
            write_whole(path, "\n".join(lines) + "\n")
        self._decisions.save(self._root)

    def summary(self) -> str:
        """Say what was understood, so that a mistake shows."""
        lines = [
            f"{len(words):,} {what}: {first_names(words, 8)}"
            for what, words in (self.changes | self._unmet).items()
        ]
        ending = "`tonguetip retrain` releases this." if self.changes else "Nothing has changed."
        return "\n".join([*lines, ending])

    def _is_known(self, written: str) -> bool:
        """Tell whether a word would be on a sheet now, or has been on one."""
        word = self._headword(written)
        return word in self._entries or self._decisions.hashed(word) in self._decisions.listed

    def _settled(self, mark: Mark) -> Iterator[Mark]:
        """Tell a row that someone typed from one that was exported, and skip any that asks nothing.

        A word may have left the text since the export, and its row must not bring it back.
        """
        orthography, word = self._corpus.orthography, self._headword(mark.word)
        if orthography.normalise(mark.correction) == orthography.normalise(mark.word):
            mark = mark._replace(asks="keep")
        if word in self._entries:
            yield from [mark] if mark.asks else []
        elif self._is_known(word) and not mark.has_no_count:
            if mark.asks == "drop":
                yield mark._replace(asks="drop if back")
            elif mark.asks:
                self._unmet["left out, being no longer in the text"].append(mark.word)
        elif mark.asks == "correct":
            yield mark
        elif mark.asks or not mark.is_aside:
            yield mark._replace(asks="drop" if mark.asks == "drop" else "add")

    def _not_words(self, marks: Sequence[Mark]) -> Iterator[str]:
        orthography = self._corpus.orthography
        for mark in marks:
            typed = [] if self._headword(mark.word) in self._entries else [mark.word]
            typed += mark.correction.split() if mark.asks == "correct" else []
            for word in typed:
                if " " in word:
                    yield f"{mark.place}: {word} is more than one word. Give each a row of its own."
                elif "?" in word and "?" not in orthography.letters + orthography.joiners:
                    yield f"{mark.place}: {word} has lost a letter. {_LOST}"
                elif admitting(orthography, [word]).words(word) != [word]:
                    yield f"{mark.place}: {word} {NOT_A_WORD}"

    def _contradictions(self, marks: Sequence[Mark]) -> Iterator[str]:
        def wish(mark: Mark) -> tuple[str, str]:
            asks = "keep" if mark.asks == "add" else mark.asks
            return asks, self._headword(mark.correction) if asks == "correct" else ""

        firsts: dict[str, Mark] = {}
        for mark in marks:
            if wish(first := firsts.setdefault(self._headword(mark.word), mark)) != wish(mark):
                yield f"{mark.place}: {first.place} says otherwise of {mark.word}. Clear one."
        for mark in (mark for mark in marks if mark.asks == "correct"):
            said = f"{mark.place}: {mark.word} is corrected to {mark.correction}"
            word = self._headword(mark.word)
            for new in set(self._headword(mark.correction).split()) - {word}:
                other = firsts.get(new)
                if other and other.asks == "drop":
                    yield f"{said}, which {other.place} drops. Clear one."
                elif other and wish(other) == ("correct", word):
                    yield f"{said}, which {other.place} corrects back. Clear one."
                elif not other and new in self._corpus.outcome.dropped:
                    yield f"{said}, which was dropped. Mark that word as kept, or drop this one."

    def _apply(self, mark: Mark) -> None:
        word = self._headword(mark.word)
        entry, earlier = self._entries.get(word), self._earlier.get(word)
        if mark.asks == "correct":
            self._correct(mark, word)
        elif mark.asks == "drop if back":
            if (hashed := self._decisions.hashed(word)) not in self._decisions.forgotten_drops:
                self._decisions.forgotten_drops.append(hashed)
                self.changes["dropped"].append(mark.word)
        else:
            is_added = not entry or entry.is_only_decided or self._verdict(word) == "added"
            verdict: Verdict = "dropped" if mark.asks == "drop" else "added" if is_added else "kept"
            # To keep `Aotearoa` does not undo `aotearoa > Aotearoa`.
            if undoes := bool(earlier and earlier.new != mark.word):
                self._undone.add(word)
            if undoes or self._verdict(word) != verdict:
                self._record(mark.word, verdict)
                self.changes[verdict].append(mark.word)
        wanted = mark.correction or (mark.word if mark.asks in ("keep", "add") else "")
        if not self._corpus.outcome.blocked.isdisjoint(self._headword(wanted).split()):
            self._unmet[f"blocked until taken out of {paths.BLOCKLIST}"].append(wanted)

    def _correct(self, mark: Mark, word: str) -> None:
        new = self._corpus.orthography.normalise(mark.correction)
        if word in self._earlier:
            if self._earlier[word].new == new:
                return
            self._undone.add(word)
        back = self._earlier.get(self._headword(new))
        if back and self._headword(back.new) == word:  # the community has changed its mind
            self._undone.add(self._headword(new))
        if self._verdict(word) != "added":  # an added word passes that on to its correction
            self._record(mark.word, None)
        row = int(mark.place.split()[-1])
        self._corrections.append(Rule(mark.word, new, self._sheet, row))
        self.changes["corrected"].append(f"{mark.word} > {new}")

    def _verdict(self, word: str) -> Verdict | None:
        return self._decisions.words.get(self._written.get(word, ""))

    def _record(self, written: str, verdict: Verdict | None) -> None:
        """Put a verdict, or none, in the place of any earlier one."""
        decisions, word = self._decisions, self._headword(written)
        decisions.words.pop(self._written.get(word, ""), None)
        if (hashed := decisions.hashed(word)) in decisions.forgotten_drops:
            decisions.forgotten_drops.remove(hashed)
        if verdict:
            decisions.words[self._corpus.orthography.normalise(written)] = verdict
