"""Which tier or column holds the language's own text: by the user's patterns, or if it is clear."""

import re
import unicodedata
from collections.abc import Sequence
from fnmatch import fnmatchcase

from tonguetip.corpus.readers.file import Passage, Role, Tier
from tonguetip.errors import UserError

_OWN = re.compile(
    r"(text|sentence|utterance|phrase|transcript|transcription|orthography|verse|message)s?"
    r"|tx|txt|trs|utt|orth|ortho|orthographic|vernacular|baseline|speech|spch|texto|texte|frase"
    r"|oraci[oó]n|transcripci[oó]n|transkription|äußerung|текст|предложение"
)
_TRANSLATION = re.compile(
    r"(transl|gloss|glos[ae]|tradu[czç]|übersetz|перевод|terjemah)\w*|gls|gl|ge|ft[a-z]?|free"
    r"|meaning|definition"
)
_BESIDE = re.compile(
    r"(morph|morfem|comment|coment|remark|phonet|gestur)\w*|(note|nota|phone|phoneme|syllable|tag)s?"
    r"|mb|ps|pos|msa|cf|nt|lit|literal|ipa|fonipa|audio|lemma|id|ref|reference|title|date|time"
    r"|start|end|duration|url|file|filename|speaker|participant|author|document|genre|dialect"
    r"|count|freq|frequency|type|status|checked|page|category"
    # Languages that texts are commonly translated into.
    r"|english|ingl[eé]s|inglês|anglais|spanish|espa[nñ]ol|castellano|french|fran[cç]ais|german"
    r"|deutsch|portuguese|portugu[eê]s|russian|русский|indonesian|chinese|arabic|hindi"
    r"|en|eng|es|spa|fr|fra|ru|rus|pt"
)
WORD_HEADING = re.compile(r"(head)?words?|lexemes?|lx|palabras?|mots?|слово", re.IGNORECASE)


def role_of(name: str, kind: str = "") -> Role:
    """Guess what a tier holds from its name and its type's name: `ft@Ana` is an aside."""
    if re.search(r"(phrase|word)-(txt|segnum)-", name) and "fonipa" not in name:
        return "own"  # FLEx's names end in a language code that says nothing of their text
    words = _words(name.partition("@")[0])
    if any(map(_TRANSLATION.fullmatch, words + _words(kind))) or any(map(_BESIDE.fullmatch, words)):
        return "aside"
    return "own" if any(map(_OWN.fullmatch, words)) else "unknown"


def holds_text(passages: list[Passage]) -> bool:
    """Tell whether passages are words, and not numbers, single sounds or ids like `story_012`."""
    sample = [passage.text.strip() for passage in passages[:: len(passages) // 200 + 1]]
    worded = [
        text
        for text in sample
        if sum(map(str.isalpha, text)) > 1 and not re.fullmatch(r"\S*(\d\d|[-_. ]\d)\S?", text)
    ]
    return 2 * len(worded) > len(sample)


def matching(tiers: list[Tier], patterns: Sequence[str]) -> dict[str, list[Tier]]:
    """Find the tiers that each pattern picks.

    A column's number becomes its name, since that is what is remembered.
    """
    picked = {}
    for pattern in patterns:
        wanted = _plain(pattern)
        named = [tier for tier in tiers if tier.name]
        found = [tier for tier in named if _plain(tier.name) == wanted]
        if found := found or [tier for tier in named if fnmatchcase(_plain(tier.name), wanted)]:
            picked[pattern] = found
        elif found := [tier for tier in named if tier.number and str(tier.number) == wanted]:
            picked[found[0].name] = found
    return picked


def is_chosen(name: str, patterns: Sequence[str], number: int = 0) -> bool:
    """Tell whether a tier or column fits one of the patterns. With none, all do."""
    return not patterns or bool(matching([Tier([], name, number=number)], patterns))


def clear_choice(tiers: list[Tier]) -> list[Tier]:
    """Choose the tiers that plainly hold the language's own text, or raise if there is doubt."""
    if not tiers[0].name:
        return tiers
    likely = [tier for tier in tiers if tier.role != "aside" and holds_text(tier.passages)]
    likely = [tier for tier in likely if not _holds_labels(tier)] or likely
    if not likely:
        raise UserError(
            "no usable text: its tiers or columns seem to hold only sounds, numbers, notes or "
            f"translations. If one does hold words of the language, name it.\n{menu(tiers)}"
        )
    own = [tier for tier in likely if tier.role == "own"]
    speakers = {tier.speaker for tier in likely} - {""}
    if own and speakers <= {tier.speaker for tier in own}:
        likely = own
    if len({tier.family or tier.name for tier in likely}) > 1:
        raise UserError(
            f"it is not clear which tier or column holds the language's own text.\n{menu(tiers)}"
        )
    return likely


def menu(tiers: list[Tier]) -> str:
    """List the tiers with a sample of each, for the user to choose from."""
    rows = [f"  {tier.name}: {_sample(tier)}" for tier in tiers if tier.name]
    advice = "Choose with --tier NAME. It can be repeated, and takes patterns such as 'tx@*'."
    return "\n".join([*rows, advice])


def _sample(tier: Tier) -> str:
    text = " ".join(max((passage.text for passage in tier.passages[:5]), key=len).split())
    return "".join(filter(str.isprintable, text[:70]))


def _holds_labels(tier: Tier) -> bool:
    """Tell whether a tier repeats a few short values, such as speakers or genres."""
    values = {passage.text for passage in tier.passages}
    few = 4 * len(values) <= len(tier.passages) and len(values) <= 30
    return few and all(len(value.split()) <= 3 for value in values)


def _words(name: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", _plain(re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", name)))


def _plain(name: str) -> str:
    """Normalise a tier's name for comparison.

    Toolbox users write `\\tx`, and a shell or a Mac may change apostrophes and accents.
    """
    name = " ".join(name.split()).lstrip("\\").replace("’", "'")
    return unicodedata.normalize("NFC", name).lower()
