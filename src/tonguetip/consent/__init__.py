"""Whose text it is, and on what terms: taking it in, holding it back and giving it up."""
