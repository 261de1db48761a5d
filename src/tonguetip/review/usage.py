"""Which of the review's records apply to today's sources: data/clean/review.json."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path

from pydantic import BaseModel

from tonguetip.corpus.cleaning.corrections import Corrector
from tonguetip.corpus.cleaning.preparation import Prepared, SourceText
from tonguetip.corpus.cleaning.rules import Rule, Rules, matches
from tonguetip.corpus.orthography import Orthography
from tonguetip.corpus.readers.gathering import first_names
from tonguetip.storage import paths
from tonguetip.storage.files import write_json


class Usage(BaseModel):
    """The records in use. It names no other, so it keeps nothing of a source that is gone."""

    corrections: dict[str, int] = {}  # by OLD, the times that publishable text has it
    spelling: dict[str, int] = {}  # likewise
    headings: list[str] = []  # those that match a source
    decided: set[str] = set()  # the words of decisions.json that a source has

    @classmethod
    def of(
        cls,
        rules: Rules,
        texts: Iterable[tuple[SourceText, Prepared]],
        names: Collection[str],
        decided: set[str],
        orthography: Orthography,
    ) -> "Usage":
        """Count what each line changed. `names` has every source's, an excluded one's too."""
        corrector = Corrector(rules.corrections, orthography)
        used: Counter[Rule] = Counter()
        used.update({rule: 0 for word in rules.added for rule in corrector.change(word).rules})
        for text, prepared in texts:
            for change, times in (prepared.respelt + prepared.corrected).items():
                used.update(dict.fromkeys(change.rules, 0 if text.private else times))

        def by_old(lines: Sequence[Rule]) -> dict[str, int]:
            return {rule.old: used[rule] for rule in lines if rule in used}

        headings = sorted({rule.heading for rule in rules.spelling})
        return cls(
            corrections=by_old(rules.corrections),
            spelling=by_old(rules.spelling),
            headings=[one for one in headings if any(matches(one, name) for name in names)],
            decided=decided,
        )

    @classmethod
    def load(cls, root: Path) -> "Usage":
        path = root / paths.REVIEW_USAGE
        return cls.model_validate_json(path.read_bytes()) if path.exists() else cls()

    def save(self, root: Path) -> None:
        write_json(root / paths.REVIEW_USAGE, self.model_dump() | {"decided": sorted(self.decided)})

    def idle_corrections(self, rules: Rules, orthography: Orthography) -> list[Rule]:
        """List the corrections of words that no source has."""
        used = set(map(orthography.headword, self.corrections))
        return [rule for rule in rules.corrections if orthography.headword(rule.old) not in used]

    def notes(self, rules: Rules, orthography: Orthography) -> list[str]:
        """Point to the lines that do nothing, which is often because of a slip in them."""
        notes, firsts = [], {rule.heading: rule for rule in reversed(rules.spelling)}
        for rule in sorted(firsts.values(), key=lambda rule: rule.line):
            if rule.heading not in self.headings:
                notes.append(
                    f"{paths.SPELLING_RULES}, line {rule.line}: the heading above this rule "
                    "matches no source. Name the file as `tonguetip status` does."
                )
        if idle := [str(rule.line) for rule in self.idle_corrections(rules, orthography)]:
            notes.append(
                f"{paths.CORRECTIONS}, line {first_names(idle, 10)}: no source has this word, "
                "as it is spelt once the spelling rules have been applied."
            )
        return notes
