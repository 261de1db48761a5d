"""Models made by counting: word n-grams, the other count tables, and the speller."""
