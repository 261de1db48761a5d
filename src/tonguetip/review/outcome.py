"""What the review comes to in today's text: the words that are dropped, and those approved."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from tonguetip.corpus.cleaning.corrections import Corrector
from tonguetip.corpus.cleaning.preparation import Prepared
from tonguetip.corpus.cleaning.respelling import Change
from tonguetip.corpus.cleaning.rules import Rules
from tonguetip.corpus.orthography import Orthography
from tonguetip.review.decisions import Decisions
from tonguetip.storage import paths
from tonguetip.storage.files import write_json
from tonguetip.workspace import block_list


class _Vocabulary(NamedTuple):
    """The folded words of today's sources."""

    as_read: Collection[str]
    corrected: Collection[str]
    shipping: Collection[str]  # corrected, and publishable or passed by the rule for private text
    respelt: Iterable[Change]  # what the spelling rules did

    @classmethod
    def of(
        cls, texts: Sequence[Prepared], shipping: Iterable[str], orthography: Orthography
    ) -> "_Vocabulary":
        @cache  # the three sets have nearly all their tokens in common
        def headwords(token: str) -> tuple[str, ...]:
            return tuple(map(orthography.headword, orthography.words(token)))

        def words_of(sentences: Iterable[str]) -> set[str]:
            tokens = set(chain.from_iterable(sentence.split(" ") for sentence in sentences))
            return set(chain.from_iterable(map(headwords, tokens)))

        return cls(
            words_of(sentence for text in texts for sentence in text.as_read),
            words_of(sentence.text for text in texts for sentence in text.sentences),
            words_of(shipping),
            dict.fromkeys(change for text in texts for change in text.respelt),
        )


class Outcome(NamedTuple):
    """The standing of words today. No approved word is dropped or blocked."""

    dropped: set[str]  # folded
    blocked: set[str]  # by blocklist.txt
    replaced: set[str]  # by corrections; the speller could otherwise make them up again
    approved: dict[str, str]  # folded, and as it is written
    in_text: set[str]  # the decided words that some source has, as decisions.json writes them

    def save(self, root: Path) -> None:
        """Write decided.json, which `Workspace.blocked` and `Workspace.approved` read."""
        approved = sorted(self.approved)
        written = [self.approved[word] for word in approved]
        dropped = sorted(self.dropped | self.replaced)
        verdicts = {"dropped": dropped, "approved": approved, "written": written}
        write_json(root / paths.DECIDED_WORDS, verdicts)


def outcome(
    root: Path,
    rules: Rules,
    texts: Sequence[Prepared],
    shipping: Iterable[str],
    orthography: Orthography,
) -> Outcome:
    """Work out which words never ship, and which always do. `shipping` is the text that may."""
    decisions, headword = Decisions.load(root), orthography.headword
    blocked = set(block_list.read(root, orthography) if (root / paths.BLOCKLIST).exists() else ())
    if not (decisions.words or decisions.forgotten_drops or any(rules)):
        return Outcome(set(), blocked, set(), {}, set())  # which saves listing the words
    text = _Vocabulary.of(texts, shipping, orthography)
    corrector = Corrector(rules.corrections, orthography)
    respelt = _respellings(text.respelt, orthography)

    def corrected(words: Iterable[str]) -> Iterator[str]:
        for word in words:
            yield from orthography.words(orthography.normalise(corrector.change(word).new))

    kept = decisions.having("kept")
    wanted = [
        *corrected(new for word in kept for new in (word, *respelt.get(headword(word), ()))),
        *corrected(word for rule in rules.corrections for word in rule.new.split()),
    ]
    approved = {headword(word): word for word in wanted if headword(word) in text.shipping}
    approved |= {headword(word): word for word in corrected(rules.added)}

    dropped = set(map(headword, decisions.having("dropped")))
    words = {*text.as_read, *text.corrected, *map(headword, chain(*respelt.values()))}
    if forgotten := set(decisions.forgotten_drops):
        dropped.update(word for word in words if decisions.hashed(word) in forgotten)
    # A name stays out in its new spelling. But `quilo` may have been dropped in favour of `kilo`.
    followers = {headword(new) for old in dropped | blocked for new in respelt.get(old, ())}
    dropped.update(followers.difference(text.as_read, approved))
    olds = [rule.old for rule in rules.corrections]  # `hemi > Hemi` replaces no word
    unwanted = dropped | blocked
    return Outcome(
        dropped,
        blocked,
        {headword(old) for old in olds}.difference(map(headword, corrected(olds))),
        {folded: word for folded, word in approved.items() if folded not in unwanted},
        {word for word in decisions.words if headword(word) in words},
    )


def _respellings(changes: Iterable[Change], orthography: Orthography) -> dict[str, list[str]]:
    """Give each folded word that the spelling rules change, with what they make of it."""
    found = defaultdict(list)
    for old, new, _ in changes:
        olds, news = orthography.words(old), orthography.words(new)
        pairs = zip(olds, news, strict=False) if len(olds) == len(news) else ()
        for word, respelt in pairs:
            found[orthography.headword(word)].append(respelt)
    return found
