"""A workspace: where its files are, and its text in the forms that the stages need."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from tonguetip import settings
from tonguetip.corpus import related_text as related
from tonguetip.corpus.orthography import Orthography
from tonguetip.corpus.records import PARTS, Extra, Sentence, load_orthography, read_records
from tonguetip.errors import UserError
from tonguetip.models.model import Material
from tonguetip.models.text import Text

BLOCK = 25  # sentences that stay together when held-out text is sampled
RELATED = "data/related"


@dataclass(frozen=True)
class Workspace:
    root: Path

    @classmethod
    def here(cls) -> "Workspace":
        if not Path("params.yaml").is_file():
            raise UserError(
                f"{Path.cwd()} is not a workspace: it has no params.yaml. "
                "Go to the folder that `tonguetip build --out` made."
            )
        return cls(Path.cwd())

    @cached_property
    def settings(self) -> settings.Settings:
        return settings.load(self.root / "params.yaml")

    @cached_property
    def orthography(self) -> Orthography:
        return load_orthography(self.root)

    def sentences(self, part: str) -> list[str]:
        path = self.root / f"data/split/{part}.jsonl"
        return [sentence.text for sentence in read_records(path, Sentence)]

    def held_out(self, part: str) -> list[str]:
        """Validation or test sentences: all, or evenly spaced blocks of a large corpus's."""
        sentences = self.sentences(part)
        words = sum(len(self.orthography.words(sentence)) for sentence in sentences)
        share = self.settings.held_out_words / max(words, 1)
        return [s for i, s in enumerate(sentences) if i // BLOCK * share % 1 < share]

    def material(self, *parts: str) -> Material:
        """The text of some parts, ready to fit models on."""
        sentences = [sentence for part in parts for sentence in self.sentences(part)]
        extras = read_records(self.root / "data/split/extras.jsonl", Extra)
        text = Text.of(sentences, self.orthography, extras)
        budget = self.settings.budget.size
        return Material(text, self.orthography, budget, self.related)

    @cached_property
    def related(self) -> Text | None:
        """The text of data/related, if there is any. It holds none of the corpus's sentences."""
        if not related.related_files(self.root / RELATED):
            return None
        own = [sentence for part in PARTS for sentence in self.sentences(part)]
        found = related.read(self.root / RELATED, self.settings.corpus, self.orthography, own)
        return Text.of(found, self.orthography) if found else None

    def blocked(self) -> list[str]:
        """The folded words of blocklist.txt."""
        path, orthography = self.root / "blocklist.txt", self.orthography
        try:
            lines = path.read_text(encoding="utf-8-sig").splitlines()
        except UnicodeError as error:
            raise UserError(f"{path} is not UTF-8. Save it as UTF-8 and run again.") from error
        words = []
        for number, line in enumerate(lines, 1):
            entries = re.split("[,;\t]", orthography.normalise(line.partition("#")[0]))
            found = list(map(orthography.words, entries))
            if "\0" in line or any(len(entry) > 1 for entry in found):
                raise UserError(f"{path}, line {number}: put one word on each line, in UTF-8.")
            words += [orthography.fold(word) for entry in found for word in entry]
        return words
