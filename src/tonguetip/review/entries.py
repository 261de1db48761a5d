"""The words that the sheet lists, each with what a reviewer needs to judge it."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import cache

from tonguetip.corpus.cleaning.corrections import Corrector
from tonguetip.corpus.orthography import Orthography
from tonguetip.review.corpus import ReviewedCorpus
from tonguetip.review.decisions import Decisions

PRIVATE, REVIEW = "private text", "the review"
_EXAMPLE = 45  # the best length of an example, in characters


@dataclass
class Entry:
    """One word. Nothing in it comes from private text, but for a word that may ship."""

    word: str = ""  # as it is usually written
    count: int = 0
    example: str = ""
    sources: Counter[str] = field(default_factory=Counter)  # by name
    decision: str = ""
    is_only_decided: bool = False  # no source has it


def entries_of(corpus: ReviewedCorpus, decisions: Decisions) -> dict[str, Entry]:
    """List, by the folded word, all that would ship and all that a decision keeps from shipping."""
    entries, orthography = _words_of_the_text(corpus), corpus.orthography
    headword, outcome = orthography.headword, corpus.outcome
    corrector = Corrector(corpus.rules.corrections, orthography)

    def entry(word: str, count: int = 0, *, is_only_decided: bool = True) -> Entry:
        unwritten = Entry(word, count, "", Counter([REVIEW]), "", is_only_decided)
        return entries.setdefault(headword(word), unwritten)

    for word, verdict in decisions.words.items():
        # A dropped word that only private text has now is shown no more.
        if verdict == "added" or (verdict == "dropped" and word not in outcome.in_text):
            entry(word).decision = verdict
    for word in outcome.approved.values():
        entry(word).decision = entry(word).decision or "kept"
    for old, times in corpus.usage.corrections.items():
        if times or headword(old) in entries or _was_listed(old, decisions, corpus, corrector):
            new = corrector.change(old).new
            entry(old, times, is_only_decided=False).decision = f"corrected to {new}"
    for words, decision in ((outcome.dropped, "dropped"), (outcome.blocked, "in blocklist.txt")):
        for word in words & entries.keys():
            entries[word].decision = decision
    return entries


def _was_listed(
    old: str, decisions: Decisions, corpus: ReviewedCorpus, corrector: Corrector
) -> bool:
    """Tell whether a corrected word of private text was on a sheet, and its correction ships."""
    headword = corpus.orthography.headword
    return decisions.hashed(headword(old)) in decisions.listed and all(
        headword(new) in corpus.outcome.approved for new in corrector.change(old).new.split()
    )


def _words_of_the_text(corpus: ReviewedCorpus) -> dict[str, Entry]:
    orthography = corpus.orthography
    names = {source.file: source.name for source in corpus.account.sources}
    entries: dict[str, Entry] = defaultdict(Entry)
    forms: dict[str, Counter[str]] = defaultdict(Counter)
    fold = cache(orthography.fold)
    # Each word takes the first sentence that has it, so the best come first.
    for sentence in sorted(corpus.published, key=lambda s: abs(len(s.text) - _EXAMPLE)):
        for i, word in enumerate(orthography.words(sentence.text)):
            entry = entries[fold(word)]
            entry.sources[names[sentence.source]] += 1
            entry.example = entry.example or _around(word, sentence.text)
            if i and not sentence.text.isupper():  # where a capital is the word's own
                forms[fold(word)][word] += 1
    for (word,), times, is_private, file in (*corpus.listed, *corpus.shared):
        entries[fold(word)].sources[PRIVATE if is_private else names[file]] += times
        forms[fold(word)][word] += 1
    for folded, entry in entries.items():
        entry.count, entry.word = entry.sources.total(), _usual(folded, forms[folded], orthography)
    return dict(entries)


def _usual(folded: str, forms: Counter[str], orthography: Orthography) -> str:
    commonest = max(forms, key=lambda form: (forms[form], form.islower()), default=folded)
    return orthography.normalise(commonest)


def _around(word: str, sentence: str) -> str:
    """Cut a long sentence down to the words on either side of one."""
    if len(sentence) <= 2 * _EXAMPLE:
        return sentence
    at = max(f" {sentence} ".find(f" {word} "), 0) or sentence.find(word)
    start, end = max(at - _EXAMPLE, 0), at + len(word) + _EXAMPLE
    before, after = sentence[start:at], sentence[at + len(word) : end]
    before = f"… {before.partition(' ')[2]}" if start else before
    after = f"{after.rpartition(' ')[0]} …" if end < len(sentence) else after
    return before + word + after
