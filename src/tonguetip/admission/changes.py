"""What a release gained and lost against the one before it: files, people and words."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from tonguetip.admission.training_text import TrainingText
from tonguetip.consent.register import load_register
from tonguetip.corpus.account import load_account
from tonguetip.corpus.records import Extra, read_records
from tonguetip.releasing.stored import Stored, sources_of, sources_used
from tonguetip.storage import paths
from tonguetip.storage.files import read_json, write_json

# What stands for a source's hash where a word has none.
_PRIVATE, _REVIEW = "private text", "the word review, the block list or a spelling rule"
_UNRECORDED = "text whose source was not recorded"


class Giver(NamedTuple):
    """A source as people know it."""

    name: str
    contributor: str = ""
    is_private: bool = False

    def __str__(self) -> str:
        return f"{self.name} (from {self.contributor})" if self.contributor else self.name


def givers(root: Path) -> dict[str, Giver]:
    """Name each source by its hash, and by those of its earlier versions."""
    found = {name: Giver(name) for name in (_PRIVATE, _REVIEW)} | {"": Giver(_UNRECORDED)}
    for read in load_account(root).sources if (root / paths.ACCOUNT).exists() else ():
        found[read.id] = Giver(read.name, read.contributor, read.consent == "private")
    for source in load_register(root / paths.RAW).sources:
        giver = Giver(source.name, source.contributor, source.consent == "private")
        found |= dict.fromkeys([source.content, *source.earlier], giver)
    return found


@dataclass(frozen=True)
class Changes:
    files: dict[str, list[str]]  # by what happened to them, such as "Added"
    gained: dict[str, list[str]]  # words, by whom they came from
    lost: dict[str, list[str]]

    @classmethod
    def of(cls, root: Path, old: Stored | None, new: Stored, names: dict[str, Giver]) -> "Changes":
        """Compare two releases. The words of a source that is private now are not shown."""
        cached = root / paths.CHANGES / f"{old.name if old else 'none'}-{new.name}.json"
        if not cached.exists():
            lost = _words_by_source(root, old, new) if old else {}
            write_json(cached, [_words_by_source(root, new, old), lost])
        unknown = Giver("a file that is gone or was edited in data/raw")

        def named(words: dict[str, list[str]]) -> dict[str, list[str]]:
            found: dict[str, list[str]] = defaultdict(list)
            for source, theirs in words.items():
                if not (giver := names.get(source, unknown)).is_private:
                    found[str(giver)] += theirs
            return dict(found)

        then, now = (_consents(release) if release else {} for release in (old, new))
        went, came = (
            {str(names.get(source, unknown)) for source in ids}
            for ids in (then.keys() - now, now.keys() - then)
        )
        files = {"Added": came - went, "Revised": came & went, "Taken out": went - came}
        for source, consent in now.items():
            if then.get(source, consent) != consent:
                fate = "Made private" if consent == "private" else "Published"
                files.setdefault(fate, set()).add(str(names.get(source, unknown)))
        gained, lost = map(named, read_json(cached))
        return cls({fate: sorted(found) for fate, found in files.items() if found}, gained, lost)


def words_in(release: Stored) -> list[str]:
    """List the words that a release knows, as it writes them."""
    lines = (release.release / paths.WORDS).read_text(encoding="utf-8").splitlines()
    return [line.partition("\t")[0] for line in lines]


def _consents(release: Stored) -> dict[str, str]:
    return {source["id"]: source["consent"] for source in sources_used(release.inputs)}


def _words_by_source(root: Path, release: Stored, other: Stored | None) -> dict[str, list[str]]:
    """Find the words that `other` lacks, under the hash of each source that has them."""
    orthography, text = release.inputs.orthography, TrainingText.read(release.inputs)
    known = set(map(orthography.fold, words_in(other))) if other else set()
    forms = {orthography.fold(word): word for word in words_in(release)}
    new = forms.keys() - known
    if not new:
        return {}

    def among(tokens: Iterable[str]) -> set[str]:
        return new.intersection(map(orthography.fold, orthography.words("\n".join(tokens))))

    shared = TrainingText.read(other.inputs).texts if other else set()
    tokens: dict[str, set[str]] = defaultdict(set)
    for sentence in (sentence for part in text.parts.values() for sentence in part):
        tokens[_REVIEW if sentence.text in shared else sentence.source].update(
            sentence.text.split()
        )
    decided = among(tokens.pop(_REVIEW, ()))  # both releases have its text, so someone chose
    if (root / paths.WORD_LISTS).exists():
        ids, used = {s.file: s.id for s in load_account(root).sources}, sources_of(release.release)
        for extra in read_records(root / paths.WORD_LISTS, Extra):
            if ids.get(extra.source) in used:
                tokens[ids[extra.source]].update(extra.words)
    found = {source: among(theirs) - decided for source, theirs in tokens.items()}
    rest = new.difference(*found.values())
    private = {orthography.fold(word) for phrase in text.phrases(private=True) for word in phrase}
    found |= {_PRIVATE: (rest & private) - decided, _REVIEW: (rest - private) | decided}
    return {source: [forms[w] for w in sorted(words)] for source, words in found.items() if words}
