"""Work out an orthography from text. What the user has set is kept; only the rest is inferred."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

import regex

from tonguetip.corpus.cleaning.rules import rule_line
from tonguetip.corpus.orthography import Casing, Orthography
from tonguetip.corpus.settings import OrthographySettings
from tonguetip.errors import UserError
from tonguetip.storage import paths

_DEFAULT = Orthography()
_LETTER = r"[\p{L}\p{M}]"
# Signs that stand beside words in any language, however often.
_PUNCTUATION = ".,;()[]{}<>«»‹›“”„‚…–—¿¡*#_•،؛、，" + _DEFAULT.sentence_ends.strip("!?.")
_SIGN = regex.compile(rf"[^\p{{L}}\p{{M}}\s{regex.escape(_PUNCTUATION)}]")
_APOSTROPHE_LIKE = "´`‘′"
_UNSPACED = regex.compile(r"[\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Han}\p{Hiragana}\p{Katakana}]")
_QUOTATION = regex.compile(rf"(?<!{_LETTER})['‘]{_LETTER}.{{0,300}}?'(?!{_LETTER})")
_APOSTROPHE_AT_EDGE = regex.compile(
    rf"(?<![\p{{L}}\p{{M}}\d'])'(?={_LETTER})|(?<={_LETTER})'(?![\p{{L}}\p{{M}}'])"
)


def infer(texts: Sequence[str], given: OrthographySettings) -> Orthography:
    """Infer from the texts each field of the orthography that the user has not set."""
    tokens = Counter(token for text in texts for token in text.split())
    characters: Counter[str] = Counter()
    for text in texts:
        characters.update(text)
    letters = Counter({c: n for c, n in characters.items() if c.isalpha()})

    casing = given.casing or _casing(letters)
    variants = _variants(characters, given.variants or {}, Orthography(casing=casing))
    signs, joiners = _word_signs(tokens)
    if "'" not in variants and _apostrophe_is_a_letter(texts, characters):
        signs += "'"
    signs = signs if given.letters is None else given.letters
    terminals = "".join(c for c in sorted(characters) if regex.match(r"[\p{STerm}།]", c))
    if _share(letters, r"\p{Greek}") > 0.5:
        terminals += ";"  # the Greek question mark
    inferred = {
        "letters": signs,
        "joiners": _distinct(_DEFAULT.joiners + joiners, without=signs),
        "casing": casing,
        "sentence_capitals": casing in ("standard", "turkish") and _opens_with_capitals(texts),
        "direction": "rtl"
        if _share(letters, r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}]") > 0.5
        else "ltr",
        "sentence_ends": _distinct(_DEFAULT.sentence_ends + terminals, without=signs + joiners),
        "separator": _separator(characters, letters),
    }
    return Orthography(**{**inferred, **given.model_dump(exclude_none=True), "variants": variants})


def admitting(orthography: Orthography, words: Iterable[str]) -> Orthography:
    """Make letters or joiners of the signs in words that people chose, so that each is one word.

    `che'` makes the apostrophe a letter, and `a:b` makes the colon a joiner. Punctuation stays so.
    """
    letters, joiners = orthography.letters, orthography.joiners
    for word in sorted(map(orthography.normalise, words)):
        if orthography.words(word) == [word] or not any(map(str.isalpha, word)):
            continue
        for found in _SIGN.finditer(word.rstrip("!?")):
            sign, inside = found[0], 0 < found.start() < len(word) - 1
            if inside and not sign.isnumeric():
                joiners += sign
            elif sign not in '"‘':
                letters += sign
    if (letters, joiners) == (orthography.letters, orthography.joiners):
        return orthography
    return replace(
        orthography,
        letters=_distinct(letters, without=""),
        joiners=_distinct(joiners, without=letters),
        sentence_ends=_distinct(orthography.sentence_ends, without=letters),
    )


def _variants(
    characters: Counter[str], given: Mapping[str, str], cases: Orthography
) -> dict[str, str]:
    """Merge all apostrophes into one, and add the user's own variants with their capitals.

    That one is U+02BC where the community mostly writes it, and `'` otherwise.
    """
    usual = "ʼ" if characters["ʼ"] > characters["'"] + characters["’"] else "'"
    usual = given.get(usual, usual)
    # Hosts look variants up as they stand, so `qu: k` brings `QU: K` and `Qu: K` with it.
    capitals = {
        raised(old): raised(new)
        for old, new in given.items()
        for raised in (cases.upper, cases.capitalise)
        if cases.fold(raised(old)) == unicodedata.normalize("NFD", old)
    }
    merged = dict.fromkeys("'’ʼ", usual) | capitals | dict(given)
    _refuse_growing(given)
    # Unicode decomposes `ئ` into `ي` and a hamza, but merging `ي` is not meant to change it.
    whole = {c: c for c in "ئؤۀۂۓ" if unicodedata.normalize("NFD", c)[0] in given}
    return whole | {old: new for old, new in merged.items() if old != new}


def _refuse_growing(variants: Mapping[str, str]) -> None:
    """Refuse a pair such as `che: che'`. Text is normalised more than once, so it would grow."""
    merging = Orthography(variants=variants)
    for old, new in variants.items():
        holds_old = unicodedata.normalize("NFD", old) in unicodedata.normalize("NFD", new)
        if holds_old and merging.normalise(new) != unicodedata.normalize("NFC", new):
            raise UserError(
                f"{paths.PARAMS}: orthography.variants would turn {new} into "
                f"{merging.normalise(new)}. Take that pair out, and put the line "
                f"`{rule_line(old, new)}` in {paths.CORRECTIONS} to correct a whole word, or in "
                f"{paths.SPELLING_RULES} to change letters inside words."
            )


def _apostrophe_is_a_letter(texts: Sequence[str], characters: Counter[str]) -> bool:
    """Tell whether apostrophes begin or end words, other than in pairs around a quotation."""
    texts = [text.replace("’", "'").replace("ʼ", "'") for text in texts]
    texts = [text for text in texts if "'" in text]
    if not any(characters[sign] for sign in ',.?!"“،۔'):  # no punctuation, so no quotations
        return any(regex.search(rf"(?<!{_LETTER})'|'(?!{_LETTER})", text) for text in texts)
    unpaired = quotations = 0
    for text in texts:
        rest, count = _QUOTATION.subn(" ", text)
        quotations += count
        unpaired += len(_APOSTROPHE_AT_EDGE.findall(rest))
    return unpaired > max(1, quotations / 2) or _has_habitual_apostrophes(texts)


def _has_habitual_apostrophes(texts: Sequence[str]) -> bool:
    """Tell whether words with an apostrophe at an edge are nearly always written with it.

    If so, `'ara ko'` is no quotation.
    """
    words = Counter(word for text in texts for word in regex.findall(r"[\p{L}\p{M}'-]+", text))
    edged = Counter({w: n for w, n in words.items() if w != w.strip("'") != ""})
    habitual = sum(n for word, n in edged.items() if n >= 5 * (words[word.strip("'")] + 1))
    return 2 * habitual > edged.total()


def _word_signs(tokens: Counter[str]) -> tuple[str, str]:
    """Find the signs and digits that act as letters, and those that only join letters."""
    first: Counter[str] = Counter()
    inside: Counter[str] = Counter()
    last: Counter[str] = Counter()
    words: Counter[str] = Counter()
    beside = regex.compile(
        rf"(?<!{_LETTER})({_LETTER}*+)(\p{{N}}+|[^\p{{L}}\p{{M}}])(?=({_LETTER}*))"
    )
    for token, count in tokens.items():
        if token.isalpha():
            continue
        for before, signs, after in set(beside.findall(token)):
            if len(signs) > 2 or not (before or after):
                continue
            # `/word/` and `"word"` enclose a word, and `2nd` is a number.
            opens = token.count(signs) == 1 and (len(after) > 2 or not signs.isdigit())
            for sign in signs:
                words[sign] += 1
                if not after:
                    last[sign] += count
                elif before:
                    inside[sign] += count
                elif opens:
                    first[sign] += count

    total = tokens.total()
    letters = joiners = ""
    for sign in sorted(words):
        category = unicodedata.category(sign)
        if sign in _PUNCTUATION + "'’-" or category[0] == "C" or words[sign] < 2:
            continue
        begins = first[sign] >= max(3, 0.003 * total) and sign not in '"‘'
        within = inside[sign] >= max(3, 0.01 * total)
        if category[0] == "N":
            amid = inside[sign] + first[sign] >= max(3, 0.003 * total)
            if amid or last[sign] >= max(3, 0.03 * total):  # tone numbers come last
                letters += sign
        elif begins and category not in ("Sc", "So") or (within and sign in "/´`"):
            letters += sign
        elif within or (sign in _APOSTROPHE_LIKE and inside[sign]):
            joiners += sign
    return letters, joiners


def _casing(letters: Counter[str]) -> Casing:
    # Unicode gives Georgian capitals, which are not used in running text.
    if letters and _share(letters, r"(?!\p{Georgian})[\p{Lu}\p{Ll}]") < 0.5:
        return "none"
    if _share(letters, r"\p{Lu}") > 0.85:
        return "upper"
    dotless, dotted = _share(letters, "ı"), _share(letters, "i")
    return "turkish" if min(dotless, dotted) > 0.005 else "standard"


def _opens_with_capitals(texts: Sequence[str]) -> bool:
    firsts = (next((c for c in text[:10] if c.upper() != c.lower()), "") for text in texts)
    capitals = [first.isupper() for first in firsts if first]
    return 2 * sum(capitals) > len(capitals)


def _separator(characters: Counter[str], letters: Counter[str]) -> str:
    separator = max(" \u200b་፡", key=lambda sign: characters[sign])
    # Text in a script without spaces still has some, between phrases.
    unspaced = _share(letters, _UNSPACED.pattern) > 0.5
    return "" if unspaced and 8 * characters[separator] < letters.total() else separator


def _share(letters: Counter[str], pattern: str) -> float:
    """Measure the share of letters that match a pattern."""
    return sum(n for c, n in letters.items() if regex.match(pattern, c)) / (letters.total() or 1)


def _distinct(signs: str, without: str) -> str:
    return "".join(sign for sign in dict.fromkeys(signs) if sign not in without)
