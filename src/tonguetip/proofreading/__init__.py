"""Finding likely errors in a corpus."""
