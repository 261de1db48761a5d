"""Notice the languages that texts are commonly translated into, by their commonest words.

This only reports, since a creole or a close relative shares those words. `language_id` drops.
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
_SHORTEST = 12  # a shorter sentence counts as this many words, or one chance match would fill it


def nearest_language(sentence: str) -> tuple[str, float]:
    """Name the language whose commonest words a sentence has most of, and give their share of it.

    `He went to the river.` gives English and 3/12. A sentence with none gives no name and 0.
    """
    words = set(sentence.lower().split())
    if not (common := words & _ANY):
        return "", 0.0
    language = max(_WORDS, key=lambda language: len(common & _WORDS[language]))
    return language, len(common & _WORDS[language]) / max(len(words), _SHORTEST)
