"""Language models over BPE pieces, compared by bits per character."""
