"""The validate stage: check data/clean, and make findings for the report from what fails."""

from collections import Counter, defaultdict
from pathlib import Path

from tonguetip.corpus import findings
from tonguetip.corpus.account import load_account
from tonguetip.corpus.damage import LOST_LETTER
from tonguetip.corpus.findings import Note
from tonguetip.corpus.orthography import Orthography
from tonguetip.corpus.privacy import shared_phrases
from tonguetip.corpus.records import Extra, Sentence, load_orthography, read_records
from tonguetip.corpus.repeats import sentence_key
from tonguetip.corpus.report import Check, Finding, write_report
from tonguetip.corpus.settings import CorpusSettings
from tonguetip.corpus.suite import FEWEST_WORDS, run_suite
from tonguetip.errors import UserError

_LONGEST_WORD = 50  # letters and marks


def validate(workspace: Path, corpus: CorpusSettings) -> None:
    account, orthography = load_account(workspace), load_orthography(workspace)
    names = {source.file: source.name for source in account.sources}
    sentences = read_records(workspace / "data/clean/sentences.jsonl", Sentence)
    lexicon, first_seen = _lexicon(sentences, orthography)
    words = list(lexicon)
    keys = [sentence_key(sentence.text) for sentence in sentences]
    damage = [source.removed.get("damaged") for source in account.sources]
    unspaced = Note(
        f"Over {_LONGEST_WORD} letters with no break",
        "Put spaces or U+200B between words in the file, or set orthography.separator",
    )
    notes = {
        "Look-alike letters": findings.look_alikes(lexicon),
        "Stray scripts": findings.stray_scripts(lexicon),
        "Clitic boundaries": findings.clitic_boundaries(lexicon, orthography.letters),
        "Likely spelling variants": findings.spelling_variants(lexicon),
        "Very long words": {word: unspaced for word in words if len(word) > _LONGEST_WORD},
    }
    results = run_suite(
        {
            "sentences": {
                "key": keys,
                "lost_letter": [bool(LOST_LETTER.search(s.text)) for s in sentences],
            },
            "sources": {"damaged": [step.count if step else 0 for step in damage]},
            "words": {title: [word in noted for word in words] for title, noted in notes.items()},
        },
        corpus,
    )

    def where(sentence: Sentence) -> str:
        return f"{names[sentence.source]}, {sentence.place}"

    def rows(title: str) -> list[int]:
        return list(results[title].result.get("unexpected_index_list") or [])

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
    files = ", ".join(list(names.values())[:5]) + " and others" * (len(names) > 5)
    more = "Add more text, or check the tier that was read and what cleaning dropped"
    if any(source.consent == "private" or source.kind == "words" for source in account.sources):
        more += (
            ". Word lists and private text do not count, and a chat is private "
            "unless it is given with --consent publish"
        )
    few_sentences = (
        f"{len(set(keys)):,} different sentences can be published, "
        f"and {corpus.min_sentences} are needed"
    )
    few_words = f"{len(words):,} different words can be published, and {FEWEST_WORDS} are needed"
    found = {
        "Enough sentences": [Finding(few_sentences, more, 0, [("", files)])],
        "Enough words": [Finding(few_words, more, 0, [("", files)])],
        "Words are divided": about_words("Very long words", rows("Words are divided")),
        "Encoding damage": [
            Finding(
                "Garbled letters, so these passages were dropped",
                "Retype them, or go back to the original file and save it as UTF-8",
                step.count,
                [(e.text, f"{account.sources[i].name}, {e.place}") for e in step.examples],
            )
            for i in rows("Encoding damage")
            if (step := damage[i])
        ],
        "Lost letters": [
            Finding(
                "A question mark inside a word, as when a letter could not be saved",
                "Go back to the original file and save it as UTF-8, or if ? is a letter, set "
                "orthography.letters",
                len(lost),
                [(sentences[i].text[:200], where(sentences[i])) for i in lost[:20]],
            )
        ],
        **{title: about_words(title, rows(title)) for title in notes},
        "Duplicate sentences": [
            Finding(
                findings.isolated(sentences[group[0]].text[:200]),
                "Repeats stay on one side of the split. If a file is there twice, exclude one in "
                "data/raw/sources.yaml",
                len(group),
                [("", where(sentences[i])) for i in group[:3]],
            )
            for group in _grouped(rows("Duplicate sentences"), keys)
        ],
    }
    checks = [
        Check(
            title,
            results[title].expectation_config.meta["fatal"],
            [] if results[title].success else listed,
        )
        for title, listed in found.items()
    ]

    for extra in read_records(workspace / "data/clean/words.jsonl", Extra):
        lexicon.setdefault(orthography.fold(extra.words[0]), 0)
    private = read_records(workspace / "data/clean/private.jsonl", Sentence)
    shared = shared_phrases(private, account, orthography, held_out=set())
    let_out = {word for extra in shared for word in extra.words}
    only_private = sorted(word for word in let_out if orthography.fold(word) not in lexicon)
    page = workspace / "reports" / "corpus.html"
    write_report(page, corpus, account, orthography, checks, lexicon, only_private)
    for check in checks:
        if check.fatal and check.findings:
            fault = check.findings[0]
            raise UserError(f"{fault.examples[0][1]}: {fault.says}. {fault.fix}. See {page}")


def _lexicon(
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


def _grouped(rows: list[int], keys: list[str]) -> list[list[int]]:
    groups: dict[str, list[int]] = defaultdict(list)
    for row in rows:
        groups[keys[row]].append(row)
    return list(groups.values())
