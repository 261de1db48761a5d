"""Text that volunteers send after the first build: taking it in, and giving it back."""
