# The text. Contributors, consent and excluded files or speakers are in data/raw/sources.yaml,
# so that people's names stay out of git.
corpus:
  language: ote  # a BCP 47 tag
  name: Hñähñu  # the language's own name
  # Every release carries these two, as the community words them.
  credit: Tsunkua corpus, Comunidad Elotl
  licence: MPL-2.0, as the elotl package that holds the corpus
  # Patterns for the tiers or columns to read in files that were given no --tier, such as 'tx@*'.
  tiers: []
  # Transcription marks to remove, as regular expressions.
  marks:
    - '\b(FILLER|LAUGH|INDISTINCT)\b'
    - '\b[xX]{3,}\b'
    - '(?<!\w)\[[^\[\]]{0,200}\](?!\w)'  # [laughs]
    - '<[^<>]{1,200}>|\{[^{}]{0,200}\}'  # <unclear> {cough}
    - '\(\([^()]{0,200}\)\)'  # ((door slams))
    - '\((\.+|…|\?+|\d*\.\d+)\)'  # (.) (0.5) (?)
    - '(?i)\((laugh|cough|pause|unclear|inaudible|unintelligible)\w*\)'
  # Turn 'the the' into 'the'. Off, because many languages repeat words on purpose.
  collapse_repeats: false
  # Paste a few hundred words of a contact language here to drop the sentences that are in it.
  contact_example: ''
  # Fewer different sentences than this stop the build.
  min_sentences: 30

# The writing system. null is inferred from the text; reports/corpus.html shows the result.
orthography:
  letters: null  # signs and digits that are letters, such as "'/3"
  joiners: null  # signs that belong to a word only between its letters, such as "-"
  casing: null  # standard, none, turkish or upper
  sentence_capitals: null  # true if sentences begin with a capital
  direction: null  # ltr or rtl
  sentence_ends: null  # such as ".!?۔؟"
  separator: null  # added after a chosen word: " ", or "" in a script without spaces
  variants: null  # spellings to merge, besides ’ and ʼ into ', such as {"ي": "ی"}

# Held-out text. A sentence keeps its first part for good, so changes here affect only new text.
split:
  valid: 0.1  # the share for tuning and selection
  test: 0.1  # the share for the report
  block: 25  # neighbouring sentences stay together, up to this many
