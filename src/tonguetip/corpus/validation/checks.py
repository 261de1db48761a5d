"""Run the suite on the corpus, and make findings for the report from what fails."""

from collections import Counter, defaultdict

from tonguetip.corpus.account import Account, SourceAccount
from tonguetip.corpus.orthography import Orthography
from tonguetip.corpus.readers.damage import LOST_LETTER
from tonguetip.corpus.records import Sentence
from tonguetip.corpus.repeats import sentence_key
from tonguetip.corpus.settings import CorpusSettings
from tonguetip.corpus.validation import findings
from tonguetip.corpus.validation.findings import Note
from tonguetip.corpus.validation.report import Check, Finding
from tonguetip.corpus.validation.suite import FEWEST_WORDS, run_suite
from tonguetip.corpus.validation.translated import translated_into

_LONGEST_WORD = 50  # letters and marks
_UNSPACED = Note(
    f"Over {_LONGEST_WORD} letters with no break",
    "Put spaces or U+200B between words in the file, or set orthography.separator",
)
_LOST = Note(
    "A question mark inside a word, as when a letter could not be saved",
    "Go back to the original file and save it as UTF-8, or if ? is a letter, set "
    "orthography.letters",
)
_REPEATED = (
    "Repeats stay on one side of the split. If a file is there twice, exclude one in "
    "data/raw/sources.yaml"
)
_TRANSLATED = (
    "The keyboard learns these too. Check the tier that was read, or paste a few hundred words "
    "of that language into corpus.contact_example to drop them"
)


def run_checks(
    sentences: list[Sentence],
    lexicon: Counter[str],
    first_seen: dict[str, tuple[str, Sentence]],
    account: Account,
    orthography: Orthography,
    corpus: CorpusSettings,
) -> list[Check]:
    """Run the suite, and explain the rows that each expectation finds."""
    names = {source.file: source.name for source in account.sources}
    words = list(lexicon)
    keys = [sentence_key(sentence.text) for sentence in sentences]
    languages = [translated_into(sentence.text) for sentence in sentences]
    notes = {
        "Look-alike letters": findings.look_alikes(lexicon),
        "Stray scripts": findings.stray_scripts(lexicon),
        "Clitic boundaries": findings.clitic_boundaries(lexicon, orthography.letters),
        "Likely spelling variants": findings.spelling_variants(lexicon),
        "Very long words": {word: _UNSPACED for word in words if len(word) > _LONGEST_WORD},
    }
    results = run_suite(
        {
            "sentences": {
                "key": keys,
                "lost_letter": [bool(LOST_LETTER.search(s.text)) for s in sentences],
                "translated": list(map(bool, languages)),
            },
            "sources": {"damaged": ["damaged" in source.removed for source in account.sources]},
            "words": {title: [word in noted for word in words] for title, noted in notes.items()},
        },
        corpus,
    )

    def where(sentence: Sentence) -> str:
        return f"{names[sentence.source]}, {sentence.place}"

    def rows(title: str) -> list[int]:
        return list(results[title].result.get("unexpected_index_list") or [])

    def quoted(indices: list[int]) -> list[tuple[str, str]]:
        return [(sentences[i].text[:200], where(sentences[i])) for i in indices[:20]]

    def about_words(title: str, indices: list[int]) -> list[Finding]:
        grouped: dict[Note, list[str]] = defaultdict(list)
        for i in sorted(indices, key=lambda i: -lexicon[words[i]]):
            grouped[notes[title][words[i]]].append(words[i])
        return [
            Finding(
                *note,
                times=sum(lexicon[word] for word in noted),
                examples=[(first_seen[w][0][:80], where(first_seen[w][1])) for w in noted[:5]],
            )
            for note, noted in grouped.items()
        ]

    lost = rows("Lost letters")
    found = {
        "Enough sentences": [_too_few("sentences", len(set(keys)), corpus.min_sentences, account)],
        "Enough words": [_too_few("words", len(words), FEWEST_WORDS, account)],
        "Words are divided": about_words("Very long words", rows("Words are divided")),
        "Encoding damage": [_garbled(account.sources[i]) for i in rows("Encoding damage")],
        "Lost letters": [Finding(*_LOST, len(lost), quoted(lost))],
        "Other languages": [
            Finding(f"Sentences that look like {name}", _TRANSLATED, len(group), quoted(group[:5]))
            for name, group in _grouped(rows("Other languages"), languages).items()
        ],
        **{title: about_words(title, rows(title)) for title in notes},
        "Duplicate sentences": [
            Finding(
                findings.isolated(sentences[group[0]].text[:200]),
                _REPEATED,
                len(group),
                [("", where(sentences[i])) for i in group[:3]],
            )
            for group in _grouped(rows("Duplicate sentences"), keys).values()
        ],
    }
    return [
        Check(
            title,
            results[title].expectation_config.meta["fatal"],
            [] if results[title].success else listed,
        )
        for title, listed in found.items()
    ]


def _too_few(what: str, count: int, needed: int, account: Account) -> Finding:
    names = [source.name for source in account.sources]
    fix = "Add more text, or check the tier that was read and what cleaning dropped"
    if any(source.consent == "private" or source.kind == "words" for source in account.sources):
        fix += (
            ". Word lists and private text do not count, and a chat is private "
            "unless it is given with --consent publish"
        )
    files = ", ".join(names[:5]) + " and others" * (len(names) > 5)
    says = f"{count:,} different {what} can be published, and {needed} are needed"
    return Finding(says, fix, 0, [("", files)])


def _garbled(source: SourceAccount) -> Finding:
    step = source.removed["damaged"]
    return Finding(
        "Garbled letters, so these passages were dropped",
        "Retype them, or go back to the original file and save it as UTF-8",
        step.count,
        [(example.text, f"{source.name}, {example.place}") for example in step.examples],
    )


def count_words(
    sentences: list[Sentence], orthography: Orthography
) -> tuple[Counter[str], dict[str, tuple[str, Sentence]]]:
    """The count of each folded word, and how and where it is first written."""
    written: Counter[str] = Counter()
    firsts: dict[str, Sentence] = {}
    for sentence in sentences:
        for word in orthography.words(sentence.text):
            written[word] += 1
            firsts.setdefault(word, sentence)
    lexicon: Counter[str] = Counter()
    first_seen: dict[str, tuple[str, Sentence]] = {}
    for word, count in written.items():
        folded = orthography.fold(word)
        lexicon[folded] += count
        first_seen.setdefault(folded, (word, firsts[word]))
    return lexicon, first_seen


def _grouped(rows: list[int], keys: list[str]) -> dict[str, list[int]]:
    groups: dict[str, list[int]] = defaultdict(list)
    for row in rows:
        groups[keys[row]].append(row)
    return groups
