"""Whether a readable file belongs in the corpus: in its language, and mostly new."""

from collections import Counter, defaultdict
from contextlib import suppress
from functools import cached_property

from tonguetip.consent.register import STORE, Source, load_register
from tonguetip.consent.sources import Donation
from tonguetip.corpus.account import load_account
from tonguetip.corpus.cleaning.preparation import SourceText, prepare
from tonguetip.corpus.language_id import LetterModel, foreign_share
from tonguetip.corpus.orthography import Orthography
from tonguetip.corpus.readers import Reading, read_file
from tonguetip.corpus.readers.file import File
from tonguetip.corpus.records import Sentence, read_records
from tonguetip.corpus.repeats import sentence_key
from tonguetip.errors import UserError
from tonguetip.storage import paths
from tonguetip.workspace import Workspace

MOST = 0.5  # the share of a file's letters that may be foreign, or be repeats
ENOUGH_TO_KNOW = 1500  # letters of the language, below which no file is called foreign
_ANYWAY = "If it should go in as it is, add it with --trust."
_OWNERS = Donation()
_PLAIN = Orthography()  # the same for every file, whatever is inferred from it


class Screen:
    """Compares each new file with the corpus, and with the files that it has let in before."""

    def __init__(self, workspace: Workspace) -> None:
        self._root, self._settings = workspace.root, workspace.settings

    def check(
        self, file: File, reading: Reading, replaced: Source | None, donation: Donation = _OWNERS
    ) -> None:
        """Raise `UserError` if a file is empty once cleaned, in another language or mostly repeats.

        `replaced` is the source that the file is a newer version of, if there is one.
        """
        sentences = self._sentences(reading)
        if not sentences:
            raise UserError(f"{file.name}: no sentence is left once it is cleaned.")
        if self._letter_model:
            foreign = foreign_share(list(map(_words, sentences)), self._letter_model)
            if foreign > MOST:
                raise UserError(
                    f"{file.name}: {foreign:.0%} of it is not spelt like the corpus, so it seems "
                    f"to be in another language. {_ANYWAY}"
                )
        # A corrected file or a longer export repeats the one that it replaces.
        own = Counter(map(sentence_key, self._corpus.get(replaced.file, ()) if replaced else ()))
        keys: Counter[str] = Counter()
        repeated = 0
        for sentence in sentences:
            key = sentence_key(sentence)
            if keys[key] + self._keys[key] > own[key]:
                repeated += len(sentence)
            keys[key] += 1
        if (share := repeated / sum(map(len, sentences))) > MOST:
            raise UserError(
                f"{file.name}: {share:.0%} of it repeats itself or what the corpus has already. "
                f"Send only the new part. {_ANYWAY}"
            )
        self._keys.update(keys - own)

    def _sentences(self, reading: Reading) -> list[str]:
        text = SourceText(reading.passages, word_list=reading.kind == "words")
        corpus = self._settings.corpus.model_copy(update={"contact_example": ""})
        (prepared,), _ = prepare([text], corpus, self._settings.orthography)
        return [sentence.text for sentence in prepared.sentences]

    @cached_property
    def _corpus(self) -> dict[str, list[str]]:
        """Each source's sentences, from the last run where it has them, since scans are slow."""
        raw, ingested = self._root / paths.RAW, set()
        found: dict[str, list[str]] = defaultdict(list)
        with suppress(FileNotFoundError):
            ingested = {source.file for source in load_account(self._root).sources}
            for path in (paths.SENTENCES, paths.PRIVATE_SENTENCES):
                for sentence in read_records(self._root / path, Sentence):
                    found[sentence.source].append(sentence.text)
        sources = {s.file: s for s in load_register(raw).sources if not s.exclude}
        for name in sources.keys() - ingested:
            tiers = sources[name].tiers or self._settings.corpus.tiers
            with suppress(UserError):  # ingest reports it
                found[name] = self._sentences(read_file(File(raw / name, name, tiers)))
        return {n: texts for n, texts in found.items() if n in sources or not n.startswith(STORE)}

    @cached_property
    def _keys(self) -> Counter[str]:
        return Counter(sentence_key(text) for texts in self._corpus.values() for text in texts)

    @cached_property
    def _letter_model(self) -> LetterModel | None:
        words = [word for texts in self._corpus.values() for word in _words(" ".join(texts))]
        return LetterModel(words) if sum(map(len, words)) >= ENOUGH_TO_KNOW else None


def _words(text: str) -> list[str]:
    return _PLAIN.words(_PLAIN.fold(_PLAIN.normalise(text)))
