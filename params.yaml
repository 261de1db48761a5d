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

# The words that a keyboard may offer. See docs/review.md.
words:
  approved_only: false  # true offers only the words that `tonguetip words import` kept

# Held-out text. A sentence keeps its first part for good, so changes here affect only new text.
split:
  valid: 0.1  # the share for tuning and selection
  test: 0.1  # the share for the report
  block: 25  # neighbouring sentences stay together, up to this many

# true fetches the Otomí demo corpus into data/raw.
demo: true
# The pipeline runs again when this file or folder changes.
code: src/tonguetip

seed: 0
preset: standard  # which of each family's trial counts applies: quick, standard or thorough
held_out_words: 12000  # the most validation or test words that are typed to measure a model

# A model ships only within both. Up to 15,000 different words are fitted into 3 MB. A larger
# corpus gets 200 bytes a word up to size_mb, where its rarest words and counts are cut.
budget:
  size_mb: 10.0  # of model.tflite, in millions of bytes
  latency_ms: 5.0  # of 99 key presses in 100, estimated for a reference core; see docs/model.md

# When text is added. See docs/retraining.md.
retraining:
  schedule: '0 * * * *'  # for `tonguetip watch`: cron, in this computer's time zone
  settle_seconds: 10  # a file in data/inbox is taken once it has not changed for this long
  approval: false  # true makes every release wait for `tonguetip approve`
  growth: 0.25  # tune afresh when the corpus has grown by this share; until then, fine-tune
  epochs: 4  # of fine-tuning
  rate: 0.3  # its learning rate, as a share of the champion's

# Beyond one machine. See docs/cluster.md.
cluster:
  postgres: null  # such as postgresql://USER@HOST:5432, for Optuna and MLflow
  name: null  # this workspace's name there
  ray: null  # the address of a Ray cluster that runs the trials, such as HOST:6379
  cpus: 1  # for each trial
  gpus: 0

# Model families. Optuna tunes each hyperparameter in `space`, which is written in one of three ways:
#   a range: {first: 0.02, low: 0.01, high: 0.03}, perhaps with `log: true` or a `step`
#   options: [lstm, gru]
#   one value: 16
# Trial 0 takes each `first` and each first option. The thorough preset adds what is in `wider`.
# No trials leaves a family out. See docs/training.md.
ngram:
  trials: {quick: 6, standard: 12, thorough: 50}
  space:
    order: {first: 5, low: 1, high: 6}
    smoothing: [kneser_ney, none, laplace, lidstone, stupid_backoff]
    alpha: {first: 0.001, low: 0.0001, high: 0.5, log: true}  # the added count, only for lidstone

rnn:
  trials: {quick: 0, standard: 3, thorough: 50}
  space:
    cell: [lstm, gru]
    embedding: {first: 80, low: 64, high: 80, step: 8}
    units: {first: 160, low: 128, high: 160, step: 16}
    dropout: {first: 0.3, low: 0.2, high: 0.35}
    # The share of character n-grams that each batch goes without.
    subword_dropout: {first: 0.3, low: 0.15, high: 0.35}
    optimizer: adam
    learning_rate: {first: 0.02, low: 0.01, high: 0.02, log: true}
    weight_decay: {first: 0.3, low: 0.15, high: 0.4, log: true}  # only for adam
    batch_words: 512
    epochs: {first: 16, low: 10, high: 16}
    patience: 5  # epochs without a gain on validation text, before a trial stops
    most_words: 2000000  # a large corpus gets fewer epochs, so that a trial reads about this many
    order: {first: 5, low: 4, high: 5}  # of the Kneser-Ney n-gram that is mixed with the network
  wider:  # with these, the space includes the Hrusso Aka thesis's
    cell: [cifg]
    embedding: {low: 50, high: 128}
    units: {low: 128, high: 512, step: 32}
    optimizer: [sgd]
    learning_rate: {low: 0.0001, high: 0.02}
    batch_words: {low: 16, high: 512, log: true}
    epochs: [30]
    most_words: [10000000]

transformer:
  trials: {quick: 0, standard: 3, thorough: 50}
  space:
    layers: 1
    heads: [4, 2]
    embedding: 64
    feed_forward: 256
    dropout: {first: 0.15, low: 0.1, high: 0.25}
    subword_dropout: {first: 0.2, low: 0.1, high: 0.3}
    learning_rate: {first: 0.015, low: 0.008, high: 0.02, log: true}
    weight_decay: {first: 0.15, low: 0.08, high: 0.3, log: true}
    batch_words: 512
    epochs: 11
    patience: 3
    most_words: 2000000
    order: {first: 5, low: 4, high: 5}
  wider:  # the thesis's batches of 16 and 32 sentences are about 192 and 384 words
    layers: {low: 1, high: 4}
    embedding: [128]
    feed_forward: {low: 256, high: 1024, step: 128}
    dropout: {low: 0.1, high: 0.4}
    learning_rate: {low: 0.00001, high: 0.02}
    batch_words: {low: 192, high: 512, step: 64}
    epochs: [20]
    patience: [5]
    most_words: [10000000]

# These three were no better than rnn where they were compared, so only thorough tries them.
ffnn:
  trials: {quick: 0, standard: 0, thorough: 20}
  space:
    history: {first: 3, low: 2, high: 5}  # the tokens that it reads
    layers: {first: 1, low: 1, high: 2}
    embedding: {first: 80, low: 64, high: 80, step: 8}
    units: {first: 256, low: 128, high: 256, step: 32}
    dropout: {first: 0.3, low: 0.2, high: 0.35}
    subword_dropout: {first: 0.3, low: 0.15, high: 0.35}
    learning_rate: {first: 0.01, low: 0.005, high: 0.02, log: true}
    weight_decay: {first: 0.3, low: 0.15, high: 0.4, log: true}
    batch_words: 512
    epochs: 16
    patience: 5
    most_words: 2000000
    order: {first: 5, low: 4, high: 5}

awd_lstm:
  trials: {quick: 0, standard: 0, thorough: 20}
  space:
    layers: {first: 1, low: 1, high: 3}
    embedding: {first: 80, low: 64, high: 80, step: 8}
    units: {first: 160, low: 128, high: 160, step: 16}
    dropout: {first: 0.3, low: 0.2, high: 0.35}  # variational: one mask serves a whole clause
    subword_dropout: {first: 0.3, low: 0.15, high: 0.35}
    word_dropout: {first: 0.05, low: 0.0, high: 0.1}  # the share of words that a batch reads as blank
    dropconnect: {first: 0.2, low: 0.0, high: 0.5}  # the share of recurrent weights that it lacks
    # The mean of the varying lengths that gradients flow back through.
    backpropagation: {first: 16, low: 8, high: 16}
    activation_penalty: {first: 0.5, low: 0.0, high: 2.0}  # on the size of the last layer's outputs
    change_penalty: {first: 0.5, low: 0.0, high: 1.0}  # on how much they change from step to step
    learning_rate: {first: 0.01, low: 0.005, high: 0.02, log: true}
    weight_decay: {first: 0.3, low: 0.15, high: 0.4, log: true}
    batch_words: 512
    epochs: 16
    patience: 5
    most_words: 2000000
    order: {first: 5, low: 4, high: 5}

qrnn:
  trials: {quick: 0, standard: 0, thorough: 20}
  space:
    layers: {first: 1, low: 1, high: 3}
    embedding: {first: 80, low: 64, high: 80, step: 8}
    units: {first: 160, low: 160, high: 256, step: 32}
    dropout: {first: 0.3, low: 0.2, high: 0.35}
    subword_dropout: {first: 0.3, low: 0.15, high: 0.35}
    word_dropout: {first: 0.05, low: 0.0, high: 0.1}
    dropconnect: {first: 0.1, low: 0.0, high: 0.3}  # of the convolutions' weights
    backpropagation: {first: 16, low: 8, high: 16}
    activation_penalty: {first: 0.5, low: 0.0, high: 2.0}
    change_penalty: {first: 0.5, low: 0.0, high: 1.0}
    learning_rate: {first: 0.01, low: 0.005, high: 0.02, log: true}
    weight_decay: {first: 0.3, low: 0.15, high: 0.4, log: true}
    batch_words: 512
    epochs: 16
    patience: 5
    most_words: 2000000
    order: {first: 5, low: 4, high: 5}

# Text in related languages, if data/related holds any. Optuna tries these weights beside each
# family's space: the first values, then in an extra trial the last. 0 leaves the text out.
related:
  speller: [1.0, 0.5, 0.0]  # the most that a related word weighs; one of the corpus weighs 1
  network: [0.2, 0.0]  # a related sentence's weight in pretraining, before the corpus alone
  words: 500000  # the most that pretraining reads

# Cutting words into morphs, for `tonguetip segment` and the morphology stage; see docs/morphology.md.
morphology:
  enabled: false
  analyses: data/raw  # the published sources' morpheme tiers; or name a file of analysed words
  method: ensemble  # or semi_crf, bilstm_crf or crf; lstm, attention and transformer are canonical
  unsupervised: morfessor  # or entropy; used where there are too few analysed words
  trials: {quick: 1, standard: 1, thorough: 20}
  spaces:  # written as the families' are
    ensemble:
      networks: 2
      semi_crf_share: {first: 0.35, low: 0.25, high: 0.6}
      toll: {first: 0.4, low: 0.3, high: 0.5}  # a morph must be likelier than this to be cut out
    semi_crf:
      labels: {first: 24, low: 24, high: 40, step: 8}  # the kinds of morph
      epochs: 10
      learning_rate: {first: 0.1, low: 0.05, high: 0.15, log: true}
      dropout: {first: 0.5, low: 0.3, high: 0.5}
      toll: 0.4
    bilstm_crf:
      labels: {first: 24, low: 24, high: 40, step: 8}
      embedding: 64
      units: {first: 128, low: 128, high: 192, step: 32}
      epochs: {first: 10, low: 10, high: 20}
      learning_rate: {first: 0.01, low: 0.005, high: 0.015, log: true}
      dropout: {first: 0.25, low: 0.2, high: 0.35}
      weight_decay: {first: 0.1, low: 0.05, high: 0.3, log: true}
      toll: 0.4
    crf:
      window: {first: 4, low: 3, high: 5}
      l1: {first: 0.1, low: 0.0, high: 0.2}
      l2: {first: 0.1, low: 0.05, high: 1.0, log: true}
      iterations: 100
    lstm:
      embedding: 48
      units: {first: 160, low: 160, high: 256, step: 32}
      epochs: {first: 12, low: 12, high: 30}
      learning_rate: {first: 0.01, low: 0.005, high: 0.015, log: true}
      dropout: {first: 0.1, low: 0.1, high: 0.3}
      weight_decay: 0.1
    attention:
      embedding: 48
      units: {first: 128, low: 128, high: 256, step: 32}
      epochs: {first: 10, low: 10, high: 20}
      learning_rate: {first: 0.01, low: 0.005, high: 0.015, log: true}
      dropout: {first: 0.1, low: 0.1, high: 0.3}
      weight_decay: 0.1
    transformer:
      embedding: {first: 64, low: 64, high: 128, step: 32}
      units: {first: 128, low: 128, high: 512, step: 128}
      layers: {first: 2, low: 2, high: 3}
      heads: 4
      epochs: {first: 10, low: 10, high: 30}
      learning_rate: {first: 0.005, low: 0.002, high: 0.007, log: true}
      dropout: {first: 0.05, low: 0.05, high: 0.2}
      weight_decay: 0.1
    entropy:
      order: {first: 6, low: 4, high: 6}
      criterion: [peak, relative, rise, constant]
      margin: {first: 0.5, low: 0.0, high: 1.0}
    morfessor:
      corpus_weight: {first: 0.5, low: 0.25, high: 1.0, log: true}
      smoothing: {first: 1.0, low: 0.0, high: 1.0}

# Tune the families over BPE pieces too, and compare all by bits per character. These never ship.
open_vocabulary:
  enabled: false
  families: [ngram, ffnn, rnn, awd_lstm, qrnn, transformer]
  trials: {quick: 1, standard: 4, thorough: 30}  # for each family
  space:  # beside each network's own space, above
    pieces: {first: 2000, low: 250, high: 8000, log: true}
    order: {first: 6, low: 4, high: 6}  # of the n-gram
    window: {first: 32, low: 32, high: 64, step: 16}  # the pieces that a network learns from at a stretch

# Measures whether parts of speech would improve the order of suggestions. See docs/tagging.md.
tagging:
  enabled: false
  text: data/raw  # the corpus's own CoNLL-U files; or name a tagged file or a folder of them
  trials: {quick: 4, standard: 8, thorough: 20}
  space:
    weight: {first: 0.25, low: 0.1, high: 1.0, log: true}
    order: {first: 3, low: 2, high: 3}  # of the n-gram over tags

# `tonguetip proofread` needs none of this. The stage trains a masked language model, and the
# command then uses it as far as it helped on validation text. See docs/proofreading.md.
proofreading:
  enabled: false
  size: small
  sizes:  # context and most_pieces count BPE pieces; a large corpus gets fewer epochs
    small: {layers: 2, hidden: 96, heads: 4, feed_forward: 256, context: 32, pieces: 1000,
            batch: 32, epochs: 60, most_pieces: 6000000, learning_rate: 0.004}
    study: {layers: 12, hidden: 768, heads: 12, feed_forward: 3072, context: 512, pieces: 52000,
            batch: 128, epochs: 100, most_pieces: 6000000000, learning_rate: 0.0004}  # needs a GPU
  trials: {quick: 1, standard: 2, thorough: 12}
  space:
    dropout: {first: 0.1, low: 0.0, high: 0.2}
    weight_decay: {first: 0.1, low: 0.01, high: 0.3, log: true}
    rate_factor: {first: 1.0, low: 0.5, high: 2.0, log: true}  # times the size's learning_rate
