"""LikelyError likely errors in a corpus."""

SURE = 0.5  # the score from which a finding is listed, unless more are asked for
