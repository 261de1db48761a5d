"""Generated typing and OCR errors, planted in text to teach the proofreader and to measure it."""

import re
import unicodedata
from collections import Counter
from random import Random

from tonguetip.corpus.accents import is_accent
from tonguetip.models.text import MARKERS
from tonguetip.proofreading.slips import MISREADINGS, bare
from tonguetip.proofreading.words import Fix, Token, Words

HABITS, HABITUAL = 4, 0.25  # letters that are misread again and again, and their share of errors
SPACES, TWICE = 0.1, 0.1  # the shares of errors that move a space, and that hold two slips


def plant(words: Words, share: float, seed: int) -> tuple[Words, list[Fix]]:
    """Damage about `share` of a text's words. Give the new text, and the fix for each error."""
    random, texts, places = Random(seed), words.texts, words.places.tolist()
    letters = [sign for at in places[:: len(places) // 5000 + 1] for sign in texts[at]]
    letters = [sign for sign in letters if not sign.isdigit()]
    wanted = max(1, round(share * len(places)))
    damaged = _habitual(texts, places, letters, round(wanted * HABITUAL / HABITS), random)
    for at in random.sample(places, max(wanted - len(damaged), 0)):
        word, luck = texts[at], random.random()
        if luck < SPACES / 2 and at + 1 < len(texts) and texts[at + 1] not in MARKERS:
            damaged[at] = Fix(at, word + texts[at + 1], f"{word} {texts[at + 1]}")
        elif luck < SPACES and len(word) > 3:
            cut = random.randrange(1, len(word))
            damaged[at] = Fix(at, f"{word[:cut]} {word[cut:]}", word)
        else:
            once = _slip(word, letters, random)
            damaged[at] = Fix(at, _slip(once, letters, random) if luck > 1 - TWICE else once, word)

    tokens: list[Token] = []
    fixes, resume = [], 0
    for at, token in enumerate(words.tokens):
        fix = damaged.get(at)
        if at < resume:
            continue
        if fix and fix.written != fix.meant and all(map(_is_word, fix.written.split(" "))):
            fixes.append(fix._replace(at=len(tokens)))
            tokens += [token._replace(text=text) for text in fix.written.split()]
            resume = at + len(fix.meant.split())
        else:
            tokens.append(token)
    return Words(tokens), fixes


def _is_word(text: str) -> bool:
    return any(map(str.isalpha, text)) and unicodedata.category(text[0]) != "Mn"


def _habitual(
    texts: list[str], places: list[int], letters: list[str], each: int, random: Random
) -> dict[int, Fix]:
    """Misread a few letters in the same way again and again, as a scanner does."""
    damaged, alphabet = {}, [sign for sign, _ in Counter(letters).most_common(60)]
    for meant in random.sample(alphabet, min(HABITS, len(alphabet))):
        alike = [written for written, shape in MISREADINGS if shape == meant]
        kin = [sign for sign in alphabet if is_accent(sign) == is_accent(meant) and sign != meant]
        written = random.choice(random.choice([[""], kin, alike or kin]) or [""])
        holders = [at for at in places if meant in texts[at]]
        for at in random.sample(holders, min(each, len(holders) // 2)):
            damaged[at] = Fix(at, texts[at].replace(meant, written, 1), texts[at])
    return damaged


def _slip(word: str, letters: list[str], random: Random) -> str:
    """Make one random slip in a word."""
    if not word:
        return word
    at, letter = random.randrange(len(word)), random.choice(letters)
    gap = random.randrange(len(word) + 1)
    slips = [
        word[:at] + letter + word[at + 1 :],
        word[:at] + random.choice(sorted(set(letters[:500]))) + word[at + 1 :],
        word[:at] + word[at + 1 :],
        word[:gap] + letter + word[gap:],
        word[: at + 1] + word[at:],
        word[:at] + word[at : at + 2][::-1] + word[at + 2 :],
    ]
    misread = [
        word[: found.start()] + written + word[found.end() :]
        for written, meant in MISREADINGS
        for found in re.finditer(meant, word)
    ]
    unaccented = [word[:i] + word[i + 1 :] for i, sign in enumerate(word) if is_accent(sign)]
    slips += random.choices(misread, k=2) if misread else []
    slips += [random.choice(unaccented), bare(word)] if unaccented else []
    if accents := [sign for sign in letters[:500] if is_accent(sign)]:
        slips.append(word[: at + 1] + random.choice(accents) + bare(word[at + 1 :]))
    return random.choice([slip for slip in slips if slip != word])
