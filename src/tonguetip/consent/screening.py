"""Whether a readable file belongs in the corpus: in its language, new, varied and in proportion."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress
from functools import cache, cached_property
from itertools import chain
from statistics import median
from typing import NamedTuple

from tonguetip.consent.formulas import formulaic
from tonguetip.consent.register import STORE, Source, load_register, plain
from tonguetip.consent.sources import Donation
from tonguetip.corpus.account import load_account
from tonguetip.corpus.cleaning.preparation import SourceText, prepare
from tonguetip.corpus.language_id import LetterModel, foreign_share
from tonguetip.corpus.orthography import Orthography
from tonguetip.corpus.readers import Reading, limits, read_file
from tonguetip.corpus.readers.file import File, Passage
from tonguetip.corpus.records import Sentence, read_records
from tonguetip.corpus.repeats import sentence_key
from tonguetip.errors import UserError
from tonguetip.review.decisions import load_rules
from tonguetip.storage import paths
from tonguetip.workspace import Workspace

MOST = 0.5  # the share of a file's letters that may be foreign, or be repeats
ENOUGH_TO_KNOW = 1500  # letters of the language, below which no file is called foreign
SHORT_LIST = 200  # words; loans and coinages are unlike the corpus, so only their letters count
# What one person may send at once: a book or a dictionary, or so many times what the corpus has.
BOOK, TIMES_THE_TEXT = 100_000, 5
DICTIONARY, TIMES_THE_LEXICON = 20_000, 2
STEEPEST = 20  # a list's top count over its length times its median; Zipf's law gives about 0.5
# A file is held for any of these: so many formulaic sentences, which are such a share of it.
FORMULAIC = ((15, 0.7), (40, 0.15), (60, 0.08))
# Each file is compared with a bounded text, or adding many would take quadratic time.
RECENT, SAMPLE = 500, 30_000  # the sender's last sentences; words from all the rest

_ANYWAY = "If it should go in as it is, add it with --trust."
_BILINGUAL = (
    "If it is in two, paste a few hundred words of the other one into params.yaml as "
    "corpus.contact_example, and add it again. "
)
_PLAIN = Orthography()  # the same for every file, whatever is inferred from it


class _Known(NamedTuple):
    """The running text of one source."""

    contributor: str  # empty for the owner's, and for private text
    sentences: list[str]


class Screen:
    """Compares each new file with the corpus, and with the files that it has let in before.

    `unattended` is for the inbox, where no person has chosen the files.
    """

    def __init__(self, workspace: Workspace, *, unattended: bool = False) -> None:
        self._unattended = unattended
        self._root, self._settings = workspace.root, workspace.settings
        self._rules = load_rules(workspace.root)
        self._let_in: list[_Known] = []
        self._sent: Counter[tuple[str, bool]] = Counter()  # words, by sender and whether listed
        self._words = cache(_words)

    def check(
        self, file: File, reading: Reading, replaced: Source | None, donation: Donation
    ) -> None:
        """Raise `UserError`, with the reason and the fix, if a person should see a file first.

        `replaced` is the source that the file is a newer version of, if there is one.
        """
        passages = self._cleaned(reading, file.name, self._sample)
        sentences = [passage.text for passage in passages]
        if not sentences:
            raise UserError(f"{file.name}: no sentence is left once it is cleaned.")
        name, is_list = plain(donation.contributor), reading.kind == "words"
        is_public = donation.consent != "private" and reading.kind != "chat"
        older = self._corpus.get(replaced.file) if replaced else None
        before = older.sentences if older else []
        keys, own = list(map(sentence_key, sentences)), Counter(map(sentence_key, before))
        size = self._size(sentences) - self._size(before)
        reason = (
            self._repeated(sentences, keys, own)
            or self._foreign(sentences, is_list)
            or self._too_large(self._sent[name, is_list] + size, is_list)
            or (is_list and _absurd_count(passages))
            or (name and is_public and not is_list and self._formulaic(passages, name, older))
        )
        if reason:
            raise UserError(f"{file.name}: {reason}")
        self._sent[name, is_list] += size
        if not is_list:
            self._keys.update(Counter(keys) - own)
            self._let_in.append(_Known(name if is_public else "", sentences))

    def _foreign(self, sentences: list[str], is_list: bool) -> str:
        if not self._letter_model:
            return ""
        words = list(map(self._words, sentences))
        if is_list and len(words) <= SHORT_LIST and not self._unattended:
            letters, known = "".join(chain(*words)), set("".join(self._lexicon))
            share = sum(letter not in known for letter in letters) / max(len(letters), 1)
        else:
            share = foreign_share(words, self._letter_model)
        if share <= MOST:
            return ""
        fix = "" if is_list or self._settings.corpus.contact_example.strip() else _BILINGUAL
        return (
            f"{share:.0%} of it is not spelt like the corpus, so it seems to be in another "
            f"language. {fix}{_ANYWAY}"
        )

    def _repeated(self, sentences: list[str], keys: list[str], own: Counter[str]) -> str:
        """Object to a file of repeats. A new version may repeat `own`, the keys of the old one."""
        met: Counter[str] = Counter()
        repeated = 0
        for sentence, key in zip(sentences, keys, strict=True):
            if met[key] + self._keys[key] > own[key]:
                repeated += len(sentence)
            met[key] += 1
        if (share := repeated / sum(map(len, sentences))) <= MOST:
            return ""
        return (
            f"{share:.0%} of it repeats itself or what the corpus has already. "
            f"Send only the new part. {_ANYWAY}"
        )

    def _too_large(self, sent: int, is_list: bool) -> str:
        if not (lexicon := self._lexicon):
            return ""
        if is_list and sent > max(DICTIONARY, TIMES_THE_LEXICON * len(lexicon)):
            sizes = (
                f"{sent:,} listed words at once, to a corpus of {len(lexicon):,} different words"
            )
        elif sent > max(BOOK, TIMES_THE_TEXT * lexicon.total()):
            sizes = f"{sent:,} words at once, to a corpus of {lexicon.total():,}"
        else:
            return ""
        return f"it is out of all proportion: with it one person sends {sizes}. {_ANYWAY}"

    def _formulaic(self, passages: list[Passage], name: str, older: _Known | None) -> str:
        """Object to a file that repeats a pattern, alone or with its sender's last files."""
        recent: list[str] = []
        for known in reversed([*self._corpus.values(), *self._let_in]):
            if known.contributor == name and known is not older and len(recent) < RECENT:
                recent[:0] = known.sentences[len(recent) - RECENT :]
        judged = {*recent, *(older.sentences if older else ())}
        texts = [
            ("", [sentence for sentence in self._sample if sentence not in judged]),
            (name, recent),
            (name, [passage.text for passage in passages]),
        ]
        _, earlier, found = formulaic([(who, list(map(self._words, text))) for who, text in texts])
        count = found.sum() + earlier.sum()
        if not any(count >= least and found.mean() >= share for least, share in FORMULAIC):
            return ""
        also = f", like {earlier.sum():,} that its sender gave before" if earlier.any() else ""
        return (
            f"it is formulaic: {found.sum():,} of its {len(found):,} sentences keep repeating a "
            f"phrase or a pattern{also}. The first is at {passages[found.argmax()].place}. "
            "Ask for varied text, or add it with --trust, which takes only its other sentences."
        )

    def _size(self, sentences: list[str]) -> int:
        return sum(len(self._words(sentence)) for sentence in sentences)

    def _cleaned(self, reading: Reading, name: str, beside: Sequence[str] = ()) -> list[Passage]:
        """Clean a file as ingest will. The contact filter needs some of the corpus `beside` it."""
        corpus = self._settings.corpus
        texts = [SourceText(reading.passages, word_list=reading.kind == "words", name=name)]
        if corpus.contact_example.strip():
            texts.append(SourceText([Passage(sentence, "") for sentence in beside]))
        return prepare(texts, corpus, self._settings.orthography, self._rules)[0][0].sentences

    @cached_property
    def _corpus(self) -> dict[str, _Known]:
        """Each source's sentences, from the last run where it has them all: scans are slow."""
        raw, ingested = self._root / paths.RAW, set()
        found: dict[str, list[str]] = defaultdict(list)
        with suppress(FileNotFoundError):
            account = load_account(self._root)
            ingested = {s.file for s in account.sources if "formulaic" not in s.removed}
            for path in (paths.SENTENCES, paths.PRIVATE_SENTENCES):
                for sentence in read_records(self._root / path, Sentence):
                    found[sentence.source].append(sentence.text)
        corpus = {n: _Known("", texts) for n, texts in found.items() if not n.startswith(STORE)}
        for source in load_register(raw).sources:
            if source.exclude:
                continue
            if source.file not in ingested:
                tiers = source.tiers or self._settings.corpus.tiers
                with suppress(UserError):  # ingest reports it
                    reading = read_file(File(raw / source.file, source.file, tiers))
                    if reading.kind != "words":
                        found[source.file] = [
                            passage.text for passage in self._cleaned(reading, source.name)
                        ]
            name = plain(source.contributor) if source.consent == "publish" else ""
            corpus[source.file] = _Known(name, found[source.file])
        return corpus

    @cached_property
    def _sentences(self) -> list[str]:
        return [sentence for known in self._corpus.values() for sentence in known.sentences]

    @cached_property
    def _sample(self) -> list[str]:
        return self._sentences[:: self._lexicon.total() // SAMPLE + 1]

    @cached_property
    def _keys(self) -> Counter[str]:
        return Counter(map(sentence_key, self._sentences))

    @cached_property
    def _lexicon(self) -> Counter[str]:
        return Counter(_words(" ".join(self._sentences)))

    @cached_property
    def _letter_model(self) -> LetterModel | None:
        words = list(self._lexicon.elements())
        return LetterModel(words) if sum(map(len, words)) >= ENOUGH_TO_KNOW else None


def _absurd_count(listed: list[Passage]) -> str:
    top = max(listed, key=lambda passage: passage.times)
    usual = max(1, median(passage.times for passage in listed))
    if top.times <= min(STEEPEST * len(listed) * usual, limits.WORDS):
        return ""
    return (
        f"the count at {top.place} is out of all proportion to a list of {len(listed):,} words. "
        "To take its words, add it with --trust: such a count is not believed."
    )


def _words(text: str) -> list[str]:
    return _PLAIN.words(_PLAIN.fold(_PLAIN.normalise(text)))
