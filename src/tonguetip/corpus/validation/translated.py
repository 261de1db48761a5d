"""Notice the languages that texts are commonly translated into, by their commonest words.

This only reports, since a creole or a close relative shares those words. `contact_language` drops.
"""

_COMMONEST = {
    "English": "the and of to that was is he she they it with for his her you we were this had",
    "French": "le la les de des et il elle est un une que qui dans pour pas du au je ils",
    "Indonesian": "yang dan di itu dengan untuk tidak ini dari akan saya mereka dia ke ada sudah",
    "Portuguese": "de que do da em um uma para com não os as ele ela foi dos se ao",
    "Russian": "и в не на я что он с она как это по они но к у из был",
    "Spanish": "de la que el en y los se del las un por con una su para es al lo",
}
_WORDS = {language: frozenset(words.split()) for language, words in _COMMONEST.items()}
_ANY = frozenset().union(*_WORDS.values())
_FEWEST, _SHARE = 3, 0.25  # of a sentence's different words


def translated_into(sentence: str) -> str:
    """`He went to the river.` gives `English`, and most text gives nothing."""
    words = set(sentence.lower().split())
    least = max(_FEWEST, _SHARE * len(words))
    if len(words & _ANY) < least:
        return ""
    language = max(_WORDS, key=lambda language: len(words & _WORDS[language]))
    return language if len(words & _WORDS[language]) >= least else ""
