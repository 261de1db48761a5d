# The pipeline. `tonguetip stage NAME` runs flows/tonguetip_flows/stages/NAME.py.
# Each workspace has a copy. Stages that you add to one are kept when Tonguetip is upgraded.
stages:
  fingerprint:
    desc: Hash the code that each stage runs, so that a change reruns only those that it touches
    cmd: tonguetip stage fingerprint
    deps: ["${code}", flows]
    outs:
      - build/fingerprints: {persist: true}

  collect:
    desc: Have DVC version the sources, the review and the block list; in the demo, fetch the text first
    cmd: tonguetip stage collect
    deps: [build/fingerprints/collect]
    params: [demo]
    outs:
      - build/collected: {persist: true}

  ingest:
    desc: Read, clean, correct and normalise the sources
    cmd: tonguetip stage ingest
    deps: [build/collected, data/raw, data/review, blocklist.txt, build/fingerprints/ingest]
    params: [corpus.tiers, corpus.marks, corpus.collapse_repeats, corpus.contact_example, orthography]
    outs: [data/clean]

  split:
    desc: Hold out validation and test text
    cmd: tonguetip stage split
    deps: [data/clean, data/related, data/review, build/fingerprints/split]
    params: [split, budget, corpus.min_sentences, corpus.tiers, corpus.marks, corpus.collapse_repeats, corpus.contact_example]
    outs:
      - data/split
      - data/assignments.json: {persist: true}

  validate:
    desc: Check the corpus with Great Expectations
    cmd: tonguetip stage validate
    deps: [data/clean, expectations, blocklist.txt, build/fingerprints/validate]
    params: [corpus, orthography.letters, words, budget.size_mb]
    outs: [reports/corpus.html, build/validated]

  layout:
    desc: Derive the keys from the text, once; after that, check the user's edits
    cmd: tonguetip stage layout
    deps: [build/validated, data/split, data/clean/orthography.json, data/review, build/fingerprints/layout]
    outs:
      - layout.txt: {persist: true, cache: false}
      - translations.txt: {persist: true, cache: false}

  amend:
    desc: Ship what people have decided, by making the champion again on the text that it had
    cmd: tonguetip stage amend
    deps: [build/validated, data/clean, data/split, data/related, data/review, blocklist.txt, layout.txt, translations.txt, build/fingerprints/amend, build/fingerprints/package]
    params: [corpus, orthography, words]
    outs:
      - build/amended: {persist: true}

  plan:
    desc: Decide whether to fine-tune the champion, to tune every family afresh, or neither
    cmd: tonguetip stage plan
    deps: [build/amended, data/split, data/related, data/clean/orthography.json, params.yaml, build/fingerprints]
    outs:
      - build/plan: {persist: true}

  tune:
    foreach: [ngram, ffnn, rnn, awd_lstm, qrnn, transformer]
    do:
      desc: Tune one family with Optuna, or fine-tune the champion; then export and measure it
      cmd: tonguetip stage tune ${item}
      deps: [build/plan/start, build/plan/text, "build/fingerprints/tune-${item}"]
      params: [seed, preset, held_out_words, budget.size_mb, related, retraining.epochs, retraining.rate, "${item}"]
      outs: ["build/${item}"]

  select:
    desc: Choose the winner and refit it on all the text
    cmd: tonguetip stage select
    deps: [build/plan/start, data/split, build/fingerprints/select, build/ngram, build/ffnn, build/rnn, build/awd_lstm, build/qrnn, build/transformer]
    params: [budget]
    outs: [build/winner, build/measured]

  package:
    desc: Export the winner with the block list, make its keyboards, test it and report
    cmd: tonguetip stage package
    deps: [build/winner, build/measured, data/related, data/clean, data/split, blocklist.txt, layout.txt, translations.txt, build/fingerprints/package]
    params: [budget, corpus, orthography, words]
    outs: [build/candidate]

  # DVC deletes a stage's outputs before it runs, so release/ is not one.
  promote:
    desc: Put the candidate through the gate; if it passes, store it and switch release/ to it
    cmd: tonguetip stage promote
    deps: [build/candidate, build/fingerprints/promote]
    outs:
      - releases: {persist: true}
    metrics:
      - build/metrics.json: {persist: true, cache: false}
    plots:
      - reports/plots/suggestions.csv: {persist: true, cache: false, x: suggestions, y: keys_saved, title: Key presses saved on test text (%)}
      - reports/plots/families.csv: {persist: true, cache: false, template: bar_horizontal, x: keys_saved, y: family, title: Key presses saved on validation text (%)}

  # These four only measure. They come last, so that a fault in one cannot hold back a release.
  morphology:
    desc: If enabled, cut every published word into morphs
    cmd: tonguetip stage morphology
    deps: [build/validated, data/clean, data/split, "${morphology.analyses}", build/fingerprints/morphology]
    params: [seed, preset, morphology]
    outs: [build/morphology]

  proofreading:
    desc: If enabled, tune a masked language model and measure what it adds to `tonguetip proofread`
    cmd: tonguetip stage proofreading
    deps: [build/validated, data/clean/orthography.json, data/split, build/fingerprints/proofreading]
    params: [seed, preset, held_out_words, proofreading]
    outs: [build/proofreading]

  tagging:
    desc: If enabled, tune a part-of-speech reranker and measure whether it helps
    cmd: tonguetip stage tagging
    deps: [build/candidate, data/clean, data/split, "${tagging.text}", build/fingerprints/tagging]
    params: [seed, preset, held_out_words, tagging]
    outs: [build/tagging]

  open_vocabulary:
    desc: If enabled, tune the families over BPE pieces and compare all by bits per character
    cmd: tonguetip stage open_vocabulary
    deps: [data/clean/orthography.json, data/split, build/fingerprints/open_vocabulary, build/ngram, build/ffnn, build/rnn, build/awd_lstm, build/qrnn, build/transformer]
    params: [seed, preset, held_out_words, open_vocabulary, ngram, ffnn, rnn, awd_lstm, qrnn, transformer]
    outs: [build/open_vocabulary]
