"""FLEx lists each word's morphs as written (`txt`) and as the lexicon cites them (`cf`)."""

from tonguetip.corpus.readers.file import File
from tonguetip.corpus.readers.flex import baseline, written
from tonguetip.morphology.examples import Entry
from tonguetip.morphology.interlinear import entries, morphs_in


def read(file: File) -> list[Entry]:
    """Read each word with its morphs, both as written and as cited."""
    root = file.xml("document")
    system, found = baseline(root), []
    for phrase in root.iterfind(".//phrases/*"):
        for word in phrase.iterfind("words/word"):
            text, forms, canonical = written(word, system), [], []
            for morph in word.iter("morph"):
                forms.append(written(morph, system))
                # Each half of a circumfix is cited as the whole.
                cited = morphs_in(written(morph, system, "cf"))
                canonical += cited if len(cited) == 1 else morphs_in(forms[-1])
            for entry in entries(text, " ".join(forms), phrase.get("speaker", "")):
                found.append(entry if " " in text else entry._replace(canonical=canonical))
    return found
