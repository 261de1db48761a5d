"""One module a method, each with the functions of `segmenter.Method`."""
