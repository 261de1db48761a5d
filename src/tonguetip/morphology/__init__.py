"""Cutting words into morphs. Each name here is a module of `methods`."""

SURFACE = ("ensemble", "semi_crf", "bilstm_crf", "crf")
CANONICAL = ("lstm", "attention", "transformer")
UNSUPERVISED = ("morfessor", "entropy")
METHODS = (*SURFACE, *CANONICAL, *UNSUPERVISED)
