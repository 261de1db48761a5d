"""A workspace: a folder with its settings, its text and its block list."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from tonguetip.corpus.orthography import Orthography
from tonguetip.corpus.records import Sentence, load_orthography, read_records
from tonguetip.errors import UserError
from tonguetip.settings.params import load_settings
from tonguetip.settings.schema import Settings
from tonguetip.storage import paths
from tonguetip.storage.files import read_json
from tonguetip.workspace import block_list

BLOCK = 25  # sentences that stay together when held-out text is sampled


@dataclass(frozen=True)
class Workspace:
    root: Path

    @classmethod
    def here(cls) -> "Workspace":
        """Open the workspace that is the current folder."""
        if not Path(paths.PARAMS).is_file():
            raise UserError(
                f"{Path.cwd()} is not a workspace: it has no params.yaml. "
                "Go to the folder that `tonguetip build --out` made."
            )
        return cls(Path.cwd())

    @cached_property
    def settings(self) -> Settings:
        return load_settings(self.root / paths.PARAMS)

    @cached_property
    def orthography(self) -> Orthography:
        return load_orthography(self.root)

    def sentences(self, part: str) -> list[str]:
        path = self.root / paths.PART[part]
        return [sentence.text for sentence in read_records(path, Sentence)]

    def held_out(self, part: str) -> list[str]:
        """Give the validation or test sentences, or of a large corpus evenly spaced blocks."""
        sentences = self.sentences(part)
        words = sum(len(self.orthography.words(sentence)) for sentence in sentences)
        share = self.settings.held_out_words / max(words, 1)
        return [s for i, s in enumerate(sentences) if i // BLOCK * share % 1 < share]

    def related_sentences(self) -> list[str]:
        """The sentences in related languages, if there are any."""
        path = self.root / paths.RELATED_SENTENCES
        return [s.text for s in read_records(path, Sentence)] if path.exists() else []

    def approved(self) -> list[str]:
        """Give the words that the community's review kept, folded as the lexicon folds them."""
        return self._decided("approved")

    def approved_as_written(self) -> list[str]:
        """Give the same words in the same order, with the capitals that people gave them."""
        return self._decided("written")

    def blocked(self) -> list[str]:
        """Give the words that never ship: those in blocklist.txt, and those the review dropped."""
        return [*block_list.read(self.root, self.orthography), *self._decided("dropped")]

    def _decided(self, verdict: str) -> list[str]:
        path = self.root / paths.DECIDED_WORDS
        return read_json(path)[verdict] if path.exists() else []
