# The one pipeline. `tonguetip build` copies this file into each workspace.
stages:
  collect:
    desc: Version the sources; in the demo, fetch them first
    cmd: tonguetip stage collect
    params: [demo]
    outs:
      - data/raw: {persist: true}
      - data/related: {persist: true}

  ingest:
    desc: Read, clean and normalise the sources
    cmd: tonguetip stage ingest
    deps: [data/raw, "${code}"]
    params: [corpus, orthography]
    outs: [data/clean]

  split:
    desc: Hold out validation and test text
    cmd: tonguetip stage split
    deps: [data/clean, data/related, "${code}"]
    params: [split, corpus]
    outs:
      - data/split
      - data/assignments.json: {persist: true}

  validate:
    desc: Check the corpus with Great Expectations
    cmd: tonguetip stage validate
    deps: [data/clean, "${code}"]
    params: [corpus]
    outs: [reports/corpus.html, build/validated]

  layout:
    desc: Derive the keys from the text, once; after that, check the user's edits
    cmd: tonguetip stage layout
    deps: [build/validated, data/split]
    outs:
      - layout.txt: {persist: true, cache: false}
      - translations.txt: {persist: true, cache: false}

  plan:
    desc: Decide whether to fine-tune the champion or to tune every family afresh
    cmd: tonguetip stage plan
    deps: [build/validated, data/split, data/related, data/clean/orthography.json, params.yaml, "${code}"]
    outs:
      - build/plan: {persist: true}

  tune:
    foreach: [ngram, ffnn, rnn, awd_lstm, qrnn, transformer]
    do:
      desc: Tune one family with Optuna, or fine-tune the champion; then export and measure it
      cmd: tonguetip stage tune ${item}
      deps:
        - build/plan/start
        - data/split/related.jsonl
        - data/clean/orthography.json
        - data/split/train.jsonl
        - data/split/extras.jsonl
        - data/split/valid.jsonl
        - ${code}
      params: [seed, preset, held_out_words, budget.size_mb, related, retraining.epochs, retraining.rate, "${item}"]
      outs: ["build/families/${item}"]

  select:
    desc: Choose the winner and refit it on all the text
    cmd: tonguetip stage select
    deps: [build/families, build/plan/start, data/related, data/split, "${code}"]
    params: [budget]
    outs: [build/winner, build/measured]

  package:
    desc: Export the winner with the block list, make its keyboards, test it and report
    cmd: tonguetip stage package
    deps: [build/winner, build/measured, data/related, data/clean, data/split, blocklist.txt, layout.txt, translations.txt, "${code}"]
    params: [budget, corpus, orthography]
    outs: [build/candidate]
    metrics: [build/metrics.json]

  morphology:
    desc: If enabled, cut every published word into morphs
    cmd: tonguetip stage morphology
    deps: [build/validated, data/clean, data/split, "${morphology.analyses}", "${code}"]
    params: [seed, preset, morphology]
    outs: [build/morphology]

  proofreading:
    desc: If enabled, tune a masked language model and measure what it adds to `tonguetip proofread`
    cmd: tonguetip stage proofreading
    deps: [build/validated, data/clean/orthography.json, data/split, "${code}"]
    params: [seed, preset, held_out_words, proofreading]
    outs: [build/proofreading]

  tagging:
    desc: If enabled, tune a part-of-speech reranker and measure whether it helps
    cmd: tonguetip stage tagging
    deps: [build/candidate, data/clean, data/split, "${tagging.text}", "${code}"]
    params: [seed, preset, held_out_words, tagging]
    outs: [build/tagging]

  open_vocabulary:
    desc: If enabled, tune the families over BPE pieces and compare all by bits per character
    cmd: tonguetip stage open_vocabulary
    deps: [build/families, data/clean/orthography.json, data/split, "${code}"]
    params: [seed, preset, held_out_words, open_vocabulary, ffnn, rnn, awd_lstm, qrnn, transformer]
    outs: [build/open_vocabulary]

  # DVC deletes a stage's outputs before it runs, so release/ is not one.
  promote:
    desc: Put the candidate through the gate; if it passes, store it and switch release/ to it
    cmd: tonguetip stage promote
    deps: [build/candidate]
    outs:
      - releases: {persist: true}
